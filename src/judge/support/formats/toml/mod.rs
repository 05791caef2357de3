//! Reads and edits the part of TOML that people write in a small settings file: comments, tables,
//! arrays of tables, one-line strings, numbers, booleans and arrays of strings.
//!
//! A file is read as a flat list of entries, each with the full path of its key.

mod reader;
#[cfg(test)]
mod tests;
mod value;

use std::fmt;

use super::json::Json;
use super::Mistake;

const LINE_END_CHARS: [char; 2] = ['\r', '\n'];
/// CRLF comes first, so that it is not taken for two line ends.
const LINE_ENDS: [&str; 3] = ["\r\n", "\n", "\r"];

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<String>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Text(text) => f.write_str(&quote(text)),
            Value::Number(number) => number.fmt(f),
            Value::Flag(flag) => flag.fmt(f),
            Value::List(items) => {
                let quoted: Vec<String> = items.iter().map(|item| quote(item)).collect();
                write!(f, "[{}]", quoted.join(", "))
            }
        }
    }
}

/// One `key = value`.
#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The table's name and then the key, in lower case: `["languages", "cpp", "build"]`.
    /// A table in an array has its number, from 0: `["groups", "0", "name"]`.
    pub path: Vec<String>,
    pub value: Value,
    /// The key as the file spells it, such as `N_MAX`.
    pub raw_key: String,
    /// The value as the file spells it, such as `1_000`.
    pub raw_value: String,
    pub line: usize,
}

pub fn parse(text: &str) -> Result<Vec<Entry>, Mistake> {
    Ok(reader::read(text)?.into_iter().map(|located| located.entry).collect())
}

/// Writes a text as a TOML string. A JSON string is also a valid TOML string.
pub fn quote(text: &str) -> String {
    Json::from(text).to_string()
}

/// Sets a key that is outside any table, and returns the new text. `value` must already be
/// written as TOML. Comments and line ends stay as they are.
pub fn with_key(text: &str, key: &str, value: &str) -> Result<String, Mistake> {
    let mut text = text.trim_start_matches('\u{feff}').to_string();
    let entries = reader::read(&text)?;
    if let Some(old) = entries.iter().find(|located| located.entry.path == [key]) {
        text.replace_range(old.value_bytes.clone(), value);
        return Ok(text);
    }

    // The new line goes below the last key that is outside any table, or else at the top.
    let line_end = LINE_ENDS.into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let mut offset = 0;
    if let Some(last) = entries.iter().rfind(|located| located.entry.path.len() == 1) {
        if !text[last.value_bytes.end..].contains(LINE_END_CHARS) {
            text += line_end;
        }
        offset = start_of_next_line(&text, last.value_bytes.end);
    }
    text.insert_str(offset, &format!("{key} = {value}{line_end}"));
    Ok(text)
}

fn start_of_next_line(text: &str, offset: usize) -> usize {
    let from_line_end = text[offset..].trim_start_matches(|c| !LINE_END_CHARS.contains(&c));
    let next_line = LINE_ENDS.iter().find_map(|end| from_line_end.strip_prefix(end));
    text.len() - next_line.unwrap_or("").len()
}
