//! JSON values, written compactly and read with a limit on nesting.

use std::fmt::{self, Write};

use super::scanner::Scanner;

/// Keeps the reader's recursion shallow. Real documents nest four or five deep.
use super::DEEPEST;

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Json, String> {
        let mut scanner = Scanner::new(text);
        let value = read_value(&mut scanner, DEEPEST).and_then(|value| {
            skip_spaces(&mut scanner);
            scanner.rest().is_empty().then_some(value).ok_or("unexpected text after the end".into())
        });
        value.map_err(|problem| format!("not JSON at byte {}: {problem}", scanner.offset()))
    }

    pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Json)>) -> Json {
        Json::Object(fields.into_iter().map(|(name, value)| (name.to_string(), value)).collect())
    }

    /// The field of that name, or `Null`.
    pub fn get(&self, name: &str) -> &Json {
        let Json::Object(fields) = self else { return &Json::Null };
        fields.iter().find(|(key, _)| key == name).map_or(&Json::Null, |(_, value)| value)
    }

    /// None, unless it is an array.
    pub fn items(&self) -> &[Json] {
        let Json::Array(items) = self else { return &[] };
        items
    }

    pub fn text(&self) -> Option<&str> {
        let Json::Text(text) = self else { return None };
        Some(text)
    }

    pub fn number(&self) -> Option<f64> {
        let Json::Number(number) = self else { return None };
        Some(*number)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Json {
        Json::Text(text.to_string())
    }
}

impl From<String> for Json {
    fn from(text: String) -> Json {
        Json::Text(text)
    }
}

impl From<f64> for Json {
    fn from(number: f64) -> Json {
        Json::Number(number)
    }
}

impl From<usize> for Json {
    fn from(number: usize) -> Json {
        Json::Number(number as f64)
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Json {
        value.map_or(Json::Null, Into::into)
    }
}

impl FromIterator<Json> for Json {
    fn from_iter<I: IntoIterator<Item = Json>>(items: I) -> Json {
        Json::Array(items.into_iter().collect())
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { ", " };
        match self {
            Json::Flag(flag) => write!(f, "{flag}"),
            Json::Number(number) if number.is_finite() => write!(f, "{number}"),
            Json::Null | Json::Number(_) => f.write_str("null"),
            Json::Text(text) => write_string(f, text),
            Json::Array(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_char(']')
            }
            Json::Object(fields) => {
                f.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    f.write_str(comma(index))?;
                    write_string(f, name)?;
                    write!(f, ": {value}")?;
                }
                f.write_char('}')
            }
        }
    }
}

fn write_string(f: &mut fmt::Formatter, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for c in text.chars() {
        match c {
            '"' | '\\' => write!(f, "\\{c}")?,
            '\n' => f.write_str("\\n")?,
            _ if c.is_control() => write!(f, "\\u{:04x}", u32::from(c))?,
            _ => f.write_char(c)?,
        }
    }
    f.write_char('"')
}

fn read_value(scanner: &mut Scanner, depth: usize) -> Result<Json, String> {
    skip_spaces(scanner);
    if scanner.rest().starts_with('"') {
        return read_string(scanner).map(Json::Text);
    }
    if scanner.rest().starts_with(['[', '{']) && depth == 0 {
        return Err(format!("nested more than {DEEPEST} deep"));
    }
    if scanner.eat("[") {
        return read_items(scanner, "]", |scanner| read_value(scanner, depth - 1)).map(Json::Array);
    }
    if scanner.eat("{") {
        let field = |scanner: &mut Scanner| {
            let name = read_string(scanner)?;
            expect(scanner, ":")?;
            Ok((name, read_value(scanner, depth - 1)?))
        };
        return read_items(scanner, "}", field).map(Json::Object);
    }
    match scanner.take_while(|c| c.is_ascii_alphanumeric() || "+-.".contains(c)) {
        "null" => Ok(Json::Null),
        "true" => Ok(Json::Flag(true)),
        "false" => Ok(Json::Flag(false)),
        word => {
            let number = word.parse().ok().filter(|number: &f64| number.is_finite());
            number.map(Json::Number).ok_or("expected a value".into())
        }
    }
}

fn read_items<T>(
    scanner: &mut Scanner,
    close: &str,
    read_item: impl Fn(&mut Scanner) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    let mut items = Vec::new();
    loop {
        skip_spaces(scanner);
        if scanner.eat(close) {
            return Ok(items);
        }
        if !items.is_empty() {
            expect(scanner, ",")?;
        }
        items.push(read_item(scanner)?);
    }
}

fn read_string(scanner: &mut Scanner) -> Result<String, String> {
    expect(scanner, "\"")?;
    let mut text = String::new();
    loop {
        text += scanner.take_while(|c| c >= ' ' && c != '"' && c != '\\');
        if scanner.eat("\"") {
            return Ok(text);
        }
        let escaped =
            scanner.eat("\\").then(|| scanner.escape()).ok_or("a string is not closed")?;
        text.push(escaped.ok_or("a bad escape in a string")?);
    }
}

fn expect(scanner: &mut Scanner, symbol: &str) -> Result<(), String> {
    skip_spaces(scanner);
    scanner.eat(symbol).then_some(()).ok_or_else(|| format!("expected {symbol}"))
}

fn skip_spaces(scanner: &mut Scanner) {
    scanner.take_while(|c| " \t\r\n".contains(c));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::Random;

    const SAMPLE: &str =
        r#"{"a": [1, -2.5e1, true, null], "별\n": "\ud83d\ude00\u001b\/\"", "c": {}}"#;

    #[test]
    fn a_document_is_read_and_written() {
        let written = r#"{"a": [1, -25, true, null], "별\n": "😀\u001b/\"", "c": {}}"#;
        assert_eq!(Json::parse(SAMPLE).unwrap().to_string(), written);
    }

    #[test]
    fn broken_documents_are_refused() {
        for text in
            ["", "[1,]", "[1 2]", "{1: 2}", "\"a", "\"\n\"", "\"\\ud83d\"", "1e999", "nan", "{} x"]
        {
            assert!(Json::parse(text).is_err(), "{text}");
        }
        assert!(Json::parse(&"[".repeat(1 << 20)).unwrap_err().contains("more than 32 deep"));
        assert!(Json::parse(&("[".repeat(32) + &"]".repeat(32))).is_ok());
    }

    #[test]
    fn any_bytes_make_a_valid_string() {
        let mut random = Random(3);
        for _ in 0..5_000 {
            let value = Json::from(&*String::from_utf8_lossy(&random.bytes(30)));
            let written = value.to_string();
            assert!(!written.contains(char::is_control));
            assert_eq!(Json::parse(&written), Ok(value));
        }
    }

    #[test]
    fn a_mutated_document_is_refused_or_survives_being_written_again() {
        let mut random = Random(4);
        for _ in 0..20_000 {
            if let Ok(value) =
                Json::parse(&String::from_utf8_lossy(&random.mutate(SAMPLE.as_bytes())))
            {
                assert_eq!(Json::parse(&value.to_string()), Ok(value));
            }
        }
    }
}
