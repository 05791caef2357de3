//! From the arguments to a command.

mod commands;
mod completions;
mod flags;
mod given;
mod help;

use std::ffi::OsString;
use std::path::Path;

use crate::interface::commands::{names_a_file, Target};
use crate::support::error::{fault, Result};
use crate::support::formats::shell::quote;
use crate::support::words::{nearest, suggest};
pub use commands::Command;
use commands::COMMANDS;
use flags::{Flag, FLAGS};
pub use given::Given;

pub enum Request {
    /// Help or the version.
    Text(String),
    Run(&'static Command, Box<Given>),
}

pub fn parse(words: &[OsString]) -> Result<Request> {
    let text = |word: &OsString| word.to_string_lossy().into_owned();
    let Some((first, rest)) = words.split_first() else {
        return Err(fault!("name a command\n\n{}", help::overview()));
    };
    let command = match (text(first).as_str(), rest) {
        ("--version" | "-V", _) => {
            return Ok(Request::Text(format!("dojang {}\n", env!("CARGO_PKG_VERSION"))))
        }
        ("help" | "--help" | "-h", []) => return Ok(Request::Text(help::overview())),
        ("help" | "--help" | "-h", [name, ..]) => {
            return Ok(Request::Text(help::command(find_command(&text(name))?)))
        }
        (name, _) => find_command(name)?,
    };

    let mut given = Given::default();
    let mut rest = rest.iter();
    while let Some(word) = rest.next().map(text) {
        match word.as_str() {
            "--help" | "-h" => return Ok(Request::Text(help::command(command))),
            "--" => given.words.extend(rest.by_ref().map(text)),
            _ if word.starts_with('-') && word != "-" => {
                read_flag(command, &word, &mut rest, &mut given)?
            }
            _ => given.words.push(word),
        }
    }
    if let Some(surplus) = given.words.get(command.most_arguments) {
        return Err(fault!(
            "unexpected \"{surplus}\"; the usage is: dojang {} {}",
            command.name,
            command.usage
        ));
    }
    take_file_as_solution(command, &mut given)?;
    refuse_contradictions(&given)?;
    Ok(Request::Run(command, Box::new(given)))
}

/// What a command line that is still being typed points at.
fn target_so_far(words: &[String]) -> Target {
    let typed = words.iter().take(words.len().saturating_sub(1)).map(OsString::from);
    match parse(&Vec::from_iter(["test".into()].into_iter().chain(typed))) {
        Ok(Request::Run(_, given)) => given.target(),
        _ => Target {
            problems: Vec::from_iter(words.first().filter(|it| !it.starts_with('-')).cloned()),
            ..Target::default()
        },
    }
}

fn find_command(name: &str) -> Result<&'static Command> {
    COMMANDS
        .iter()
        .find(|command| command.name == name || command.alias() == Some(name))
        .ok_or_else(|| {
            let names: Vec<&str> = COMMANDS
                .iter()
                .map(|command| command.name)
                .chain(["--help", "--version"])
                .collect();
            match FLAGS.iter().any(|flag| flag.name == name) {
                true => fault!("the command comes first, as in `dojang test {name}`"),
                false => fault!("unknown command \"{name}\"; {}", suggest(name, &names)),
            }
        })
}

fn read_flag(
    command: &Command,
    word: &str,
    rest: &mut std::slice::Iter<OsString>,
    given: &mut Given,
) -> Result<()> {
    let (name, attached) = match (word.strip_prefix("-j"), word.split_once('=')) {
        (Some(count), _) => {
            ("--jobs", Some(count.trim_start_matches('=')).filter(|count| !count.is_empty()))
        }
        (None, Some((name, value))) => (name, Some(value)),
        (None, None) => {
            (flags::SHORT.iter().find(|(short, _)| *short == word).map_or(word, |it| it.1), None)
        }
    };
    let flag = find_flag(command, name)?;
    let name = if name == "--jobs" { "-j" } else { name };
    let value = match (flag.value, attached) {
        ("", None) => OsString::new(),
        ("", Some(_)) => return Err(fault!("{name} takes no value")),
        (_, Some(value)) => value.into(),
        (what, None) => {
            let value = rest.next().filter(|value| !value.to_string_lossy().starts_with("--"));
            value.ok_or_else(|| fault!("{name} needs a value: {name} {what}"))?.clone()
        }
    };
    given.take(flag, &value).map_err(|mistake| fault!("{name} {mistake}"))?;
    if flags::BEAR_ON_VERDICTS.iter().any(|group| group.contains(&flag.name)) {
        given.to_repeat.push(if flag.value.is_empty() {
            name.to_string()
        } else {
            format!("{name} {}", quote(&value.to_string_lossy()))
        });
    }
    Ok(())
}

fn find_flag(command: &Command, name: &str) -> Result<&'static Flag> {
    command.flags().find(|flag| flag.name == name).ok_or_else(|| {
        let known: Vec<&str> = command.flags().map(|flag| flag.name).chain(["--help"]).collect();
        let see_help = format!("see `dojang {} --help`", command.name);
        match nearest(name, &known) {
            _ if FLAGS.iter().any(|flag| flag.name == name) => {
                fault!("{} has no use for {name}; {see_help}", command.name)
            }
            Some(meant) => fault!("unknown option {name}; did you mean {meant}?"),
            None => fault!("unknown option {name}; {see_help}"),
        }
    })
}

/// `dojang test a.py` means that very file, and not another solution of the problem `a`.
fn take_file_as_solution(command: &Command, given: &mut Given) -> Result<()> {
    let takes_one = command.flags().any(|flag| flag.name == "--solution");
    match &given.words[..] {
        [word]
            if takes_one
                && !given.has("--solution")
                && !given.has("--command")
                && names_a_file(word) =>
        {
            let flag = format!("--solution={word}");
            given.words.clear();
            read_flag(command, &flag, &mut [].iter(), given)
        }
        _ => Ok(()),
    }
}

fn refuse_contradictions(given: &Given) -> Result<()> {
    let not_float =
        given.value::<String>("--compare").is_some_and(|it| !it.eq_ignore_ascii_case("float"));
    if not_float && given.has("--tolerance") {
        return Err(fault!("--tolerance is only for --compare float; drop one of the two"));
    }
    let unsaved = ["--checker", "--interactor", "--reference"].into_iter().any(|it| given.has(it));
    if given.has("--save") && (given.to_save.is_empty() || unsaved) {
        return Err(fault!("--save keeps limits and rules of comparison, such as --ignore-case; a program goes into the problem's folder"));
    }
    Ok(())
}

/// What the user typed to start us. `cargo run` passes on its variables, and a relative path.
pub fn invocation(program: &Path) -> String {
    let through_cargo =
        std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    let built_here = program.is_relative() && program.components().count() > 1;
    if through_cargo && built_here {
        "cargo judge".to_string()
    } else if program.is_absolute() {
        "dojang".to_string()
    } else {
        quote(&program.to_string_lossy())
    }
}
