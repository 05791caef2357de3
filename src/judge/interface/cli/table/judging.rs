//! The commands that judge a solution.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::{CHECKING, DATA, FILES, LIMITS, SANDBOX, SOLUTION};
use crate::interface::commands::{add, bench, run, test, watch};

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
        DATA,
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        CHECKING,
        &[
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
            "--ignore-unknown",
            "--jobs",
            "--fail-fast",
            "--verbose",
            "--debug",
            "--rebuild",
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
        DATA,
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        &["--case", "--interactor", "--protocol", "--watch", "--debug", "--debugger", "--rebuild"],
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

pub const ADD: Command = Command {
    name: "add",
    usage: "[PROBLEM] [NAME]",
    max_arguments: 2,
    summary: "Add a case, pasted or from files",
    examples: &[
        "boj1000",
        "boj1000 largest --input big.txt --answer big.ans",
        "boj1000 --failed 3f9c2a",
    ],
    options: &[DATA, &["--input", "--answer", "--failed", "--solution"]],
    run: |args, call| {
        let command = add::AddCommand {
            target: args.target(),
            input: args.path("--input"),
            answer: args.path("--answer"),
            failed: args.value("--failed"),
        };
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
        DATA,
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        CHECKING,
        &["--case", "--runs", "--rebuild", "--json"],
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
