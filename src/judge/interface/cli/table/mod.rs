//! The table of commands. To add a command, describe it in one of these files and list it in
//! [`COMMANDS`].

mod browsing;
mod contests;
mod judging;
mod probing;
mod problems;
mod searching;
mod submitting;

use super::command::Command;
use super::completions;

/// Every command, in the order in which the help lists them.
pub const COMMANDS: &[Command] = &[
    judging::TEST,
    judging::WATCH,
    judging::RUN,
    problems::ADD,
    problems::LIST,
    problems::SHOW,
    searching::SHAPE,
    searching::STRESS,
    probing::PROBE,
    judging::VERIFY,
    judging::BENCH,
    problems::INIT,
    problems::NEW,
    problems::LISTEN,
    problems::IMPORT,
    problems::EXPORT,
    judging::PRACTICE,
    browsing::WEB,
    contests::CONTEST,
    contests::NEW,
    contests::SET,
    contests::START,
    contests::END,
    contests::STANDINGS,
    contests::REVIEW,
    contests::COLLECT,
    contests::REJUDGE,
    submitting::BUNDLE,
    submitting::SUBMIT,
    COMPLETIONS,
];

const COMPLETIONS: Command = Command {
    name: "completions",
    usage: "SHELL",
    max_arguments: usize::MAX,
    summary: "Print a script that completes commands in bash, zsh or fish",
    examples: &["bash >> ~/.bashrc", "fish > ~/.config/fish/completions/dojang.fish"],
    options: &[],
    run: |args, call| completions::run(COMMANDS, args, call),
};
