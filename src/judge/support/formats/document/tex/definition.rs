//! A macro that the statement defines, in LaTeX's way or in TeX's.

use super::syntax;
use crate::support::formats::scanner::Scanner;

#[derive(Clone, Default)]
pub struct Definition {
    parameters: usize,
    /// If there is one, the first argument is optional.
    default: Option<String>,
    pub body: String,
}

impl Definition {
    pub fn constant(body: String) -> Definition {
        Definition { body, ..Definition::default() }
    }

    /// Reads what follows the name in `\newcommand{\pair}[2][x]{(#1, #2)}`.
    pub fn read_latex(scanner: &mut Scanner) -> Definition {
        let count = syntax::option(scanner).and_then(|count| count.trim().parse().ok());
        let default = syntax::option(scanner).map(String::from);
        let body = syntax::argument(scanner).to_string();
        Definition { parameters: count.unwrap_or(0).min(9), default, body }
    }

    /// Reads what follows the name in `\def\pair#1#2{(#1, #2)}`. `None` if other text stands
    /// between the parameters.
    pub fn read_tex(scanner: &mut Scanner) -> Option<Definition> {
        let pattern = scanner.take_while(|c| c != '{').trim();
        let body = syntax::argument(scanner).to_string();
        if !"#1#2#3#4#5#6#7#8#9".starts_with(pattern) {
            return None;
        }
        Some(Definition { parameters: pattern.len() / 2, default: None, body })
    }

    /// Takes the arguments off the scanner, and puts them into the body. `None` if the result would
    /// be longer than `longest`.
    pub fn apply(&self, scanner: &mut Scanner, longest: usize) -> Option<String> {
        let mut arguments = Vec::new();
        if let Some(default) = &self.default {
            arguments.push(syntax::option(scanner).unwrap_or(default));
        }
        while arguments.len() < self.parameters {
            arguments.push(syntax::argument(scanner));
        }
        if self.body.len() > longest {
            return None;
        }
        let mut text = String::new();
        let mut body = Scanner::new(&self.body);
        while !body.is_at_end() {
            append(&mut text, body.take_while(|c| c != '#' && c != '\\'));
            let start = body.offset();
            match (body.next_char(), body.next_char()) {
                (Some('#'), Some('#')) => text.push('#'),
                (Some('#'), Some(digit @ '1'..='9')) => {
                    let index = digit as usize - '1' as usize;
                    append(&mut text, arguments.get(index).unwrap_or(&""));
                }
                (Some('\\'), _) => {
                    body.take_while(|c| c.is_ascii_alphabetic());
                    text += body.since(start);
                }
                _ => text += body.since(start),
            }
            if text.len() > longest {
                return None;
            }
        }
        Some(text)
    }
}

/// Joins two texts, with a space where `\le` and `n` would otherwise become `\len`.
pub fn append(text: &mut String, more: &str) {
    const LONGEST_NAME: usize = 40;
    if more.starts_with(|c: char| c.is_ascii_alphabetic()) {
        let mut ending = text.bytes().rev().take(LONGEST_NAME);
        let ends_in_letter = ending.next().is_some_and(|byte| byte.is_ascii_alphabetic());
        if ends_in_letter && ending.find(|byte| !byte.is_ascii_alphabetic()) == Some(b'\\') {
            text.push(' ');
        }
    }
    *text += more;
}
