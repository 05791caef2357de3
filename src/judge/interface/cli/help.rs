//! The texts of `--help`, made from the tables.

use super::commands::{Command, COMMANDS};
use super::flags::SHORT;

const EXIT_STATUS: &str =
    "Exit status: 0 all is well, 1 a solution failed, 2 anything else is at fault.";

pub fn overview() -> String {
    let commands = COMMANDS.iter().map(|command| {
        format!(
            "  {:<12} {}\n",
            command.alias().map_or(command.name.into(), |it| format!("{}, {it}", command.name)),
            command.summary
        )
    });
    format!(
        "Dojang: judge, practise and submit competitive programming solutions\n\n\
         Usage: dojang COMMAND [OPTIONS]\n\n\
         Commands:\n{}\n\
         Examples:\n  dojang test --solution a.cpp --data cases\n  dojang practice --next --lang py\n\n\
         `dojang COMMAND --help` has its options and examples; --version has the version.\n{EXIT_STATUS}\n",
        commands.collect::<String>()
    )
}

pub fn command(command: &Command) -> String {
    let call = |words: &str| format!("dojang {} {words}", command.name).trim_end().to_string();
    let options = command.flags().map(|flag| {
        let name = format!(
            "{}{} {}",
            SHORT
                .iter()
                .find(|(_, long)| *long == flag.name)
                .map_or(String::new(), |(short, _)| format!("{short}, ")),
            flag.name,
            flag.value
        );
        format!("  {name:<21} {}\n", flag.help)
    });
    let examples = command.examples.iter().map(|words| format!("  {}\n", call(words)));
    format!(
        "{}\n\nUsage: {} [OPTIONS]\n\nOptions:\n{}\nExamples:\n{}\n{EXIT_STATUS}\n",
        command.summary,
        call(command.usage),
        options.collect::<String>(),
        examples.collect::<String>()
    )
}
