//! The commands that make a contest, sit it, and judge a group's files.

use std::path::PathBuf;

use crate::features::contest::edit::ContestEdit;
use crate::interface::cli::args::Args;
use crate::interface::cli::command::Command;
use crate::interface::cli::flags::SANDBOX;
use crate::interface::commands::contest::{edit, end, group, overview, review, standings, start};
use crate::interface::report::TableStyle;

const SETTINGS: &[&str] = &[
    "--title",
    "--labels",
    "--minutes",
    "--rules",
    "--penalty",
    "--freeze",
    "--start",
    "--ghosts",
];

pub const CONTEST: Command = Command {
    name: "contest",
    usage: "",
    max_arguments: 0,
    summary: "Sit a contest against the clock; alone, show it or list them",
    examples: &["", "new exam --mock 3", "start exam --lang py", "standings"],
    options: &[SANDBOX, &["--json"]],
    run: |args, call| overview::OverviewCommand { options: args.run_options() }.run(call),
};

pub const NEW: Command = Command {
    name: "contest new",
    usage: "NAME [PROBLEM...]",
    max_arguments: usize::MAX,
    summary: "Make a contest, or a mock test from the track",
    examples: &[
        "week3 maze knapsack buslines --minutes 120",
        "week4 circle rooms --rules points",
        "exam --mock 4",
    ],
    options: &[SETTINGS, &["--mock", "--seed"]],
    run: |args, call| {
        let command = edit::NewContestCommand {
            name: args.first_word(),
            problems: args.words.iter().skip(1).cloned().collect(),
            edit: contest_edit(args),
            mock: args.value("--mock"),
            seed: args.value("--seed"),
        };
        command.run(call)
    },
};

pub const SET: Command = Command {
    name: "contest set",
    usage: "NAME",
    max_arguments: 1,
    summary: "Change a contest's length or rules, or give it ghosts",
    examples: &["euc2025 --ghosts event-feed.ndjson", "euc2025 --minutes 90 --freeze 15"],
    options: &[SETTINGS],
    run: |args, call| {
        edit::SetContestCommand { name: args.first_word(), edit: contest_edit(args) }.run(call)
    },
};

pub const START: Command = Command {
    name: "contest start",
    usage: "NAME",
    max_arguments: 1,
    summary: "Build everything, write blank files, and start your clock",
    examples: &["week3", "week3 --lang cpp --as kim"],
    options: &[SANDBOX, &["--lang", "--as", "--force", "--jobs", "--rebuild"]],
    run: |args, call| {
        let command = start::StartCommand {
            name: args.first_word(),
            person: args.value("--as"),
            language: args.value("--lang"),
            force: args.has("--force"),
            options: args.run_options(),
        };
        command.run(call)
    },
};

pub const END: Command = Command {
    name: "contest end",
    usage: "",
    max_arguments: 0,
    summary: "Stop your clock early, and see how you did",
    examples: &[""],
    options: &[SANDBOX, &["--json"]],
    run: |args, call| end::EndCommand { options: args.run_options() }.run(call),
};

pub const STANDINGS: Command = Command {
    name: "contest standings",
    usage: "[NAME]",
    max_arguments: 1,
    summary: "Show the standings of a contest, or of a file of ghosts",
    examples: &[
        "week3",
        "week3 --at 60",
        "week3 --csv > week3.csv",
        "week3 --html > week3.html",
        "wf2023.srk.json --all",
    ],
    options: &[SANDBOX, &["--at", "--all", "--csv", "--html", "--json"]],
    run: |args, call| {
        let style = if args.has("--csv") {
            TableStyle::Csv
        } else if args.has("--html") {
            TableStyle::Html
        } else if args.has("--all") {
            TableStyle::AllRows
        } else {
            TableStyle::NearYou
        };
        let command = standings::StandingsCommand {
            name: args.first_word(),
            at_minutes: args.value("--at"),
            style,
            options: args.run_options(),
        };
        command.run(call)
    },
};

pub const REVIEW: Command = Command {
    name: "contest review",
    usage: "[NAME]",
    max_arguments: 1,
    summary: "Show your times beside the field's, and what is left to solve",
    examples: &["", "week3"],
    options: &[SANDBOX, &["--json"]],
    run: |args, call| {
        review::ReviewCommand { name: args.first_word(), options: args.run_options() }.run(call)
    },
};

pub const COLLECT: Command = Command {
    name: "contest collect",
    usage: "NAME DIR",
    max_arguments: 2,
    summary: "Judge each DIR/PERSON/PROBLEM.EXT, in the sandbox",
    examples: &["week3 ../inbox", "week3 ../inbox -j 4"],
    options: &[SANDBOX, &["--jobs", "--rebuild", "--json"]],
    run: |args, call| {
        let command = group::CollectCommand {
            name: args.first_word(),
            folder: args.words.get(1).map(PathBuf::from),
            options: args.run_options(),
        };
        command.run(call)
    },
};

pub const REJUDGE: Command = Command {
    name: "contest rejudge",
    usage: "[NAME]",
    max_arguments: 1,
    summary: "Judge everybody's submissions again, in the sandbox",
    examples: &["week3", "week3 -j 4"],
    options: &[SANDBOX, &["--jobs", "--rebuild", "--json"]],
    run: |args, call| {
        group::RejudgeCommand { name: args.first_word(), options: args.run_options() }.run(call)
    },
};

fn contest_edit(args: &Args) -> ContestEdit {
    ContestEdit { settings: args.contest_settings.clone(), ghosts: args.path("--ghosts") }
}
