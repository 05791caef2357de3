//! Turns a shape's text into its tree. This file reads the lines and the blocks; the others read
//! what is in them.

mod arithmetic;
mod conditions;
mod cursor;
mod field;
mod implied;
mod names;
mod roles;
mod rules;
mod shared_limits;
#[cfg(test)]
mod tests;
mod totals;

use std::fmt;

use super::syntax::{Block, Part, Rules};
use super::{number, Shape};
use crate::support::words::nearest;
use arithmetic::Place;
use cursor::Cursor;
use names::Names;

/// The limits bound the parser's work and the depth of every walk of the tree.
const LONGEST_SHAPE: usize = 4096;
const DEEPEST_BLOCK: usize = 8;

/// What is wrong with a shape's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Counted in characters, from 1.
    pub column: usize,
    pub cause: String,
    pub fix: String,
}

type Parsed<T> = Result<T, Mistake>;

struct Parser<'t> {
    cursor: Cursor<'t>,
    names: Names,
    /// How many blocks are open.
    depth: usize,
    /// How many totals there have been.
    totals: usize,
}

pub fn shape(text: &str) -> Parsed<Shape> {
    let cursor = Cursor::new(text);
    if text.len() > LONGEST_SHAPE {
        let cause = format!("a shape has at most {LONGEST_SHAPE} bytes");
        return Err(cursor.mistake(cause, "write a generator for this problem"));
    }
    let mut parser = Parser { cursor, names: Names::default(), depth: 0, totals: 0 };
    let mut parts = parser.body()?;
    match parser.cursor.peek() {
        Some('|') => {
            let fix = "put the choices in a block: repeat 1 { … | … }";
            return Err(parser.cursor.mistake("| parts the bodies of a block", fix));
        }
        Some(_) => return Err(parser.cursor.mistake("this } closes no block", "remove it")),
        None => {}
    }
    roles::assign(&mut parts);
    implied::assign(&mut parts);
    shared_limits::assign(&mut parts, &[]);
    Ok(Shape { text: text.trim().to_string(), parts, slots: parser.names.slots() })
}

impl Parser<'_> {
    /// Reads lines, up to a `}`, a `|` or the end of the text.
    fn body(&mut self) -> Parsed<Vec<Part>> {
        let outer_names = self.names.enter_body();
        let mut parts = Vec::new();
        loop {
            self.cursor.skip_spaces();
            match self.cursor.peek() {
                None | Some('}' | '|') => break,
                Some(';' | '\n') => {
                    self.cursor.advance();
                    end_line(&mut parts);
                }
                Some(_) => self.item(&mut parts)?,
            }
        }
        if parts.is_empty() {
            let fix = "name a value and its range, such as n:1..100";
            return Err(self.cursor.mistake("nothing is described here", fix));
        }
        end_line(&mut parts);
        self.names.leave_body(outer_names);
        Ok(parts)
    }

    fn item(&mut self, parts: &mut Vec<Part>) -> Parsed<()> {
        let start = self.cursor.at;
        let word = self.cursor.peek_name();
        let after_word = self.cursor.rest()[word.len()..].chars().next();
        let earlier_parts = parts.len();

        if !word.is_empty() && matches!(after_word, Some(':' | '[' | ',')) {
            self.fields(parts)?;
        } else if word == "repeat" {
            end_line(parts);
            parts.push(Part::Block(Box::new(self.block()?)));
            return Ok(());
        } else if self.cursor.peek() == Some('"') {
            // Each word of the text is a token. An empty text gives one empty literal.
            let text = self.cursor.quoted()?;
            parts.extend(text.split(' ').map(|token| Part::Literal(token.to_string())));
        } else if !self.rule(parts)? {
            self.number_or_condition(parts)?;
        }
        for pair in parts[earlier_parts.saturating_sub(1)..].windows(2) {
            field::check_nothing_follows_spaces(&pair[0], &self.cursor, start)?;
        }
        self.cursor.expect_end_of_item()
    }

    fn number_or_condition(&mut self, parts: &mut Vec<Part>) -> Parsed<()> {
        let start = self.cursor.at;
        self.check_for_misspelt_keyword()?;
        let left = self.expression_after(parts, Place::Condition)?;
        if self.cursor.is_at_relation() {
            return self.conditions(left, start, parts);
        }
        let written = self.cursor.since(start);
        match left.constant() {
            // `0.50` and `007` stay as they are, and `1e9` is written out.
            Some(_) if written.chars().all(|letter| "-.0123456789".contains(letter)) => {
                parts.push(Part::Literal(written.to_string()));
            }
            Some(value) => parts.push(Part::Literal(number::to_string(value, left.decimals))),
            None => {
                let cause = format!("{written} is neither a new value nor a condition");
                let fix = "write a condition with no spaces, such as l<=r";
                return Err(self.cursor.mistake_at(start, cause, fix));
            }
        }
        Ok(())
    }

    fn check_for_misspelt_keyword(&self) -> Parsed<()> {
        let word = self.cursor.peek_name();
        let after_word = Cursor::new(&self.cursor.rest()[word.len()..]);
        let stands_alone = after_word.expect_end_of_item().is_ok();
        let meant = match word {
            "unique" | "perm" | "permutation" => Some("distinct"),
            "increasing" | "ascending" => Some("sorted"),
            _ => nearest(word, &rules::keywords()),
        };
        match meant {
            Some(meant) if stands_alone && self.names.find(word).is_none() => {
                let cause = format!("{word} is not known here");
                Err(self.cursor.mistake(cause, format!("did you mean {meant}?")))
            }
            _ => Ok(()),
        }
    }

    fn block(&mut self) -> Parsed<Block> {
        let start = self.cursor.at;
        if self.depth == DEEPEST_BLOCK {
            let cause = format!("blocks nest at most {DEEPEST_BLOCK} deep");
            return Err(self.cursor.mistake(cause, "write a generator for this problem"));
        }
        self.cursor.name();
        self.cursor.skip_spaces();
        let count = self.count()?;
        self.cursor.skip_white_space();
        self.cursor.expect("{", "write repeat n { … }, with no spaces in the count")?;

        self.depth += 1;
        let mut bodies = vec![self.body()?];
        while self.cursor.eat("|") {
            bodies.push(self.body()?);
        }
        self.depth -= 1;
        if !self.cursor.eat("}") {
            return Err(self.cursor.mistake_at(start, "this block is never closed", "add a }"));
        }
        Ok(Block { count, bodies, rules: Rules::default(), graph: None })
    }
}

/// Ends the current line, if one has been begun.
fn end_line(parts: &mut Vec<Part>) {
    if matches!(parts.last(), Some(Part::Field(_) | Part::Literal(_))) {
        parts.push(Part::LineEnd);
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "column {}: {}; {}", self.column, self.cause, self.fix)
    }
}
