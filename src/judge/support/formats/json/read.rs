//! Reads JSON, with a limit on nesting. Real documents nest four or five deep.

use super::{Json, Step};
use crate::support::formats::scanner::Scanner;
use crate::support::formats::{Mistake, DEEPEST};

pub fn document(text: &str) -> Result<Json, Mistake> {
    let mut reader = JsonReader { scanner: Scanner::new(text) };
    let result = reader.document();
    let scanner = reader.scanner;
    result
        .map_err(|cause| scanner.mistake(format!("not JSON at byte {}: {cause}", scanner.offset())))
}

/// The line on which a value starts. If the path leads nowhere, it is the line of the last value on
/// the way. A [`Json`] keeps no lines, so this reads the text again.
pub fn line_of(text: &str, path: &[Step]) -> usize {
    let mut reader = JsonReader { scanner: Scanner::new(text) };
    reader.skip_spaces();
    let mut line = reader.scanner.line();
    for &step in path {
        if reader.enter(step).is_err() {
            break;
        }
        reader.skip_spaces();
        line = reader.scanner.line();
    }
    line
}

struct JsonReader<'a> {
    scanner: Scanner<'a>,
}

impl JsonReader<'_> {
    fn document(&mut self) -> Result<Json, String> {
        let value = self.value(0)?;
        self.skip_spaces();
        if !self.scanner.is_at_end() {
            return Err("unexpected text after the end".to_string());
        }
        Ok(value)
    }

    /// Moves from the start of an array or an object to the start of one of its values.
    fn enter(&mut self, step: Step) -> Result<(), String> {
        match step {
            Step::Item(index) => {
                self.expect("[")?;
                for _ in 0..index {
                    self.value(0)?;
                    self.expect(",")?;
                }
            }
            Step::Field(name) => {
                self.expect("{")?;
                while self.string()? != name {
                    self.expect(":")?;
                    self.value(0)?;
                    self.expect(",")?;
                }
                self.expect(":")?;
            }
        }
        Ok(())
    }

    /// `depth` is the number of arrays and objects around the value.
    fn value(&mut self, depth: usize) -> Result<Json, String> {
        self.skip_spaces();
        match self.scanner.peek() {
            Some('[' | '{') if depth == DEEPEST => Err(format!("nested more than {DEEPEST} deep")),
            Some('[') => self.array(depth + 1),
            Some('{') => self.object(depth + 1),
            Some('"') => self.string().map(Json::Text),
            _ => self.word(),
        }
    }

    fn array(&mut self, depth: usize) -> Result<Json, String> {
        self.expect("[")?;
        let mut items = Vec::new();
        while !self.eat("]") {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(self.value(depth)?);
        }
        Ok(Json::Array(items))
    }

    fn object(&mut self, depth: usize) -> Result<Json, String> {
        self.expect("{")?;
        let mut fields = Vec::new();
        while !self.eat("}") {
            if !fields.is_empty() {
                self.expect(",")?;
            }
            let name = self.string()?;
            self.expect(":")?;
            fields.push((name, self.value(depth)?));
        }
        Ok(Json::Object(fields))
    }

    fn string(&mut self) -> Result<String, String> {
        self.expect("\"")?;
        let mut text = String::new();
        loop {
            text += self.scanner.take_while(|c| c >= ' ' && c != '"' && c != '\\');
            if self.scanner.eat("\"") {
                return Ok(text);
            }
            if !self.scanner.eat("\\") {
                return Err("a string is not closed".to_string());
            }
            text.push(self.scanner.escape().ok_or("a bad escape in a string")?);
        }
    }

    /// Reads `null`, `true`, `false` or a number.
    fn word(&mut self) -> Result<Json, String> {
        match self.scanner.take_while(|c| c.is_ascii_alphanumeric() || "+-.".contains(c)) {
            "null" => Ok(Json::Null),
            "true" => Ok(Json::Flag(true)),
            "false" => Ok(Json::Flag(false)),
            word => match word.parse::<f64>() {
                Ok(number) if number.is_finite() => Ok(Json::Number(number)),
                _ => Err("expected a value".to_string()),
            },
        }
    }

    /// Passes spaces, and then `symbol` if it comes next. Returns whether it did.
    fn eat(&mut self, symbol: &str) -> bool {
        self.skip_spaces();
        self.scanner.eat(symbol)
    }

    fn expect(&mut self, symbol: &str) -> Result<(), String> {
        if self.eat(symbol) {
            return Ok(());
        }
        Err(format!("expected {symbol}"))
    }

    fn skip_spaces(&mut self) {
        self.scanner.take_while(|c| matches!(c, ' ' | '\t' | '\r' | '\n'));
    }
}
