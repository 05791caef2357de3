//! A settings file, whose every mistake is reported with the file, the line and the fix.

use std::path::Path;

use super::text;
use crate::support::error::{fault, shown, Result};
use crate::support::formats::toml::{self, Entry, Value};
use crate::support::formats::Mistake;
use crate::support::limits::Size;
use crate::support::words::suggest;

const LARGEST_FILE: Size = Size(64 << 10);

/// Hands each entry to `apply`, which says in a sentence what is wrong with one.
pub fn read(
    path: &Path,
    mut apply: impl FnMut(&Entry) -> std::result::Result<(), String>,
) -> Result<()> {
    let located = |Mistake { line, message }| fault!("{}:{line}: {message}", shown(path));
    for entry in toml::parse(&text::read_small(path, LARGEST_FILE)?).map_err(located)? {
        apply(&entry).map_err(|message| located(Mistake { line: entry.line, message }))?;
    }
    Ok(())
}

pub fn unknown_key(key: &str, known: &[&str]) -> String {
    format!("unknown key \"{key}\"; {}", suggest(key, known))
}

// The errors below go on from the key's name.

pub fn text(value: &Value) -> std::result::Result<String, String> {
    let Value::Text(text) = value else { return Err("must be text in quotes".into()) };
    Ok(text.clone())
}

pub fn number(value: &Value) -> std::result::Result<f64, String> {
    let Value::Number(number) = value else {
        return Err("must be a number, with no quotes".into());
    };
    Ok(*number)
}

pub fn within(
    value: &Value,
    least: f64,
    most: f64,
    unit: &str,
) -> std::result::Result<f64, String> {
    match number(value)? {
        number if (least..=most).contains(&number) => Ok(number),
        number => Err(format!("cannot be {number}; give {least} to {most}{unit}")),
    }
}

pub fn flag(value: &Value) -> std::result::Result<bool, String> {
    let Value::Flag(flag) = value else {
        return Err("must be true or false, with no quotes".into());
    };
    Ok(*flag)
}

pub fn list(value: &Value) -> std::result::Result<Vec<String>, String> {
    let Value::List(words) = value else {
        return Err("must be an array, such as [\"pypy3\", \"{source}\"]".into());
    };
    Ok(words.clone())
}

/// Refuses what looks like a placeholder and is none. A shell's `${name}` passes.
pub fn command(value: &Value, placeholders: &[&str]) -> std::result::Result<Vec<String>, String> {
    let words = list(value)?;
    for word in &words {
        for (start, _) in
            word.match_indices('{').filter(|(start, _)| !word[..*start].ends_with('$'))
        {
            let name = word[start + 1..]
                .split(|c: char| !c.is_ascii_lowercase() && c != '_')
                .next()
                .unwrap_or("");
            let placeholder = format!("{{{name}}}");
            if !name.is_empty()
                && word[start..].starts_with(&placeholder)
                && !placeholders.contains(&&*placeholder)
            {
                return Err(format!(
                    "has the unknown placeholder {placeholder}; {}",
                    suggest(&placeholder, placeholders)
                ));
            }
        }
    }
    Ok(words)
}
