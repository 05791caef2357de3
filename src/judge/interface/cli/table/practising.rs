//! The commands for practice, in the terminal and in the browser.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::SANDBOX;
use crate::interface::commands::practice;
use crate::interface::web::WebCommand;

pub const PRACTICE: Command = Command {
    name: "practice",
    usage: "[PROBLEM]",
    max_arguments: 1,
    summary: "Work through the track, or any problem, with hints and a coach",
    examples: &["", "--next --lang py", "--next --watch", "maze --hint", "maze --restart"],
    options: &[
        SANDBOX,
        &[
            "--next",
            "--lang",
            "--locale",
            "--hint",
            "--restart",
            "--verbose",
            "--jobs",
            "--fail-fast",
            "--watch",
            "--rebuild",
        ],
    ],
    run: |args, call| {
        let command = practice::PracticeCommand {
            problem: args.first_word(),
            language: args.value("--lang"),
            next: args.has("--next"),
            hint: args.has("--hint"),
            restart: args.has("--restart"),
            options: args.run_options(),
            watch: args.has("--watch"),
        };
        command.run(call)
    },
};

pub const WEB: Command = Command {
    name: "web",
    usage: "",
    max_arguments: 0,
    summary: "Show the workspace as an online judge, in the browser",
    examples: &["", "--port 8080 --no-open"],
    options: &[SANDBOX, &["--port", "--no-open", "--locale"]],
    run: |args, call| {
        WebCommand { port: args.value("--port"), opens_browser: !args.has("--no-open") }.run(call)
    },
};
