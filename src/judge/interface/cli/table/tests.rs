use super::TABLE;
use crate::interface::cli::flags::FLAGS;
use crate::interface::cli::help;

#[test]
fn every_help_fits_a_terminal_of_80_columns() {
    let mut help = help::overview(TABLE);
    for command in TABLE.commands() {
        help += &help::command(TABLE, command);
    }
    let too_long: Vec<&str> = help.lines().filter(|line| line.chars().count() > 80).collect();
    assert!(too_long.is_empty(), "{too_long:#?}");
}

#[test]
fn the_commands_and_the_table_of_options_name_the_same_options() {
    for flag in FLAGS {
        assert!(TABLE.commands().any(|command| command.takes(flag.name)), "{}", flag.name);
    }
    for command in TABLE.commands() {
        for name in command.options.concat() {
            assert!(FLAGS.iter().any(|flag| flag.name == name), "{} {name}", command.name);
        }
    }
}

#[test]
fn an_option_comes_with_those_that_a_user_expects_beside_it() {
    for (option, companion) in [
        ("--data", "--ignore-unknown"),
        ("--sandbox", "--no-sandbox"),
        ("--jobs", "--rebuild"),
        ("--rebuild", "--sandbox"),
        ("--fail-fast", "--verbose"),
        ("--time-limit", "--memory-limit"),
        ("--input-file", "--output-file"),
        ("--compare", "--tolerance"),
        ("--checker", "--protocol"),
        ("--interactor", "--protocol"),
        ("--generator", "--shape"),
    ] {
        for command in TABLE.commands().filter(|command| command.takes(option)) {
            assert!(command.takes(companion), "{} lacks {companion}", command.name);
        }
    }
}

#[test]
fn every_example_uses_only_the_options_of_its_command() {
    for command in TABLE.commands() {
        for example in command.examples {
            let words: Vec<&str> = example.split(' ').collect();
            let subcommand =
                TABLE.commands().find(|other| other.name_under(command) == Some(words[0]));
            for option in words.iter().filter(|word| word.starts_with("--")) {
                assert!(subcommand.unwrap_or(command).takes(option), "{} {example}", command.name);
            }
        }
    }
}
