//! Reads the lines of a file: table headers, keys and comments. `value.rs` reads what follows `=`.

use std::collections::HashMap;
use std::ops::Range;

use super::{Entry, LINE_ENDS, LINE_END_CHARS};
use crate::support::formats::scanner::Scanner;
use crate::support::formats::{Mistake, Parsed};

// Each entry holds a copy of its table's name, so these two bound the memory that a file takes.
const MAX_NAME_PARTS: usize = 8;
const MAX_NAME_PART_LENGTH: usize = 100;
/// How many characters of the user's text a message quotes.
const MAX_EXCERPT_LENGTH: usize = 40;

/// An entry, with the place of its value in the text.
pub struct LocatedEntry {
    pub entry: Entry,
    pub value_bytes: Range<usize>,
}

pub fn read(text: &str) -> Parsed<Vec<LocatedEntry>> {
    let mut reader = TomlReader {
        scanner: Scanner::new(text),
        line: 1,
        table: Vec::new(),
        array_lengths: HashMap::new(),
        key_lines: HashMap::new(),
    };
    reader.entries()
}

pub struct TomlReader<'a> {
    pub scanner: Scanner<'a>,
    /// The current line. Unlike the scanner's line number, this count also ends a line at a lone CR.
    line: usize,
    /// The path of the table that the next key belongs to.
    table: Vec<String>,
    /// How many tables each array has so far, by its path.
    array_lengths: HashMap<Vec<String>, usize>,
    /// The line on which each key was set, by its path.
    key_lines: HashMap<Vec<String>, usize>,
}

impl TomlReader<'_> {
    fn entries(&mut self) -> Parsed<Vec<LocatedEntry>> {
        let mut entries = Vec::new();
        self.skip_to_content();
        while !self.scanner.is_at_end() {
            if self.scanner.eat("[[") {
                self.array_header()?;
            } else if self.scanner.eat("[") {
                self.table = self.table_path()?;
                self.expect("]", "end the table's name with ]")?;
            } else {
                entries.push(self.entry()?);
            }
            self.expect_line_end()?;
            self.skip_to_content();
        }
        Ok(entries)
    }

    /// Reads what follows `[[`, which adds a table to an array.
    fn array_header(&mut self) -> Parsed<()> {
        self.table = self.table_path()?;
        self.expect("]]", "end the table's name with ]]")?;
        let length = self.array_lengths.entry(self.table.clone()).or_insert(0);
        self.table.push(length.to_string());
        *length += 1;
        Ok(())
    }

    /// Reads a table's name. An array in it stands for that array's last table: after two
    /// `[[groups]]`, the name `groups.limits` has the path `groups.1.limits`.
    fn table_path(&mut self) -> Parsed<Vec<String>> {
        let mut path = Vec::new();
        for part in self.dotted_name()? {
            if let Some(length) = self.array_lengths.get(&path) {
                path.push((length - 1).to_string());
            }
            path.push(part);
        }
        Ok(path)
    }

    fn entry(&mut self) -> Parsed<LocatedEntry> {
        let line = self.line;
        let key_start = self.scanner.offset();
        let mut path = self.table.clone();
        path.extend(self.dotted_name()?);
        let raw_key = self.scanner.since(key_start).trim_end().to_string();
        if let Some(first_line) = self.key_lines.insert(path.clone(), line) {
            let key = path.join(".");
            let message = format!("{key} is already set on line {first_line}; keep one of them");
            return Err(self.mistake(message));
        }

        self.expect("=", "write the setting as key = value")?;
        self.skip_spaces();
        let value_start = self.scanner.offset();
        let value = self.value()?;
        let raw_value = self.scanner.since(value_start).trim_end().to_string();
        let value_bytes = value_start..value_start + raw_value.len();
        let entry = Entry { path, value, raw_key, raw_value, line };
        Ok(LocatedEntry { entry, value_bytes })
    }

    /// Reads a name such as `languages."c++".run`, and returns its parts in lower case.
    fn dotted_name(&mut self) -> Parsed<Vec<String>> {
        let mut parts = Vec::new();
        while parts.len() < MAX_NAME_PARTS {
            self.skip_spaces();
            parts.push(self.name_part()?.to_lowercase());
            self.skip_spaces();
            if !self.scanner.eat(".") {
                return Ok(parts);
            }
        }
        Err(self.mistake("this name has too many dots"))
    }

    fn name_part(&mut self) -> Parsed<String> {
        let part = if self.is_at_string() {
            self.string()?
        } else {
            self.scanner.take_while(|c| c.is_alphanumeric() || c == '_' || c == '-').to_string()
        };
        if part.is_empty() || part.len() > MAX_NAME_PART_LENGTH {
            let found = self.found();
            let message = format!("expected a short key or table name, but found {found}");
            return Err(self.mistake(message));
        }
        Ok(part)
    }

    fn expect_line_end(&mut self) -> Parsed<()> {
        self.skip_spaces();
        match self.scanner.peek() {
            None | Some('#' | '\r' | '\n') => Ok(()),
            Some(_) => Err(self.unexpected("remove it, or start a comment with #")),
        }
    }

    /// Passes `symbol`, or else fails with a message that ends in the advice `fix`.
    pub fn expect(&mut self, symbol: &str, fix: &str) -> Parsed<()> {
        if self.scanner.eat(symbol) {
            return Ok(());
        }
        Err(self.unexpected(fix))
    }

    fn unexpected(&self, fix: &str) -> Mistake {
        self.mistake(format!("unexpected {}; {fix}", self.found()))
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake::new(self.line, message)
    }

    /// Describes the rest of the line, for a message that says what was found there.
    pub fn found(&self) -> String {
        match self.scanner.rest().split(LINE_END_CHARS).next() {
            Some("") | None => "end of line".to_string(),
            Some(rest) => excerpt(rest),
        }
    }

    fn skip_spaces(&mut self) {
        self.scanner.take_while(|c| c.is_whitespace() && !LINE_END_CHARS.contains(&c));
    }

    /// Passes spaces, comments and line ends.
    pub fn skip_to_content(&mut self) {
        loop {
            self.skip_spaces();
            if self.scanner.eat("#") {
                self.scanner.take_while(|c| !LINE_END_CHARS.contains(&c));
            }
            let rest = self.scanner.rest();
            let Some(line_end) = LINE_ENDS.iter().find(|end| rest.starts_with(**end)) else {
                return;
            };
            self.scanner.eat(line_end);
            self.line += 1;
        }
    }
}

/// The start of a text, in quotes.
pub fn excerpt(text: &str) -> String {
    format!("\"{text:.MAX_EXCERPT_LENGTH$}\"")
}
