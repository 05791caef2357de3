//! Reads a formula into a tree, by recursive descent. Each step gives `None` for what TeX would
//! refuse and for what we do not know, and then the whole formula is unread.

mod accents;
mod commands;
mod delimiters;
mod operators;
mod scripts;
mod spaces;
mod tables;
mod text;
mod tokens;

use std::mem;

use super::font::Font;
use super::symbols;
use super::tree::{Class, Fraction, FractionKind, Layout, Node, Table};
use crate::support::formats::DEEPEST;
use tokens::Token::{self, Character, Command};
use tokens::Tokens;

/// The most bytes that a formula may have.
const LONGEST: usize = 20_000;

pub fn formula(source: &str) -> Option<Vec<Node>> {
    let has_control_character = source.contains(|c: char| c.is_control() && !c.is_whitespace());
    if source.len() > LONGEST || has_control_character {
        return None;
    }
    let mut reader = Reader {
        tokens: Tokens::new(source),
        font: Font::Math,
        depth: 0,
        line_breaks: 0,
        is_in_brackets: false,
    };
    let mut lines = reader.rows(Table::new(Layout::Gathered))?;
    // Outside an environment `&` is a mistake. It may stand for the bitwise and.
    let has_columns = lines.rows.iter().any(|cells| cells.len() > 1);
    if has_columns || reader.tokens.peek().is_some() {
        return None;
    }
    if lines.rows.len() > 1 {
        return Some(vec![Node::Table(Box::new(lines))]);
    }
    match lines.rows.pop()?.pop()? {
        Node::Group(nodes) => Some(nodes),
        node => Some(vec![node]),
    }
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    font: Font,
    /// How many groups and arguments are open.
    depth: usize,
    /// How many `\\` have been read, in all tables together.
    line_breaks: usize,
    /// Whether `]` ends the current list, as it does in `\sqrt[3]`.
    is_in_brackets: bool,
}

impl Reader<'_> {
    /// Takes a step one level deeper. A change of font lasts to the end of the step.
    fn nested<T>(&mut self, step: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.depth == DEEPEST {
            return None;
        }
        let font = self.font;
        self.depth += 1;
        let result = step(self);
        self.depth -= 1;
        self.font = font;
        result
    }

    /// Reads up to what ends a group or a cell. One `\over` or `\choose` may cut the list in two.
    fn list(&mut self) -> Option<Vec<Node>> {
        self.nested(|reader| {
            let first = reader.atoms()?;
            let Some(kind) = reader.tokens.peek().and_then(infix_fraction) else {
                return Some(first);
            };
            reader.tokens.next();
            let numerator = Node::Group(first);
            let denominator = Node::Group(reader.atoms()?);
            Some(vec![Node::Fraction(Box::new(Fraction { numerator, denominator, kind }))])
        })
    }

    fn atoms(&mut self) -> Option<Vec<Node>> {
        let mut nodes = Vec::new();
        loop {
            if self.tokens.skip_blanks() {
                nodes.push(Node::Blank);
            }
            let Some(token) = self.tokens.peek() else { return Some(nodes) };
            if self.ends_list(token) {
                return Some(nodes);
            }
            let base = match token {
                Character('^' | '_' | '\'') => Node::empty(),
                Character(first) if first.is_alphanumeric() => self.number_or_name(first),
                _ => self.atom()?,
            };
            nodes.push(self.with_scripts(base)?);
        }
    }

    fn ends_list(&self, token: Token) -> bool {
        match token {
            Character('}' | '&' | '$') | Command("\\" | "cr" | "newline") => true,
            Command("right" | "end" | ")") => true,
            Character(']') => self.is_in_brackets,
            _ => infix_fraction(token).is_some(),
        }
    }

    /// Reads one character, one group, or one command with its arguments.
    fn atom(&mut self) -> Option<Node> {
        match self.tokens.next()? {
            Command(command) => self.command(command),
            Character('{') => self.list_until(Character('}')).map(Node::Group),
            Character('~') => Some(Node::Space(spaces::BETWEEN_WORDS)),
            Character('}' | '&' | '$' | '#' | '%' | '^' | '_') => None,
            Character(sign) => Some(self.character(sign, symbols::class_of(sign))),
        }
    }

    /// Reads a list, and the token that closes it.
    fn list_until(&mut self, closing: Token) -> Option<Vec<Node>> {
        let was_in_brackets = mem::replace(&mut self.is_in_brackets, closing == Character(']'));
        let nodes = self.list()?;
        self.is_in_brackets = was_in_brackets;
        self.tokens.expect(closing)?;
        Some(nodes)
    }

    /// With no braces an argument is one token, so `\frac12` is a half.
    fn argument(&mut self) -> Option<Node> {
        self.tokens.skip_blanks();
        if self.tokens.peek() == Some(Character('{')) {
            return self.atom();
        }
        self.nested(Reader::atom)
    }

    fn argument_in(&mut self, font: Font) -> Option<Node> {
        let surrounding = mem::replace(&mut self.font, font);
        let argument = self.argument();
        self.font = surrounding;
        argument
    }

    /// Reads an argument in square brackets. The inner `None` means that there is none.
    fn optional_argument(&mut self) -> Option<Option<Node>> {
        self.tokens.skip_blanks();
        if !self.tokens.eat(Character('[')) {
            return Some(None);
        }
        Some(Some(Node::Group(self.list_until(Character(']'))?)))
    }

    /// Reads a whole number, a whole word of an upright font or script, or else one letter.
    fn number_or_name(&mut self, first: char) -> Node {
        if first.is_ascii_digit() {
            return self.number();
        }
        let word = if is_word_letter(first) {
            self.tokens.characters_while(is_word_letter)
        } else if self.font != Font::Math {
            self.tokens.characters_while(|c| c.is_ascii_alphabetic())
        } else {
            ""
        };
        if word.is_empty() {
            self.tokens.next();
            return self.character(first, Class::Ordinary);
        }
        self.name(word.to_string())
    }

    fn number(&mut self) -> Node {
        let mut number = self.tokens.characters_while(|c| c.is_ascii_digit()).to_string();
        if let [b'.', b'0'..=b'9', ..] = self.tokens.rest().as_bytes() {
            self.tokens.next();
            number.push('.');
            number += self.tokens.characters_while(|c| c.is_ascii_digit());
        }
        Node::Number(number, self.font)
    }

    fn character(&self, sign: char, class: Class) -> Node {
        // In a typewriter font, signs are the characters of a string, and keep their ASCII form.
        let is_literal = self.font == Font::Typewriter && sign.is_ascii();
        if sign.is_ascii_digit() {
            Node::Number(sign.to_string(), self.font)
        } else if sign.is_alphabetic() || is_literal {
            self.name(sign.to_string())
        } else if class == Class::Operator {
            operators::large(sign)
        } else {
            Node::Symbol(sign, class)
        }
    }

    fn name(&self, name: String) -> Node {
        let is_upright = name.starts_with(|c| is_word_letter(c) || ('Α'..='Ω').contains(&c));
        if is_upright && self.font == Font::Math {
            return Node::Name(name, Font::Roman);
        }
        Node::Name(name, self.font)
    }
}

/// Whether a letter is of a script that formulas have only in words, such as Korean or Cyrillic.
fn is_word_letter(letter: char) -> bool {
    let is_greek = ('\u{370}'..='\u{3ff}').contains(&letter);
    letter.is_alphabetic() && !letter.is_ascii() && !is_greek
}

fn infix_fraction(token: Token) -> Option<FractionKind> {
    match token {
        Command("over") => Some(FractionKind::Quotient),
        Command("choose") => Some(FractionKind::Binomial),
        Command("atop") => Some(FractionKind::Stack),
        _ => None,
    }
}
