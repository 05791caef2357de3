//! Splits a command line into a command, its options and its other words.

use std::ffi::{OsStr, OsString};
use std::slice::Iter;

use super::args::Args;
use super::command::{Command, Table};
use super::flags::{Flag, FLAGS, SHORT_NAMES};
use super::help;
use crate::interface::commands::names_a_file;
use crate::support::error::{fault, Result};
use crate::support::words::{nearest, suggest};

pub enum CommandLine {
    /// Print this text, which is the help or the version, and exit.
    Print(String),
    Run(&'static Command, Box<Args>),
}

pub fn parse(table: Table, words: &[OsString]) -> Result<CommandLine> {
    let Some((first, rest)) = words.split_first() else {
        let overview = help::overview(table);
        return Err(fault!(Usage, "name a command").with_output(format!("\n{overview}")));
    };
    match text(first).as_str() {
        "--version" | "-V" => {
            Ok(CommandLine::Print(format!("dojang {}\n", env!("CARGO_PKG_VERSION"))))
        }
        "help" | "--help" | "-h" => {
            let help = match rest.first() {
                Some(name) if name != "--help" => {
                    help::command(table, command_in(table, &text(name), &rest[1..])?.0)
                }
                _ => help::overview(table),
            };
            Ok(CommandLine::Print(help))
        }
        name => {
            let (command, arguments) = command_in(table, name, rest)?;
            parse_arguments(table, command, arguments)
        }
    }
}

/// The command of that name, or the subcommand that the first of `rest` names. Also gives the words
/// that are left for it.
fn command_in<'a>(
    table: Table,
    name: &str,
    rest: &'a [OsString],
) -> Result<(&'static Command, &'a [OsString])> {
    let command = find_command(table, name)?;
    let known: Vec<&str> = table.commands().filter_map(|other| other.name_under(command)).collect();
    let second = rest.first().map(|word| text(word)).unwrap_or_default();
    if known.is_empty() || second.is_empty() || second.starts_with('-') {
        return Ok((command, rest));
    }
    match table.commands().find(|other| other.name_under(command) == Some(&second)) {
        Some(subcommand) => Ok((subcommand, &rest[1..])),
        None => Err(fault!(Usage, "unknown command \"{name} {second}\"")
            .next_step(suggest(&second, &known))),
    }
}

/// `words` are those after the command's name.
pub fn parse_arguments(
    table: Table,
    command: &'static Command,
    words: &[OsString],
) -> Result<CommandLine> {
    let mut args = Args::default();
    let mut rest = words.iter();
    while let Some(word) = rest.next() {
        let word = text(word);
        match word.as_str() {
            "--help" | "-h" => return Ok(CommandLine::Print(help::command(table, command))),
            "--" => args.words.extend(rest.by_ref().map(|word| text(word))),
            _ if word.starts_with('-') && word != "-" => {
                read_option(command, &word, &mut rest, &mut args)?
            }
            _ => args.words.push(word),
        }
    }
    if let Some(surplus) = args.words.get(command.max_arguments) {
        return Err(fault!(Usage, "unexpected \"{surplus}\"")
            .next_step(format!("the usage is: dojang {} {}", command.name, command.usage)));
    }
    take_file_as_solution(command, &mut args)?;
    check_tolerance(&args)?;
    check_one_format(&args)?;
    check_save(command, &args)?;
    Ok(CommandLine::Run(command, Box::new(args)))
}

pub fn find_command(table: Table, name: &str) -> Result<&'static Command> {
    if let Some(command) = table.commands().find(|command| command.names().contains(&name)) {
        return Ok(command);
    }
    if FLAGS.iter().any(|flag| flag.name == name) {
        return Err(fault!(Usage, "the command comes first, as in `dojang test {name}`"));
    }
    let mut known: Vec<&str> = table.commands().map(|command| command.name).collect();
    known.extend(["--help", "--version"]);
    Err(fault!(Usage, "unknown command \"{name}\"").next_step(suggest(name, &known)))
}

/// Reads one option. Its value is either attached to `word`, or is the next word in `rest`.
fn read_option(
    command: &Command,
    word: &str,
    rest: &mut Iter<OsString>,
    args: &mut Args,
) -> Result<()> {
    let (typed_name, attached) = split_option(word);
    let flag = find_flag(command, typed_name)?;
    let value = match attached {
        Some(_) if flag.is_switch() => return Err(fault!(Usage, "{typed_name} takes no value")),
        Some(value) => OsString::from(value),
        None if flag.is_switch() => OsString::new(),
        // In `--data --json` the folder was forgotten. One dash may start a value, as in `-1`.
        None => match rest.next() {
            Some(value) if !text(value).starts_with("--") => value.clone(),
            _ => {
                return Err(fault!(
                    Usage,
                    "{typed_name} needs a value: {typed_name} {}",
                    flag.value_name
                ))
            }
        },
    };
    args.add(flag, &value).map_err(|mistake| fault!(Usage, "{typed_name} {mistake}"))
}

/// The name and the attached value in `--case=1`, `-j4` or `-j=4`.
fn split_option(word: &str) -> (&str, Option<&str>) {
    if let Some(count) = word.strip_prefix("-j") {
        let count = count.trim_start_matches('=');
        return ("-j", if count.is_empty() { None } else { Some(count) });
    }
    match word.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (word, None),
    }
}

fn find_flag(command: &Command, typed: &str) -> Result<&'static Flag> {
    let name = match SHORT_NAMES.iter().find(|(short, _)| *short == typed) {
        Some((_, long)) => long,
        None => typed,
    };
    if let Some(flag) = command.flags().find(|flag| flag.name == name) {
        return Ok(flag);
    }
    let see_help = format!("see `dojang {} --help`", command.name);
    if FLAGS.iter().any(|flag| flag.name == name) {
        return Err(fault!(Usage, "{} has no use for {name}", command.name).next_step(see_help));
    }
    let mut known: Vec<&str> = command.flags().map(|flag| flag.name).collect();
    known.push("--help");
    let next_step = match nearest(name, &known) {
        Some(meant) => format!("did you mean {meant}?"),
        None => see_help,
    };
    Err(fault!(Usage, "unknown option {name}").next_step(next_step))
}

/// Treats `dojang test a.py` as `dojang test --solution a.py`. The user means exactly that file,
/// and not some other solution of the problem `a`.
fn take_file_as_solution(command: &Command, args: &mut Args) -> Result<()> {
    let [word] = &args.words[..] else { return Ok(()) };
    let has_solution = args.has("--solution") || args.has("--command");
    if !command.takes("--solution") || has_solution || !names_a_file(word) {
        return Ok(());
    }
    let file = OsString::from(word);
    args.words.clear();
    let flag = find_flag(command, "--solution")?;
    args.add(flag, &file).map_err(|mistake| fault!(Usage, "{mistake}"))
}

fn check_tolerance(args: &Args) -> Result<()> {
    let Some(mode) = args.value::<String>("--compare") else { return Ok(()) };
    if args.has("--tolerance") && !mode.eq_ignore_ascii_case("float") {
        return Err(fault!(Usage, "--tolerance is only for --compare float")
            .next_step("drop one of the two"));
    }
    Ok(())
}

fn check_one_format(args: &Args) -> Result<()> {
    let mut formats = vec!["--csv", "--html", "--json"];
    formats.retain(|format| args.has(format));
    if let [first, second, ..] = formats[..] {
        return Err(
            fault!(Usage, "{first} and {second} are two formats").next_step("drop one of the two")
        );
    }
    Ok(())
}

/// Refuses a `--save` that would keep nothing, or that seems to keep a program.
fn check_save(command: &Command, args: &Args) -> Result<()> {
    // `stress --shape TEXT --save` often names its reference too, and `shape --save` keeps a guess.
    if !args.has("--save") || args.has("--shape") || command.name == "shape" {
        return Ok(());
    }
    let programs = ["--checker", "--interactor", "--reference", "--generator"];
    let names_program = programs.iter().any(|option| args.has(option));
    if names_program || args.settings_to_save().is_empty() {
        return Err(fault!(
            Usage,
            "--save keeps limits and rules of comparison, such as --ignore-case, and a shape"
        )
        .next_step("a program goes into the problem's folder"));
    }
    Ok(())
}

fn text(word: &OsStr) -> String {
    word.to_string_lossy().into_owned()
}
