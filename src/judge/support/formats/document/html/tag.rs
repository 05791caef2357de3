//! Reads one tag, such as `<img src="a.png">` or `</b>`.

use super::entities;
use crate::support::formats::scanner::Scanner;

pub struct Tag {
    /// In lower case.
    pub name: String,
    pub is_closing: bool,
    /// Whether it ends with `/>`.
    pub is_empty: bool,
    /// Each name is in lower case. The value is `None` if there is no `=`.
    attributes: Vec<(String, Option<String>)>,
}

impl Tag {
    /// The tag that a text starts with, and its length.
    ///
    /// A second `<` ends the attempt, even inside quotes. So the failed attempts in a text never
    /// read the same part twice.
    pub fn at_start(text: &str) -> Option<(Tag, usize)> {
        let mut scanner = Scanner::new(text);
        if !scanner.eat("<") {
            return None;
        }
        let is_closing = scanner.eat("/");
        let name = scanner.take_while(|c| c.is_ascii_alphanumeric() || c == ':' || c == '-');
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        if !scanner.rest().starts_with(|c: char| c.is_whitespace() || c == '/' || c == '>') {
            return None;
        }
        let mut attributes = Vec::new();
        loop {
            let gap = scanner.take_while(|c| c.is_whitespace() || c == '/');
            if scanner.eat(">") {
                let name = name.to_ascii_lowercase();
                let tag = Tag { name, is_closing, is_empty: gap.ends_with('/'), attributes };
                return Some((tag, scanner.offset()));
            }
            attributes.push(attribute(&mut scanner)?);
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(other, _)| other == name)?;
        value.as_deref()
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes.iter().any(|(other, _)| other == name)
    }

    /// The value of a property in the `style` attribute, in lower case.
    pub fn style(&self, property: &str) -> Option<String> {
        let mut declarations =
            self.attribute("style")?.rsplit(';').filter_map(|text| text.split_once(':'));
        let (_, value) =
            declarations.find(|(name, _)| name.trim().eq_ignore_ascii_case(property))?;
        Some(value.to_ascii_lowercase().replace("!important", "").trim().to_string())
    }

    /// The whole number that an attribute holds, with or without `px`.
    pub fn number(&self, name: &str) -> Option<u16> {
        self.attribute(name)?.trim().trim_end_matches("px").parse().ok()
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.attribute("class").unwrap_or_default().split_whitespace()
    }

    /// Whether an attribute has no value, as in the text `a<b and c>d`. `hidden` needs none.
    pub fn has_bare_word(&self) -> bool {
        self.attributes.iter().any(|(name, value)| value.is_none() && name != "hidden")
    }
}

fn attribute(scanner: &mut Scanner) -> Option<(String, Option<String>)> {
    let name = scanner.take_while(|c| !c.is_whitespace() && !"<>=/".contains(c));
    if name.is_empty() {
        return None;
    }
    let name = name.to_ascii_lowercase();
    scanner.take_while(char::is_whitespace);
    if !scanner.eat("=") {
        return Some((name, None));
    }
    scanner.take_while(char::is_whitespace);
    let value = match scanner.peek()? {
        quote @ ('"' | '\'') => {
            scanner.next_char();
            let value = scanner.take_while(|c| c != quote && c != '<');
            if scanner.next_char()? != quote {
                return None;
            }
            value
        }
        _ => scanner.take_while(|c| !c.is_whitespace() && c != '<' && c != '>'),
    };
    Some((name, Some(entities::decoded(value))))
}
