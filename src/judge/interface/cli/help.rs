//! The text that `--help` prints, built from the tables of commands and options.

use super::command::{Command, Table};
use super::flags::{Flag, CHECKING, FILES, LIMITS, SHORT_NAMES};

const EXIT_STATUS: &str =
    "Exit status: 0 on success, 1 if a solution failed, 2 for any other error.";

/// The help for `dojang --help`.
pub fn overview(table: Table) -> String {
    let mut sections = String::new();
    for section in table.0 {
        let list = list_of(section.commands.iter().filter(|command| !command.is_subcommand()));
        sections += &under(section.job, &list);
    }
    format!(
        "\
Dojang: judge, submit and practise competitive programming solutions

Usage: dojang COMMAND [OPTIONS]

{sections}Examples:
  dojang test --solution a.cpp --data cases
  dojang init training && cd training && dojang web

`dojang COMMAND --help` shows a command's options, with examples.
`dojang --version` shows the version.
{EXIT_STATUS}
"
    )
}

/// The help for `dojang COMMAND --help`.
pub fn command(table: Table, command: &Command) -> String {
    let call = |words: &str| format!("dojang {} {words}", command.name).trim_end().to_string();
    let mut examples = String::new();
    for words in command.examples {
        examples += &format!("  {}\n", call(words));
    }
    let subcommands = list_of(table.commands().filter(|other| other.name_under(command).is_some()));

    let mut help = format!("{}\n\nUsage: {} [OPTIONS]\n\n", command.summary, call(command.usage));
    help += &under("Commands", &subcommands);
    help += &options_of(command);
    help += &under("Examples", &examples);
    help + EXIT_STATUS + "\n"
}

fn options_of(command: &Command) -> String {
    let mut general = String::new();
    let mut limits = String::new();
    let mut checking = String::new();
    for flag in command.flags() {
        let line = format!("  {:<21} {}\n", spelling(flag), flag.help);
        if LIMITS.contains(&flag.name) || FILES.contains(&flag.name) {
            limits += &line;
        } else if CHECKING.contains(&flag.name) {
            checking += &line;
        } else {
            general += &line;
        }
    }
    under("Options", &general)
        + &under("Limits and files", &limits)
        + &under("Checking the output", &checking)
}

/// Some lines under their heading, or nothing if there are none.
fn under(heading: &str, lines: &str) -> String {
    if lines.is_empty() {
        return String::new();
    }
    format!("{heading}:\n{lines}\n")
}

/// One line for each command. A subcommand is listed by its last word.
fn list_of<'a>(commands: impl Iterator<Item = &'a Command>) -> String {
    let mut list = String::new();
    for command in commands {
        let names = match command.name.split_once(' ') {
            Some((_, last_word)) => last_word.to_string(),
            None => command.names().join(", "),
        };
        list += &format!("  {names:<12} {}\n", command.summary);
    }
    list
}

/// An option as the help lists it, such as `-j, --jobs N`.
fn spelling(flag: &Flag) -> String {
    match SHORT_NAMES.iter().find(|(_, long)| *long == flag.name) {
        Some((short, long)) => format!("{short}, {long} {}", flag.value_name),
        None => format!("{} {}", flag.name, flag.value_name),
    }
}
