//! A place in a shape's text, and the smallest things that are read there.

use super::{Mistake, Parsed};
use crate::engine::shape::expression::Relation;

/// Each of two characters comes before the one that it begins with.
const RELATIONS: [(&str, Relation); 7] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("!=", Relation::Unequal),
    ("==", Relation::Equal),
    ("=", Relation::Equal),
    ("<", Relation::Less),
    (">", Relation::Greater),
];

pub struct Cursor<'t> {
    text: &'t str,
    /// The offset in bytes.
    pub at: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str) -> Cursor<'t> {
        Cursor { text, at: 0 }
    }

    pub fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    pub fn since(&self, start: usize) -> &'t str {
        &self.text[start..self.at]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn advance(&mut self) -> Option<char> {
        let character = self.peek()?;
        self.at += character.len_utf8();
        Some(character)
    }

    pub fn eat(&mut self, wanted: &str) -> bool {
        let is_there = self.rest().starts_with(wanted);
        if is_there {
            self.at += wanted.len();
        }
        is_there
    }

    pub fn expect(&mut self, wanted: &str, fix: &str) -> Parsed<()> {
        if self.eat(wanted) {
            return Ok(());
        }
        Err(self.mistake(format!("expected {wanted}, found {}", self.describe_next()), fix))
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'t str {
        let start = self.at;
        while self.peek().is_some_and(&is_wanted) {
            self.advance();
        }
        self.since(start)
    }

    /// Stops at a line break, which ends a line as `;` does.
    pub fn skip_spaces(&mut self) {
        self.take_while(|character| character.is_whitespace() && character != '\n');
    }

    pub fn skip_white_space(&mut self) {
        self.take_while(char::is_whitespace);
    }

    /// The name that begins here. It is empty if none does.
    pub fn name(&mut self) -> &'t str {
        if self.peek().is_some_and(|first| first.is_ascii_digit()) {
            return "";
        }
        self.take_while(|character| character.is_ascii_alphanumeric() || character == '_')
    }

    pub fn peek_name(&self) -> &'t str {
        Cursor::new(self.rest()).name()
    }

    pub fn relation(&mut self) -> Option<Relation> {
        let (_, relation) = RELATIONS.into_iter().find(|(symbol, _)| self.eat(symbol))?;
        Some(relation)
    }

    pub fn is_at_relation(&self) -> bool {
        Cursor::new(self.rest()).relation().is_some()
    }

    /// Reads `"text"`, in which `\` makes the next character stand for itself.
    pub fn quoted(&mut self) -> Parsed<String> {
        let start = self.at;
        self.expect("\"", "put the text in double quotes")?;
        let mut text = String::new();
        while !self.eat("\"") {
            self.eat("\\");
            match self.advance() {
                Some(character) if !character.is_control() => text.push(character),
                _ => return Err(self.mistake_at(start, "this text is never closed", "add a \"")),
            }
        }
        Ok(text)
    }

    pub fn expect_end_of_item(&self) -> Parsed<()> {
        let Some(next) = self.peek() else { return Ok(()) };
        if next.is_whitespace() || matches!(next, ';' | '}' | '|') {
            return Ok(());
        }
        let is_before_digit =
            self.rest()[next.len_utf8()..].starts_with(|after: char| after.is_ascii_digit());
        let fix = match next {
            ',' | '_' | '\'' if is_before_digit => "write a large number as 2e5 or 200000",
            ',' => "part the values of a line with spaces, and lines with ;",
            '+' | '*' => "give a word's length in braces, as in [a-z]{1..100}",
            '<' => "write a power with ^, as in 2^30, and put a space before a condition",
            _ if next.is_ascii_alphabetic() => "write a product with *, as in 2*n",
            _ => "put a space before the next value, or ; before the next line",
        };
        Err(self.mistake(format!("{} cannot come here", self.describe_next()), fix))
    }

    pub fn describe_next(&self) -> String {
        match self.peek() {
            None => "the end".to_string(),
            Some(next) if next.is_whitespace() => "a space".to_string(),
            Some(next) => format!("\"{next}\""),
        }
    }

    pub fn mistake(&self, cause: impl Into<String>, fix: impl Into<String>) -> Mistake {
        self.mistake_at(self.at, cause, fix)
    }

    pub fn mistake_at(
        &self,
        at: usize,
        cause: impl Into<String>,
        fix: impl Into<String>,
    ) -> Mistake {
        Mistake {
            column: self.text[..at].chars().count() + 1,
            cause: cause.into(),
            fix: fix.into(),
        }
    }
}
