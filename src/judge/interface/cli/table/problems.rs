//! The commands that make a workspace, fill it with problems, and show them.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::{DATA, FILES, LIMITS, SANDBOX};
use crate::interface::commands::{import, init, list, listen, show};

pub const INIT: Command = Command {
    name: "init",
    usage: "[DIR]",
    max_arguments: 1,
    summary: "Create a workspace",
    examples: &["contests", "training --problems", "training --locale ko"],
    options: &[&["--problems", "--locale"]],
    run: |args, call| {
        let command =
            init::InitCommand { folder: args.first_word(), with_problems: args.has("--problems") };
        command.run(call)
    },
};

pub const LISTEN: Command = Command {
    name: "listen",
    usage: "",
    max_arguments: 0,
    summary: "Receive problems from the Competitive Companion extension",
    examples: &["--lang cpp", "--once --name two_sum"],
    options: &[&["--lang", "--port", "--name", "--once"]],
    run: |args, call| {
        let command = listen::ListenCommand {
            language: args.value("--lang"),
            port: args.value("--port"),
            name: args.value("--name"),
            once: args.has("--once"),
        };
        command.run(call)
    },
};

pub const IMPORT: Command = Command {
    name: "import",
    usage: "PATH...",
    max_arguments: usize::MAX,
    summary: "Add the contest packages in a folder or a zip as problems",
    examples: &[
        "../nwerc2024.zip",
        "../library-checker-problems/graph --lang cpp",
        "cow.zip --input-file cow.in --output-file cow.out",
    ],
    options: &[
        &["--lang", "--name"],
        LIMITS,
        FILES,
        &["--compare", "--tolerance", "--ignore-case", "--protocol", "--ignore-unknown"],
    ],
    run: |args, call| {
        let command = import::ImportCommand {
            paths: args.words.clone(),
            name: args.value("--name"),
            settings: args.settings.clone(),
            to_save: args.typed_settings.clone(),
            language: args.value("--lang"),
        };
        command.run(call)
    },
};

pub const LIST: Command = Command {
    name: "list",
    usage: "[TEXT]",
    max_arguments: 1,
    summary: "List the problems, or search them by name, title or contest",
    examples: &["", "tree", "nwerc --unsolved", "--json"],
    options: &[&["--unsolved", "--locale", "--json"]],
    run: |args, call| {
        list::ListCommand { text: args.first_word(), only_unsolved: args.has("--unsolved") }
            .run(call)
    },
};

pub const SHOW: Command = Command {
    name: "show",
    usage: "PROBLEM",
    max_arguments: 1,
    summary: "Show a statement, with its limits and samples",
    examples: &["fake_coin", "fake_coin --editorial", "maze --lesson --lang java"],
    options: &[DATA, SANDBOX, &["--editorial", "--lesson", "--lang", "--locale", "--json"]],
    run: |args, call| {
        let command = show::ShowCommand {
            target: args.target(),
            options: args.run_options(),
            with_editorial: args.has("--editorial"),
            wants_lesson: args.has("--lesson"),
            language: args.value("--lang"),
        };
        command.run(call)
    },
};
