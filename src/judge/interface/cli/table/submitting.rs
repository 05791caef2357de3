//! The commands that prepare a solution for an online judge.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::{CHECKING, DATA, FILES, LIMITS, SANDBOX};
use crate::interface::commands::{bundle, submit};

pub const BUNDLE: Command = Command {
    name: "bundle",
    usage: "FILE",
    max_arguments: 1,
    summary: "Print a solution and the library code it uses as one file",
    examples: &["a.cpp > submit.cpp", "src/bin/a.rs --judge atcoder.jp"],
    options: &[SANDBOX, &["--solution", "--judge", "--force", "--rebuild"]],
    run: |args, call| {
        let command = bundle::BundleCommand {
            target: args.target(),
            options: args.run_options(),
            judge: args.value("--judge"),
            force: args.has("--force"),
        };
        command.run(call)
    },
};

pub const SUBMIT: Command = Command {
    name: "submit",
    usage: "[PROBLEM]",
    max_arguments: 1,
    summary: "Check the file as an online judge will, then copy or send it",
    examples: &["boj9663", "boj9663 --print > Main.rs", "cf1234a --send"],
    options: &[
        DATA,
        SANDBOX,
        LIMITS,
        FILES,
        CHECKING,
        &[
            "--solution",
            "--print",
            "--send",
            "--verbose",
            "--port",
            "--force",
            "--jobs",
            "--fail-fast",
            "--rebuild",
        ],
    ],
    run: |args, call| {
        let command = submit::SubmitCommand {
            target: args.target(),
            options: args.run_options(),
            print: args.has("--print"),
            send: args.has("--send"),
            port: args.value("--port"),
            force: args.has("--force"),
        };
        command.run(call)
    },
};
