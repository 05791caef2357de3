//! Reads a value: a string, an array of strings, a number or a boolean.

use super::reader::{excerpt, TomlReader};
use super::Value;
use crate::support::formats::Parsed;

impl TomlReader<'_> {
    pub fn value(&mut self) -> Parsed<Value> {
        if self.is_at_string() {
            return self.string().map(Value::Text);
        }
        if self.scanner.eat("[") {
            return self.strings().map(Value::List);
        }
        let word = self.scanner.take_while(|c| !matches!(c, '#' | '\r' | '\n')).trim_end();
        number_or_flag(word).ok_or_else(|| self.mistake(why_not_a_value(word)))
    }

    /// Reads what follows the `[` of an array.
    fn strings(&mut self) -> Parsed<Vec<String>> {
        let mut items = Vec::new();
        self.skip_to_content();
        while !self.scanner.eat("]") {
            if !self.is_at_string() {
                let found = self.found();
                return Err(self.mistake(format!(
                    "an array holds quoted strings and ends with ], but found {found}"
                )));
            }
            items.push(self.string()?);
            self.skip_to_content();
            if self.scanner.peek() != Some(']') {
                self.expect(",", "put a comma between the strings, and ] after the last")?;
                self.skip_to_content();
            }
        }
        Ok(items)
    }

    pub fn is_at_string(&self) -> bool {
        self.scanner.rest().starts_with(['"', '\''])
    }

    pub fn string(&mut self) -> Parsed<String> {
        if self.scanner.eat("\"\"\"") || self.scanner.eat("'''") {
            let message = "strings of several lines are not supported; use one pair of quotes";
            return Err(self.mistake(message));
        }
        match self.scanner.next_char() {
            Some('\'') => self.single_quoted(),
            _ => self.double_quoted(),
        }
    }

    fn single_quoted(&mut self) -> Parsed<String> {
        let text = self.scanner.take_while(|c| !matches!(c, '\'' | '\r' | '\n'));
        self.expect("'", "close the string with '")?;
        Ok(text.to_string())
    }

    fn double_quoted(&mut self) -> Parsed<String> {
        let mut text = String::new();
        loop {
            text += self.scanner.take_while(|c| !matches!(c, '"' | '\\' | '\r' | '\n'));
            if !self.scanner.eat("\\") {
                break;
            }
            let Some(character) = self.scanner.escape() else {
                let message = r"unknown escape; write a backslash as \\, or use 'single quotes'";
                return Err(self.mistake(message));
            };
            text.push(character);
        }
        self.expect("\"", "close the string with \"")?;
        Ok(text)
    }
}

fn number_or_flag(word: &str) -> Option<Value> {
    if word.eq_ignore_ascii_case("true") {
        return Some(Value::Flag(true));
    }
    if word.eq_ignore_ascii_case("false") {
        return Some(Value::Flag(false));
    }
    match word.replace('_', "").parse::<f64>() {
        Ok(number) if number.is_finite() => Some(Value::Number(number)),
        _ => None,
    }
}

/// Guesses from its first character what an unquoted word was meant to be, and says how to fix it.
fn why_not_a_value(word: &str) -> String {
    match word.chars().next() {
        None => "the value is missing; write one after the =".to_string(),
        Some('{') => "inline tables are not supported; use a [table] line".to_string(),
        Some('“' | '‘') => "these are curly quotes; use straight ones: \"".to_string(),
        Some('0'..='9' | '+' | '-' | '.') => {
            format!("{} is not a number; write one like 2 or 0.5, with no unit", excerpt(word))
        }
        Some(_) => format!("text needs quotes, as in {}; a switch is true or false", excerpt(word)),
    }
}
