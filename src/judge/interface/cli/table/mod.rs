//! The table of commands. To add a command, describe it in one of these files and list it in
//! [`TABLE`].

mod contests;
mod debugging;
mod judging;
mod practising;
mod problems;
mod setting;
mod submitting;
#[cfg(test)]
mod tests;

use super::command::{Command, Section, Table};
use super::completions;

/// Every command, as the help lists them.
pub const TABLE: Table = Table(&[
    Section {
        job: "Judge a solution",
        commands: &[judging::TEST, judging::WATCH, judging::RUN, judging::ADD, judging::BENCH],
    },
    Section {
        job: "Find a bug",
        commands: &[debugging::SHAPE, debugging::PROBE, debugging::STRESS],
    },
    Section { job: "Submit", commands: &[submitting::SUBMIT, submitting::BUNDLE] },
    Section {
        job: "Practise",
        commands: &[
            practising::PRACTICE,
            practising::WEB,
            contests::CONTEST,
            contests::NEW,
            contests::SET,
            contests::START,
            contests::END,
            contests::STANDINGS,
            contests::REVIEW,
            contests::COLLECT,
            contests::REJUDGE,
        ],
    },
    Section {
        job: "Get problems",
        commands: &[problems::LISTEN, problems::IMPORT, problems::LIST, problems::SHOW],
    },
    Section { job: "Write a problem", commands: &[setting::NEW, setting::VERIFY, setting::EXPORT] },
    Section { job: "Set up", commands: &[problems::INIT, COMPLETIONS] },
]);

const COMPLETIONS: Command = Command {
    name: "completions",
    usage: "SHELL",
    max_arguments: usize::MAX,
    summary: "Print a script that completes commands in bash, zsh or fish",
    examples: &["bash >> ~/.bashrc", "fish > ~/.config/fish/completions/dojang.fish"],
    options: &[],
    run: |args, call| completions::run(TABLE, args, call),
};
