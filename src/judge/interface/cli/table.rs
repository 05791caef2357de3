//! The table of commands.

use std::time::Duration;

use super::command::Command;
use super::completions;
use super::flags::{CHECKING, LIMITS, SOLUTION};
use crate::interface::commands::*;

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
            CHECKING,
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
        run: |args, call| {
            let to_save = if args.has("--save") { args.typed_settings.clone() } else { Vec::new() };
            test::Test {
                target: args.target(),
                options: args.run_options(),
                watch: args.has("--watch"),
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
        run: |args, call| {
            watch::Watch { target: args.target(), options: args.run_options() }.run(call)
        },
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
        run: |args, call| {
            run::Run {
                target: args.target(),
                options: args.run_options(),
                watch: args.has("--watch"),
            }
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
        run: |args, call| {
            add::Add {
                target: args.target(),
                input: args.path("--input"),
                answer: args.path("--answer"),
            }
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
        run: |args, call| {
            show::Show {
                target: args.target(),
                options: args.run_options(),
                with_editorial: args.has("--editorial"),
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
            CHECKING,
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
        run: |args, call| {
            stress::Stress {
                target: args.target(),
                options: args.run_options(),
                seed: args.value("--seed"),
                runs: args.value("--runs"),
                time: args.value("--seconds").map(Duration::from_secs_f64),
                max_size: args.value("--max-size"),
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
            CHECKING,
            &["--generator", "--data", "--jobs", "--debug", "--rebuild", "--json"],
        ],
        run: |args, call| {
            verify::Verify { target: args.target(), options: args.run_options() }.run(call)
        },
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
            CHECKING,
            &["--data", "--case", "--runs", "--rebuild", "--json"],
        ],
        run: |args, call| {
            bench::Bench {
                target: args.target(),
                options: args.run_options(),
                rounds: args.value("--runs"),
            }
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
        run: |args, call| {
            init::Init { folder: args.first_word(), with_problems: args.has("--problems") }
                .run(call)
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
        run: |args, call| {
            new::New {
                problem: args.first_word(),
                language: args.value("--lang"),
                existing: args.has("--existing"),
                with: args.texts("--with"),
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
        run: |args, call| {
            listen::Listen {
                language: args.value("--lang"),
                port: args.value("--port"),
                name: args.value("--name"),
                once: args.has("--once"),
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
        run: |args, call| {
            import::Import {
                paths: args.words.clone(),
                settings: args.settings.clone(),
                language: args.value("--lang"),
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
        run: |args, call| {
            practice::Practise {
                problem: args.first_word(),
                language: args.value("--lang"),
                next: args.has("--next"),
                hint: args.has("--hint"),
                restart: args.has("--restart"),
                options: args.run_options(),
                watch: args.has("--watch"),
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
        run: |args, call| {
            bundle::Bundle {
                target: args.target(),
                options: args.run_options(),
                judge: args.value("--judge"),
                force: args.has("--force"),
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
            CHECKING,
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
        run: |args, call| {
            submit::Submit {
                target: args.target(),
                options: args.run_options(),
                print: args.has("--print"),
                send: args.has("--send"),
                port: args.value("--port"),
                force: args.has("--force"),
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
        run: |args, call| completions::run(COMMANDS, args, call),
    },
];
