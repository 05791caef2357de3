//! The table of commands.

use std::time::Duration;

use super::flags::{Flag, DECIDING, FLAGS, LIMITS, SOLUTION};
use super::Given;
use crate::engine::verdict::Status;
use crate::interface::commands::*;
use crate::interface::report::{Destination, Event};
use crate::support::error::{fault, Result};

pub struct Command {
    pub name: &'static str,
    pub usage: &'static str,
    pub most_arguments: usize,
    pub summary: &'static str,
    pub examples: &'static [&'static str],
    /// Groups of the options that it takes, besides `--color`.
    options: &'static [&'static [&'static str]],
    /// Fills the command's struct, and runs it.
    pub run: fn(&Given, &Call) -> Result<Status>,
}

impl Command {
    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> + '_ {
        FLAGS.iter().filter(|flag| {
            flag.name == "--color" || self.options.iter().any(|group| group.contains(&flag.name))
        })
    }

    pub fn alias(&self) -> Option<&'static str> {
        matches!(self.name, "test" | "submit").then(|| &self.name[..1])
    }

    /// The report gives way when stdout is for JSON, a solution's output or its source.
    pub fn destination(&self, given: &Given) -> Destination {
        match self.name {
            _ if given.has("--json") => Destination::Nowhere,
            "run" | "bundle" | "completions" => Destination::Stderr,
            _ if given.has("--print") => Destination::Stderr,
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
                "--verbose",
                "--save",
                "--debug",
                "--rebuild",
                "--json",
            ],
        ],
        run: |it, call| {
            let to_save = if it.has("--save") { it.to_save.clone() } else { Vec::new() };
            test::Test {
                target: it.target(),
                judging: it.judging(),
                watch: it.has("--watch"),
                to_save,
            }
            .run(call)
        },
    },
    Command {
        name: "watch",
        usage: "",
        most_arguments: 0,
        summary: "Judge whichever solution is saved, and only that one",
        examples: &["", "--debug --verbose"],
        options: &[
            LIMITS,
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
        run: |it, call| watch::Watch { target: it.target(), judging: it.judging() }.run(call),
    },
    Command {
        name: "run",
        usage: "[PROBLEM]",
        most_arguments: 1,
        summary: "Run on what you type or pipe, then show time and memory",
        examples: &["boj9663", "boj9663 --case sample_1 --debug", "--solution a.cpp < big.txt"],
        options: &[
            SOLUTION,
            LIMITS,
            &[
                "--data",
                "--ignore-unknown",
                "--case",
                "--interactor",
                "--protocol",
                "--watch",
                "--debug",
                "--rebuild",
            ],
        ],
        run: |it, call| {
            run::Run { target: it.target(), judging: it.judging(), watch: it.has("--watch") }
                .run(call)
        },
    },
    Command {
        name: "add",
        usage: "[PROBLEM] [NAME]",
        most_arguments: 2,
        summary: "Add a case, pasted or from files",
        examples: &["boj1000", "boj1000 largest --input big.txt --answer big.ans"],
        options: &[&["--input", "--answer", "--data", "--solution"]],
        run: |it, call| {
            add::Add { target: it.target(), input: it.path("--input"), answer: it.path("--answer") }
                .run(call)
        },
    },
    Command {
        name: "list",
        usage: "",
        most_arguments: 0,
        summary: "List the problems",
        examples: &["", "--json"],
        options: &[&["--json"]],
        run: |_, call| list::List.run(call),
    },
    Command {
        name: "show",
        usage: "PROBLEM",
        most_arguments: 1,
        summary: "Show a statement, with its limits and samples",
        examples: &["fake_coin", "fake_coin --editorial"],
        options: &[&["--editorial", "--data", "--ignore-unknown", "--json"]],
        run: |it, call| {
            show::Show {
                target: it.target(),
                judging: it.judging(),
                with_editorial: it.has("--editorial"),
            }
            .run(call)
        },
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
        run: |it, call| {
            stress::Stress {
                target: it.target(),
                judging: it.judging(),
                seed: it.value("--seed"),
                runs: it.value("--runs"),
                time: it.value("--seconds").map(Duration::from_secs_f64),
                max_size: it.value("--max-size"),
            }
            .run(call)
        },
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
        run: |it, call| verify::Verify { target: it.target(), judging: it.judging() }.run(call),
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
        run: |it, call| {
            bench::Bench { target: it.target(), judging: it.judging(), rounds: it.value("--runs") }
                .run(call)
        },
    },
    Command {
        name: "init",
        usage: "[DIR]",
        most_arguments: 1,
        summary: "Make a workspace",
        examples: &["contests", "training --problems"],
        options: &[&["--problems"]],
        run: |it, call| {
            init::Init { folder: it.word(0), with_problems: it.has("--problems") }.run(call)
        },
    },
    Command {
        name: "new",
        usage: "PROBLEM",
        most_arguments: 1,
        summary: "Make a problem, and its solution from a template",
        examples: &[
            "boj1000",
            "cf1234a --existing --lang cpp",
            "cf1234a --with generator,reference",
        ],
        options: &[&["--lang", "--existing", "--with"]],
        run: |it, call| {
            new::New {
                problem: it.word(0),
                language: it.value("--lang"),
                existing: it.has("--existing"),
                with: it.texts("--with"),
            }
            .run(call)
        },
    },
    Command {
        name: "listen",
        usage: "",
        most_arguments: 0,
        summary: "Receive problems from the Competitive Companion extension",
        examples: &["--lang cpp", "--once --name two_sum"],
        options: &[&["--lang", "--port", "--name", "--once"]],
        run: |it, call| {
            listen::Listen {
                language: it.value("--lang"),
                port: it.value("--port"),
                name: it.value("--name"),
                once: it.has("--once"),
            }
            .run(call)
        },
    },
    Command {
        name: "import",
        usage: "PATH...",
        most_arguments: usize::MAX,
        summary: "Make each contest package under a folder a problem",
        examples: &["../nwerc2024", "../library-checker-problems/graph --lang cpp"],
        options: &[&["--lang", "--ignore-unknown"]],
        run: |it, call| {
            import::Import {
                paths: it.words.clone(),
                options: it.settings.clone(),
                language: it.value("--lang"),
            }
            .run(call)
        },
    },
    Command {
        name: "practice",
        usage: "[PROBLEM]",
        most_arguments: 1,
        summary: "Work through the track, or any problem, with hints and a coach",
        examples: &["", "--next --lang py", "--next --watch", "maze --hint", "maze --restart"],
        options: &[&[
            "--next",
            "--lang",
            "--hint",
            "--restart",
            "--verbose",
            "--jobs",
            "--fail-fast",
            "--watch",
            "--rebuild",
        ]],
        run: |it, call| {
            practice::Practice {
                problem: it.word(0),
                language: it.value("--lang"),
                next: it.has("--next"),
                hint: it.has("--hint"),
                restart: it.has("--restart"),
                judging: it.judging(),
                watch: it.has("--watch"),
            }
            .run(call)
        },
    },
    Command {
        name: "bundle",
        usage: "FILE",
        most_arguments: 1,
        summary: "Print a solution and what it uses of your libraries as one file",
        examples: &["a.cpp > submit.cpp", "src/bin/a.rs --judge atcoder.jp"],
        options: &[&["--solution", "--judge", "--force", "--rebuild"]],
        run: |it, call| {
            bundle::Bundle {
                target: it.target(),
                judging: it.judging(),
                judge: it.value("--judge"),
                force: it.has("--force"),
            }
            .run(call)
        },
    },
    Command {
        name: "submit",
        usage: "[PROBLEM]",
        most_arguments: 1,
        summary: "Check the file as an online judge will, then copy or send it",
        examples: &["boj9663", "boj9663 --print > Main.rs", "cf1234a --send"],
        options: &[
            LIMITS,
            DECIDING,
            &[
                "--solution",
                "--data",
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
        run: |it, call| {
            submit::Submit {
                target: it.target(),
                judging: it.judging(),
                print: it.has("--print"),
                send: it.has("--send"),
                port: it.value("--port"),
                force: it.has("--force"),
            }
            .run(call)
        },
    },
    Command {
        name: "completions",
        usage: "SHELL",
        most_arguments: usize::MAX,
        summary: "Print a script that completes commands in bash, zsh or fish",
        examples: &["bash >> ~/.bashrc", "fish > ~/.config/fish/completions/dojang.fish"],
        options: &[],
        run: |it, call| match it.word(0).unwrap_or_default().as_str() {
            "problems" => complete::Complete { cases_of: None }.run(call),
            "cases" => complete::Complete { cases_of: Some(super::target_so_far(&it.words[1..])) }
                .run(call),
            shell => {
                let script =
                    super::completions::script(shell).map_err(|it| fault!("the shell {it}"))?;
                call.reporter.report(Event::Stdout(script.as_bytes()));
                Ok(Status::Passed)
            }
        },
    },
];
