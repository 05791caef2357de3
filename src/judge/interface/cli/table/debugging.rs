//! The commands that look for an input on which a solution fails.

use std::time::Duration;

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::{CHECKING, DATA, FILES, LIMITS, SANDBOX, SOLUTION};
use crate::interface::commands::{probe, shape, stress};

pub const SHAPE: Command = Command {
    name: "shape",
    usage: "[PROBLEM]",
    max_arguments: 1,
    summary: "Print or guess the one-line description of an input",
    examples: &[
        "a",
        "a --shape 'n:1..2e5; a[n]:1..1e9' --save",
        "a --generate --seed 7 --size 20",
        "a --generate --pattern path",
    ],
    options: &[
        DATA,
        SANDBOX,
        &["--shape", "--generate", "--seed", "--size", "--pattern", "--solution", "--save"],
    ],
    run: |args, call| {
        let command = shape::ShapeCommand {
            target: args.target(),
            options: args.run_options(),
            generate: args.has("--generate"),
            save: args.has("--save"),
            seed: args.value("--seed"),
            size: args.value("--size"),
            pattern: args.pattern,
        };
        command.run(call)
    },
};

pub const PROBE: Command = Command {
    name: "probe",
    usage: "[PROBLEM]",
    max_arguments: 1,
    summary: "Run inputs at the limits, to find what is slow or crashes",
    examples: &[
        "a",
        "a --shape 'n:1..2e5; a[n]:1..1e9' --save",
        "--solution a.cpp --generator gen.py --time-limit 1",
    ],
    options: &[
        DATA,
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        &[
            "--shape",
            "--generator",
            "--seed",
            "--interactor",
            "--protocol",
            "--save",
            "--rebuild",
            "--json",
        ],
    ],
    run: |args, call| {
        let command = probe::ProbeCommand {
            target: args.target(),
            options: args.run_options(),
            seed: args.value("--seed"),
            to_save: args.settings_to_save(),
        };
        command.run(call)
    },
};

pub const STRESS: Command = Command {
    name: "stress",
    usage: "[PROBLEM]",
    max_arguments: 1,
    summary: "Find a small input that fails, and save it as a case",
    examples: &[
        "hanoi_count --solution mine.py",
        "a.cpp --reference brute.py --shape 'n:1..2e5; a[n]:1..1e9'",
        "a --case secret/large_03",
        "boj9663 --seed 1 --runs 500 -j 2",
        "--solution a.cpp --reference brute.py --generator gen.py",
    ],
    options: &[
        DATA,
        SANDBOX,
        SOLUTION,
        LIMITS,
        FILES,
        CHECKING,
        &[
            "--generator",
            "--shape",
            "--case",
            "--save",
            "--seed",
            "--runs",
            "--seconds",
            "--max-size",
            "--jobs",
            "--debug",
            "--rebuild",
            "--json",
        ],
    ],
    run: |args, call| {
        let command = stress::StressCommand {
            target: args.target(),
            options: args.run_options(),
            to_save: args.settings_to_save(),
            seed: args.value("--seed"),
            runs: args.value("--runs"),
            time: args.value("--seconds").map(Duration::from_secs_f64),
            max_size: args.value("--max-size"),
        };
        command.run(call)
    },
};
