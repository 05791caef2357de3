//! The commands for the author of a problem.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::{CHECKING, DATA, FILES, LIMITS, SANDBOX};
use crate::interface::commands::{export, new, verify};

pub const NEW: Command = Command {
    name: "new",
    usage: "PROBLEM",
    max_arguments: 1,
    summary: "Create a problem, and its solution from a template",
    examples: &["boj1000", "cf1234a --existing --lang cpp", "cf1234a --with generator,reference"],
    options: &[&["--lang", "--existing", "--with"]],
    run: |args, call| {
        let command = new::NewCommand {
            problem: args.first_word(),
            language: args.value("--lang"),
            existing: args.has("--existing"),
            with: args.texts("--with"),
        };
        command.run(call)
    },
};

pub const VERIFY: Command = Command {
    name: "verify",
    usage: "[PROBLEM...]",
    max_arguments: usize::MAX,
    summary: "Check that each submission gets its expected verdict",
    examples: &["", "fake_coin -j 2"],
    options: &[
        DATA,
        SANDBOX,
        LIMITS,
        FILES,
        CHECKING,
        &["--generator", "--shape", "--jobs", "--debug", "--rebuild", "--json"],
    ],
    run: |args, call| {
        let command = verify::VerifyCommand { target: args.target(), options: args.run_options() };
        command.run(call)
    },
};

pub const EXPORT: Command = Command {
    name: "export",
    usage: "PROBLEM DIR",
    max_arguments: 2,
    summary: "Write a problem as a Kattis package, for DOMjudge",
    examples: &["maze ../packages/maze", "--data ../polygon/a ../packages/a --time-limit 3"],
    options: &[DATA, SANDBOX, LIMITS, CHECKING, &["--jobs", "--rebuild"]],
    run: |args, call| {
        let mut target = args.target();
        let folder = target.problems.pop();
        export::ExportCommand { target, folder, options: args.run_options() }.run(call)
    },
};
