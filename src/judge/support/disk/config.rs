//! Reads a TOML settings file, and converts its values to Rust types. A mistake is reported with
//! the file, the line and the fix.

use std::path::{Path, PathBuf};

use super::{files, text};
use crate::support::error::{fault, Error, Result};
use crate::support::formats::toml::{self, Entry, Value};
use crate::support::limits::Size;
use crate::support::words::suggest;

/// The settings of a workspace. Each module reads its own keys there.
pub const WORKSPACE_FILE: &str = "dojang.toml";
const LARGEST_FILE: Size = Size(64 << 10);

/// A setting's value, or a message that describes the mistake in it. The message may end with a
/// semicolon and a fix.
///
/// The functions below that convert a value return only the rest of a sentence. The caller puts the
/// key's name in front: `time_limit` + `must be a number, with no quotes`.
pub type Checked<T> = std::result::Result<T, String>;

/// The file of this name in a folder, in any letter case.
pub fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    files::named(&files::list(folder).unwrap_or_default(), name).cloned()
}

/// Hands each entry of the file to `apply`, and stops at the first mistake.
pub fn read(path: &Path, mut apply: impl FnMut(&Entry) -> Checked<()>) -> Result<()> {
    let contents = text::read_small(path, LARGEST_FILE)?;
    let entries =
        toml::parse(&contents).map_err(|mistake| error_at(path, mistake.line, &mistake.message))?;
    for entry in entries {
        apply(&entry).map_err(|mistake| error_at(path, entry.line, &mistake))?;
    }
    Ok(())
}

fn error_at(path: &Path, line: usize, mistake: &str) -> Error {
    let error = match mistake.split_once("; ") {
        Some((cause, fix)) => fault!(Invalid, "{cause}").next_step(fix),
        None => fault!(Invalid, "{mistake}"),
    };
    error.at_line(path, line)
}

pub fn unknown_key(key: &str, known: &[&str]) -> String {
    format!("unknown key \"{key}\"; {}", suggest(key, known))
}

pub fn text(value: &Value) -> Checked<String> {
    match value {
        Value::Text(text) => Ok(text.clone()),
        _ => Err("must be text in quotes".into()),
    }
}

pub fn number(value: &Value) -> Checked<f64> {
    match value {
        Value::Number(number) => Ok(*number),
        _ => Err("must be a number, with no quotes".into()),
    }
}

/// A number from `least` to `most`.
pub fn number_within(value: &Value, least: f64, most: f64) -> Checked<f64> {
    check_range(number(value)?, least, most)
}

/// `least` must not be negative.
pub fn whole_number_within(value: &Value, least: f64, most: f64) -> Checked<u64> {
    let number = number_within(value, least, most)?;
    if number.fract() != 0.0 {
        return Err(format!("cannot be {number}; give a whole number"));
    }
    Ok(number as u64)
}

/// Like [`number_within`], for a number that has a unit. The message names the unit: `give 1 to
/// 65536 MiB`.
pub fn amount_within(value: &Value, least: f64, most: f64, unit: &str) -> Checked<f64> {
    check_range(number(value)?, least, most).map_err(|mistake| format!("{mistake} {unit}"))
}

fn check_range(number: f64, least: f64, most: f64) -> Checked<f64> {
    if !(least..=most).contains(&number) {
        return Err(format!("cannot be {number}; give {least} to {most}"));
    }
    Ok(number)
}

pub fn flag(value: &Value) -> Checked<bool> {
    match value {
        Value::Flag(flag) => Ok(*flag),
        _ => Err("must be true or false, with no quotes".into()),
    }
}

pub fn list(value: &Value) -> Checked<Vec<String>> {
    match value {
        Value::List(words) => Ok(words.clone()),
        _ => Err("must be an array, such as [\"pypy3\", \"{source}\"]".into()),
    }
}

/// The words of a command, in which only the known placeholders may appear.
pub fn command(value: &Value, known_placeholders: &[&str]) -> Checked<Vec<String>> {
    let words = list(value)?;
    for placeholder in words.iter().flat_map(|word| placeholders_in(word)) {
        if !known_placeholders.contains(&placeholder) {
            let fix = suggest(placeholder, known_placeholders);
            return Err(format!("has the unknown placeholder {placeholder}; {fix}"));
        }
    }
    Ok(words)
}

/// Finds each `{name}` in a word. A shell's `${name}` is not a placeholder.
fn placeholders_in(word: &str) -> Vec<&str> {
    let is_name_part = |byte: u8| byte.is_ascii_lowercase() || byte == b'_';
    let mut placeholders = Vec::new();
    for (open, _) in word.match_indices('{') {
        let Some((name, _)) = word[open + 1..].split_once('}') else { break };
        let is_name = !name.is_empty() && name.bytes().all(is_name_part);
        if is_name && !word[..open].ends_with('$') {
            let close = open + 1 + name.len();
            placeholders.push(&word[open..=close]);
        }
    }
    placeholders
}
