//! The part of TOML that people write in a small settings file: comments, tables and arrays of
//! them, one-line strings, numbers, booleans and arrays of strings.

use std::collections::HashMap;
use std::fmt;

use super::json::Json;
use super::scanner::Scanner;
use super::Mistake;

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
                write!(f, "[{}]", Vec::from_iter(items.iter().map(|it| quote(it))).join(", "))
            }
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The table's name and then the key, in lower case: `["languages", "cpp", "build"]`.
    /// One of an array of tables has its number, from 0: `["groups", "0", "name"]`.
    pub path: Vec<String>,
    pub value: Value,
    /// The key and the value as they were typed.
    pub typed: (String, String),
    pub line: usize,
}

/// No setting is nested deeper, and each entry repeats its table's name.
const LONGEST_NAME: usize = 8;

pub fn parse(text: &str) -> Result<Vec<Entry>, Mistake> {
    let mut reader = Reader { scanner: Scanner::new(text), line: 1 };
    reader.entries().map_err(|message| Mistake { line: reader.line, message })
}

/// A string as TOML writes it, which is also how JSON does.
pub fn quote(text: &str) -> String {
    Json::from(text).to_string()
}

/// The text with a key outside any table set to a value, which is TOML. Comments stay.
pub fn with_key(text: &str, key: &str, value: &str) -> Result<String, Mistake> {
    let entries = parse(text)?;
    let mut lines: Vec<String> = text.split_inclusive('\n').map(String::from).collect();
    if let Some(Entry { line, typed, .. }) = entries.iter().find(|entry| entry.path == [key]) {
        let (before, rest) = text.split_at(lines[..line - 1].concat().len());
        let (name, rest) = rest.split_once('=').unwrap_or_default();
        return Ok(format!("{before}{name}={}", rest.replacen(&typed.1, value, 1)));
    }
    let last_key = entries.iter().rfind(|entry| entry.path.len() == 1);
    let at = last_key.map_or(0, |it| it.line + it.typed.1.matches('\n').count()).min(lines.len());
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let gap = if lines[..at].last().is_some_and(|it| !it.ends_with('\n')) { end } else { "" };
    lines.insert(at, format!("{gap}{key} = {value}{end}"));
    Ok(lines.concat().replace('\u{feff}', ""))
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    line: usize,
}

impl Reader<'_> {
    fn entries(&mut self) -> Result<Vec<Entry>, String> {
        let mut entries = Vec::new();
        let mut first_lines = HashMap::new();
        let (mut table, mut lengths) = (Vec::new(), HashMap::new());
        while self.skip_to_content() {
            if self.scanner.eat("[[") {
                table = self.name()?;
                self.expect("]]", "end the table's name with ]]")?;
                let count = lengths.entry(table.clone()).or_insert(0usize);
                table.push(count.to_string());
                *count += 1;
            } else if self.scanner.eat("[") {
                table = self.name()?;
                self.expect("]", "end the table's name with ]")?;
            } else {
                let from_key = self.scanner.rest();
                let path = [table.clone(), self.name()?].concat();
                let key = self.read_since(from_key);
                let line = self.line;
                if let Some(first) = first_lines.insert(path.clone(), line) {
                    return Err(format!(
                        "{} is already set on line {first}; keep one of them",
                        path.join(".")
                    ));
                }
                self.expect("=", "write the setting as key = value")?;
                let from_value = self.scanner.rest();
                let value = self.value()?;
                entries.push(Entry {
                    path,
                    value,
                    typed: (key, self.read_since(from_value)),
                    line,
                });
            }
            self.skip_spaces();
            if !self.scanner.rest().is_empty()
                && !self.scanner.rest().starts_with(['#', '\r', '\n'])
            {
                return Err(format!(
                    "unexpected {}; remove it, or start a comment with #",
                    self.found()
                ));
            }
        }
        Ok(entries)
    }

    fn read_since(&self, earlier: &str) -> String {
        earlier[..earlier.len() - self.scanner.rest().len()].trim().to_string()
    }

    fn name(&mut self) -> Result<Vec<String>, String> {
        let mut parts = Vec::new();
        while parts.len() < LONGEST_NAME {
            self.skip_spaces();
            let part = match self.string()? {
                Some(quoted) => quoted,
                None => self.scanner.take_while(|c| c.is_alphanumeric() || "_-".contains(c)).into(),
            };
            if part.is_empty() || part.len() > 100 {
                return Err(format!(
                    "expected a short key or table name, but found {}",
                    self.found()
                ));
            }
            parts.push(part.to_lowercase());
            self.skip_spaces();
            if !self.scanner.eat(".") {
                return Ok(parts);
            }
        }
        Err("this name has too many dots".into())
    }

    fn value(&mut self) -> Result<Value, String> {
        self.skip_spaces();
        if let Some(text) = self.string()? {
            return Ok(Value::Text(text));
        }
        if self.scanner.eat("[") {
            return self.list().map(Value::List);
        }
        let word = self.scanner.take_while(|c| !"#\r\n".contains(c)).trim_end();
        let numeric = word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        match word.replace('_', "").parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Value::Number(number)),
            _ if word.eq_ignore_ascii_case("true") => Ok(Value::Flag(true)),
            _ if word.eq_ignore_ascii_case("false") => Ok(Value::Flag(false)),
            _ if word.is_empty() => Err("the value is missing; write one after the =".into()),
            _ if word.starts_with('{') => {
                Err("inline tables are not supported; use a [table] line".into())
            }
            _ if word.starts_with(['“', '‘']) => {
                Err("these are curly quotes; use straight ones: \"".into())
            }
            _ if numeric => Err(format!(
                "{} is not a number; write one like 2 or 0.5, with no unit",
                brief(word)
            )),
            _ => {
                Err(format!("text needs quotes, as in {}; a switch is true or false", brief(word)))
            }
        }
    }

    fn list(&mut self) -> Result<Vec<String>, String> {
        let mut items = Vec::new();
        loop {
            self.skip_to_content();
            if self.scanner.eat("]") {
                return Ok(items);
            }
            let Some(item) = self.string()? else {
                return Err(format!(
                    "an array holds quoted strings and ends with ], but found {}",
                    self.found()
                ));
            };
            items.push(item);
            self.skip_to_content();
            if !self.scanner.rest().starts_with(']') {
                self.expect(",", "put a comma between the strings, and ] after the last")?;
            }
        }
    }

    fn string(&mut self) -> Result<Option<String>, String> {
        if self.scanner.eat("\"\"\"") || self.scanner.eat("'''") {
            return Err("strings of several lines are not supported; use one pair of quotes".into());
        }
        if self.scanner.eat("'") {
            let text = self.scanner.take_while(|c| !"'\r\n".contains(c));
            return self.expect("'", "close the string with '").map(|()| Some(text.into()));
        }
        if !self.scanner.eat("\"") {
            return Ok(None);
        }
        let mut text = String::new();
        loop {
            text += self.scanner.take_while(|c| !"\"\\\r\n".contains(c));
            if !self.scanner.eat("\\") {
                return self.expect("\"", "close the string with \"").map(|()| Some(text));
            }
            let advice = "unknown escape; write a backslash as \\\\, or use 'single quotes'";
            text.push(self.scanner.escape().ok_or(advice)?);
        }
    }

    fn expect(&mut self, symbol: &str, fix: &str) -> Result<(), String> {
        if self.scanner.eat(symbol) {
            return Ok(());
        }
        Err(format!("unexpected {}; {fix}", self.found()))
    }

    fn found(&self) -> String {
        match self.scanner.rest().split(['\r', '\n']).next() {
            Some("") | None => "end of line".to_string(),
            Some(rest) => brief(rest),
        }
    }

    fn skip_spaces(&mut self) {
        self.scanner.take_while(|c| c.is_whitespace() && !"\r\n".contains(c));
    }

    /// Passes blank lines and comments. False at the end of the text.
    fn skip_to_content(&mut self) -> bool {
        loop {
            self.skip_spaces();
            if self.scanner.eat("#") {
                self.scanner.take_while(|c| !"\r\n".contains(c));
            }
            if !["\r\n", "\n", "\r"].iter().any(|end| self.scanner.eat(end)) {
                return !self.scanner.rest().is_empty();
            }
            self.line += 1;
        }
    }
}

fn brief(text: &str) -> String {
    format!("\"{}\"", text.chars().take(40).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::Random;

    const SAMPLE: &str = "\u{feff}# note\r\nTitle = \"a \\\"b\\\" \\u00e9 # c\" # d\r\n\r\npath = 'C:\\x'\n\
        limit=1_000.5\ntiny = 1e-6\non = true\n[ languages . \"c++\" ]\nrun = [\n 'a', # e\n \"b\",\n]\n";

    #[test]
    fn every_supported_form_is_read() {
        let entries = parse(SAMPLE).unwrap();
        let found: Vec<_> =
            entries.into_iter().map(|it| (it.path.join("."), it.value, it.line)).collect();
        assert_eq!(
            found,
            [
                ("title".into(), Value::Text("a \"b\" é # c".into()), 2),
                ("path".into(), Value::Text("C:\\x".into()), 4),
                ("limit".into(), Value::Number(1000.5), 5),
                ("tiny".into(), Value::Number(0.000001), 6),
                ("on".into(), Value::Flag(true), 7),
                ("languages.c++.run".into(), Value::List(vec!["a".into(), "b".into()]), 9),
            ]
        );
    }

    #[test]
    fn setting_a_key_keeps_the_rest() {
        for (text, changed) in [
            ("", "a = 2\n"),
            ("# x\r\nA = 1 # y\r\n", "# x\r\nA = 2 # y\r\n"),
            ("b = [\n'x']\n[t]\na = 1", "b = [\n'x']\na = 2\n[t]\na = 1"),
            ("b = 1", "b = 1\na = 2\n"),
        ] {
            assert_eq!(with_key(text, "a", "2").unwrap(), changed);
        }
    }

    #[test]
    fn the_tables_of_an_array_are_numbered() {
        let entries = parse("[[a]]\nN = 1_0 # c\n[[b]]\nn = 2\n[[a]]\nn = 3").unwrap();
        let paths: Vec<_> = entries.iter().map(|entry| entry.path.join(".")).collect();
        assert_eq!(paths, ["a.0.n", "b.0.n", "a.1.n"]);
        assert_eq!(entries[0].typed, ("N".into(), "1_0".into()));
    }

    #[test]
    fn a_mistake_gets_its_line_and_its_fix() {
        for (text, line, fix) in [
            ("a = 1\na = 2", 2, "already set on line 1"),
            ("\n\na = lines", 3, "as in \"lines\""),
            ("a = 2s", 1, "no unit"),
            ("a = 1,5", 1, "like 2 or 0.5"),
            ("a = nan", 1, "needs quotes"),
            ("a: 1", 1, "key = value"),
            ("a =", 1, "missing"),
            ("a = \"x\nb = 1", 1, "close the string"),
            ("a = \"C:\\x\"", 1, "single quotes"),
            ("a = “x”", 1, "curly"),
            ("a = \"\"\"x\"\"\"", 1, "several lines"),
            ("a = {b = 1}", 1, "inline tables"),
            ("a = [\n1]", 2, "quoted strings"),
            ("a = ['x' 'y']", 1, "comma"),
            ("a = 'x' y", 1, "comment"),
            ("[a", 1, "with ]"),
        ] {
            let mistake = parse(text).unwrap_err();
            assert!(mistake.line == line && mistake.message.contains(fix), "{text}: {mistake:?}");
        }
    }

    #[test]
    fn a_mutated_file_is_read_or_refused_on_one_of_its_lines() {
        let mut random = Random(1);
        for _ in 0..20_000 {
            let text = String::from_utf8_lossy(&random.mutate(SAMPLE.as_bytes())).into_owned();
            if let Err(mistake) = parse(&text) {
                assert!(mistake.line <= 1 + text.matches(['\r', '\n']).count(), "{text:?}");
            }
        }
    }

    #[test]
    fn any_quoted_text_reads_back() {
        let mut random = Random(2);
        for _ in 0..2_000 {
            let text = String::from_utf8_lossy(&random.bytes(20)).into_owned();
            assert_eq!(
                parse(&format!("a = {}", quote(&text))).unwrap()[0].value,
                Value::Text(text)
            );
        }
    }
}
