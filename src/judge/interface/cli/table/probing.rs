//! The command that tries to break a solution without a reference.

use crate::interface::cli::command::Command;
use crate::interface::cli::flags::{FILES, LIMITS, SANDBOX, SOLUTION};
use crate::interface::commands::probe;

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
            "--data",
            "--ignore-unknown",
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
