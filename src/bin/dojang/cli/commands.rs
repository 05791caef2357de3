//! The table of commands.

use super::flags::{Flag, DECIDING, FLAGS, LIMITS, SOLUTION};
use crate::commands::*;
use crate::error::Result;
use crate::model::Status;
use crate::report::{Console, Destination};

pub struct Command {
    pub name: &'static str,
    pub usage: &'static str,
    pub most_arguments: usize,
    pub summary: &'static str,
    pub examples: &'static [&'static str],
    /// Groups of the options that it takes, besides `--color`.
    options: &'static [&'static [&'static str]],
    pub run: fn(&Options, &Console) -> Result<Status>,
}

impl Command {
    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> + '_ {
        FLAGS.iter().filter(|flag| {
            flag.name == "--color" || self.options.iter().any(|group| group.contains(&flag.name))
        })
    }

    /// The report gives way when stdout is for JSON, a solution's output or its source.
    pub fn destination(&self, options: &Options) -> Destination {
        match options {
            Options { json: true, .. } => Destination::Nowhere,
            _ if options.print || self.name == "run" => Destination::Stderr,
            _ => Destination::Stdout,
        }
    }
}

pub const COMMANDS: &[Command] = &[
    Command {
        name: "test",
        usage: "[PROBLEM...]",
        most_arguments: usize::MAX,
        summary: "Build, run every case under the limits, and give verdicts",
        examples: &[
            "",
            "boj9663 --watch",
            "--solution a.cpp --data cases --time-limit 1",
            "--command \"python3 sol.py\" --data cases --json",
        ],
        options: &[
            SOLUTION,
            LIMITS,
            DECIDING,
            &[
                "--data",
                "--case",
                "--jobs",
                "--fail-fast",
                "--watch",
                "--debug",
                "--rebuild",
                "--json",
            ],
        ],
        run: test::run,
    },
    Command {
        name: "run",
        usage: "PROBLEM",
        most_arguments: 1,
        summary: "Run on what you type or pipe, then show time and memory",
        examples: &["boj9663", "boj9663 --case sample_1 --debug", "--solution a.cpp < big.txt"],
        options: &[SOLUTION, LIMITS, &["--data", "--case", "--watch", "--debug", "--rebuild"]],
        run: run::run,
    },
    Command {
        name: "add",
        usage: "PROBLEM [NAME]",
        most_arguments: 2,
        summary: "Add a case, pasted or from files",
        examples: &["boj1000", "boj1000 largest --input big.txt --answer big.ans"],
        options: &[&["--input", "--answer", "--data"]],
        run: add::run,
    },
    Command {
        name: "list",
        usage: "",
        most_arguments: 0,
        summary: "List the problems",
        examples: &["", "--json"],
        options: &[&["--json"]],
        run: list::run,
    },
    Command {
        name: "show",
        usage: "PROBLEM",
        most_arguments: 1,
        summary: "Show a statement, with its limits and samples",
        examples: &["fake_coin", "fake_coin --editorial"],
        options: &[&["--editorial", "--data", "--json"]],
        run: show::run,
    },
    Command {
        name: "stress",
        usage: "[PROBLEM]",
        most_arguments: 1,
        summary: "Find a small input that fails, and save it as a case",
        examples: &[
            "hanoi_count --solution mine.py",
            "boj9663 --seed 1 --runs 500 -j 2",
            "--solution a.cpp --reference brute.py --generator gen.py",
        ],
        options: &[
            SOLUTION,
            LIMITS,
            DECIDING,
            &[
                "--generator",
                "--seed",
                "--runs",
                "--seconds",
                "--max-size",
                "--data",
                "--jobs",
                "--debug",
                "--rebuild",
                "--json",
            ],
        ],
        run: stress::run,
    },
    Command {
        name: "verify",
        usage: "[PROBLEM...]",
        most_arguments: usize::MAX,
        summary: "Check that each submission earns its folder's verdict",
        examples: &["", "fake_coin -j 2"],
        options: &[
            LIMITS,
            DECIDING,
            &["--generator", "--data", "--jobs", "--debug", "--rebuild", "--json"],
        ],
        run: verify::run,
    },
    Command {
        name: "bench",
        usage: "PROBLEM",
        most_arguments: 1,
        summary: "Time the accepted solutions side by side",
        examples: &["boj9663 --case largest", "boj9663 --solution mine.cpp --runs 20"],
        options: &[
            SOLUTION,
            LIMITS,
            DECIDING,
            &["--data", "--case", "--runs", "--rebuild", "--json"],
        ],
        run: bench::run,
    },
    Command {
        name: "init",
        usage: "[DIR]",
        most_arguments: 1,
        summary: "Make a workspace",
        examples: &["contests", "training --problems"],
        options: &[&["--problems"]],
        run: init::run,
    },
    Command {
        name: "new",
        usage: "PROBLEM",
        most_arguments: 1,
        summary: "Make a problem, and its solution from a template",
        examples: &["boj1000", "cf1234a --existing --lang cpp"],
        options: &[&["--lang", "--existing"]],
        run: new::run,
    },
    Command {
        name: "listen",
        usage: "",
        most_arguments: 0,
        summary: "Receive problems from the Competitive Companion extension",
        examples: &["--lang cpp", "--once --name two_sum"],
        options: &[&["--lang", "--port", "--name", "--once"]],
        run: listen::run,
    },
    Command {
        name: "practice",
        usage: "[PROBLEM]",
        most_arguments: 1,
        summary: "Solve a problem from a blank file, with hints and a history",
        examples: &["", "hanoi_count --lang py", "hanoi_count --hint", "hanoi_count --restart"],
        options: &[&[
            "--lang",
            "--hint",
            "--restart",
            "--jobs",
            "--fail-fast",
            "--watch",
            "--rebuild",
        ]],
        run: practice::run,
    },
    Command {
        name: "submit",
        usage: "PROBLEM",
        most_arguments: 1,
        summary: "Check the file as an online judge will, then copy it",
        examples: &["boj9663", "boj9663 --print > Main.rs", "cf1234a --force"],
        options: &[
            LIMITS,
            DECIDING,
            &["--solution", "--data", "--print", "--force", "--jobs", "--fail-fast", "--rebuild"],
        ],
        run: submit::run,
    },
];
