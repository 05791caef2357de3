//! How an `enumerate` writes its numbers, from options such as `[label=(\roman*)]` or `[A)]`.

use super::{syntax, vocabulary};
use crate::support::formats::document::list::Numerals;
use crate::support::formats::scanner::Scanner;

const COUNTER_COMMANDS: [(&str, Numerals); 5] = [
    ("\\arabic*", Numerals::Arabic),
    ("\\alph*", Numerals::Letters),
    ("\\Alph*", Numerals::CapitalLetters),
    ("\\roman*", Numerals::Roman),
    ("\\Roman*", Numerals::CapitalRoman),
];

pub struct Label {
    before: String,
    /// `None` if every item has the same label.
    numerals: Option<Numerals>,
    after: String,
}

impl Label {
    /// LaTeX's own, for a list that is inside this many others.
    pub fn of_level(level: usize) -> Label {
        match level {
            0 => Label::new("", Numerals::Arabic, "."),
            1 => Label::new("(", Numerals::Letters, ")"),
            2 => Label::new("", Numerals::Roman, "."),
            _ => Label::new("", Numerals::CapitalLetters, "."),
        }
    }

    /// From a value such as `(\roman*)`.
    pub fn of_key(key: &str, options: &str) -> Option<Label> {
        let tex = syntax::value_of(key, options)?;
        for (command, numerals) in COUNTER_COMMANDS {
            if let Some((before, after)) = tex.split_once(command) {
                return Some(Label::new(before, numerals, after));
            }
        }
        Some(Label { before: without_fonts(tex), numerals: None, after: String::new() })
    }

    /// From a first option such as `A)` or `{Case} 1:`. What is in braces is never the number.
    pub fn of_example(options: &str) -> Option<Label> {
        let example = options.split(',').next()?.trim();
        // Such as `nosep` or `resume*`.
        let is_keyword = example.bytes().take_while(u8::is_ascii_lowercase).count() > 2;
        if example.contains('=') || is_keyword {
            return None;
        }
        let mut scanner = Scanner::new(example);
        loop {
            let before = scanner.since(0);
            let next = scanner.next_char()?;
            if let Some(numerals) = Numerals::starting_with(next) {
                return Some(Label::new(before, numerals, scanner.rest()));
            } else if next == '{' {
                syntax::until(&mut scanner, "}");
            } else if next == '\\' {
                syntax::command_name(&mut scanner);
            }
        }
    }

    fn new(before: &str, numerals: Numerals, after: &str) -> Label {
        Label {
            before: without_fonts(before),
            numerals: Some(numerals),
            after: without_fonts(after),
        }
    }

    pub fn numeral(&self, number: i32) -> String {
        self.numerals.map(|numerals| numerals.write(number)).unwrap_or_default()
    }

    pub fn text(&self, number: i32) -> String {
        format!("{}{}{}", self.before, self.numeral(number), self.after).trim().to_string()
    }
}

/// Any other command stays as it was written.
fn without_fonts(tex: &str) -> String {
    let mut text = String::new();
    let mut scanner = Scanner::new(tex);
    while let Some(next) = scanner.next_char() {
        match next {
            '{' | '}' | '$' => {}
            '~' | '\n' => text.push(' '),
            '\\' => {
                let name = syntax::command_name(&mut scanner);
                let mark = vocabulary::mark_of_argument(name).or(vocabulary::mark_of_group(name));
                if !name.starts_with(char::is_alphabetic) {
                    text += name;
                } else if mark.is_none() && !vocabulary::is_layout(name) {
                    text += &format!("\\{name}");
                }
            }
            _ => text.push(next),
        }
    }
    text
}
