//! The commands that run solutions.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::{CHECKING, FILES, LIMITS, SANDBOX, SOLUTION};
use crate::interface::commands::{bench, practice, run, test, verify, watch};

pub const TEST: Command = Command {
    name: "test",
    usage: "[PROBLEM...]",
    max_arguments: usize::MAX,
    summary: "Build, run every case under the limits, and give verdicts",
    examples: &[
        "",
        "boj9663 --watch",
        "--solution a.cpp --data cases --time-limit 1",
        "--command \"python3 sol.py\" --data cases --json",
    ],
    options: &[
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        CHECKING,
        &[
            "--data",
            "--case",
            "--jobs",
            "--fail-fast",
            "--watch",
            "--verbose",
            "--shape",
            "--save",
            "--debug",
            "--rebuild",
            "--json",
        ],
    ],
    run: |args, call| {
        let command = test::TestCommand {
            target: args.target(),
            options: args.run_options(),
            watch: args.has("--watch"),
            to_save: args.settings_to_save(),
        };
        command.run(call)
    },
};

pub const WATCH: Command = Command {
    name: "watch",
    usage: "",
    max_arguments: 0,
    summary: "Judge whichever solution is saved, and only that one",
    examples: &["", "--debug --verbose"],
    options: &[
        SANDBOX,
        LIMITS,
        FILES,
        &[
            "--compare",
            "--tolerance",
            "--ignore-case",
            "--jobs",
            "--fail-fast",
            "--verbose",
            "--debug",
            "--json",
        ],
    ],
    run: |args, call| {
        let command = watch::WatchCommand { target: args.target(), options: args.run_options() };
        command.run(call)
    },
};

pub const RUN: Command = Command {
    name: "run",
    usage: "[PROBLEM]",
    max_arguments: 1,
    summary: "Run a solution on stdin or one case, and show time and memory",
    examples: &[
        "boj9663",
        "boj9663 --case sample_1 --debug",
        "boj9663 --case sample_1 --debugger",
        "--solution a.cpp < big.txt",
    ],
    options: &[
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        &[
            "--data",
            "--ignore-unknown",
            "--case",
            "--interactor",
            "--protocol",
            "--watch",
            "--debug",
            "--debugger",
            "--rebuild",
        ],
    ],
    run: |args, call| {
        let command = run::RunCommand {
            target: args.target(),
            options: args.run_options(),
            watch: args.has("--watch"),
            debugger: args.has("--debugger"),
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
        SANDBOX,
        LIMITS,
        FILES,
        CHECKING,
        &["--generator", "--shape", "--data", "--jobs", "--debug", "--rebuild", "--json"],
    ],
    run: |args, call| {
        let command = verify::VerifyCommand { target: args.target(), options: args.run_options() };
        command.run(call)
    },
};

pub const BENCH: Command = Command {
    name: "bench",
    usage: "PROBLEM",
    max_arguments: 1,
    summary: "Time the accepted solutions side by side",
    examples: &["boj9663 --case largest", "boj9663 --solution mine.cpp --runs 20"],
    options: &[
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        CHECKING,
        &["--data", "--case", "--runs", "--rebuild", "--json"],
    ],
    run: |args, call| {
        let command = bench::BenchCommand {
            target: args.target(),
            options: args.run_options(),
            rounds: args.value("--runs"),
        };
        command.run(call)
    },
};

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
