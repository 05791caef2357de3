//! Reads an input by its shape. This checks it and, if asked, keeps it as a document.

mod field;
mod graph;
mod rows;
mod rules;
mod tokens;

use std::fmt;

use super::document::Node;
use super::expression::{Expression, Scope};
use super::syntax::{Part, Rules, MOST_TOTALS};
use super::word::occurrences;
use super::Shape;
use tokens::{describe, Tokens};

/// Why an input does not fit a shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Misfit {
    pub line: usize,
    pub cause: String,
}

/// A [`Misfit`] whose line has not been counted yet.
struct Fault {
    /// The offset in the input.
    at: usize,
    cause: String,
}

/// The box keeps the result of each small step small.
type Read<T> = Result<T, Box<Fault>>;

struct Reader<'i> {
    tokens: Tokens<'i>,
    scope: Scope,
    totals: [i128; MOST_TOTALS],
    /// Whether what is read is kept as nodes.
    keeps_nodes: bool,
    /// How many rows have held no token at all.
    empty_rows: usize,
}

pub fn check(shape: &Shape, input: &[u8]) -> Result<(), Misfit> {
    read(shape, input, false).map(drop)
}

pub fn document(shape: &Shape, input: &[u8]) -> Result<Vec<Node>, Misfit> {
    read(shape, input, true)
}

fn read(shape: &Shape, input: &[u8], keeps_nodes: bool) -> Result<Vec<Node>, Misfit> {
    let mut reader = Reader {
        tokens: Tokens::new(input),
        scope: Scope::new(shape.slots),
        totals: [0; MOST_TOTALS],
        keeps_nodes,
        empty_rows: 0,
    };
    reader.whole_input(&shape.parts).map_err(|fault| {
        let line = 1 + occurrences(b'\n', &input[..fault.at]) as usize;
        Misfit { line, cause: fault.cause }
    })
}

impl Reader<'_> {
    fn whole_input(&mut self, parts: &[Part]) -> Read<Vec<Node>> {
        let nodes = self.body(parts)?;
        match self.tokens.next() {
            [] => Ok(nodes),
            extra => self.fail(format!("expected the end of the input, found {}", describe(extra))),
        }
    }

    fn body(&mut self, parts: &[Part]) -> Read<Vec<Node>> {
        let mut nodes = Vec::new();
        for part in parts {
            if !self.keeps_nodes && self.try_skip_plain(part) {
                continue;
            }
            let node = match part {
                Part::Field(field) => self.field(field)?,
                Part::Block(block) => Node::Block(self.block(block)?),
                Part::Literal(text) => self.literal(text)?,
                Part::LineEnd => self.line_end()?,
            };
            if self.keeps_nodes {
                nodes.push(node);
            }
        }
        Ok(nodes)
    }

    /// The fast way over the commonest parts. If the result is false, nothing has been read, and the
    /// general way decides.
    #[inline]
    fn try_skip_plain(&mut self, part: &Part) -> bool {
        match part {
            Part::Field(field) => !field.is_array() && self.try_skip_integer(field),
            Part::LineEnd => self.tokens.end_line(),
            Part::Literal(_) | Part::Block(_) => false,
        }
    }

    fn literal(&mut self, text: &str) -> Read<Node> {
        if !text.is_empty() {
            let token = self.tokens.next();
            if token != text.as_bytes() {
                return self.fail(format!("expected \"{text}\", found {}", self.found(token)));
            }
        }
        Ok(Node::Fixed)
    }

    fn line_end(&mut self) -> Read<Node> {
        if self.tokens.end_line() {
            return Ok(Node::Fixed);
        }
        let extra = self.tokens.next();
        self.fail(format!("expected the end of the line, found {}", describe(extra)))
    }

    fn count(&self, count: &Expression) -> Read<i128> {
        match count.value(&self.scope) {
            Some(count @ 0..) => Ok(count),
            Some(count) => self.fail(format!("a count comes to {count}")),
            None => self.fail("a count cannot be worked out".to_string()),
        }
    }

    fn begin_totals(&mut self, rules: &Rules) {
        for total in &rules.totals {
            self.totals[total.id] = 0;
        }
    }

    fn check_totals(&self, rules: &Rules) -> Read<()> {
        for total in &rules.totals {
            if !total.holds(self.totals[total.id], &self.scope) {
                return self.fail(format!("{} does not hold", total.text));
            }
        }
        Ok(())
    }

    fn found(&self, token: &[u8]) -> String {
        match token {
            [] if self.tokens.is_at_end() => "the end of the input".to_string(),
            [] => "the end of the line".to_string(),
            _ => describe(token),
        }
    }

    /// Blames the token that was read last.
    fn fail<T>(&self, cause: String) -> Read<T> {
        Err(Box::new(Fault { at: self.tokens.start_of_last, cause }))
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)
    }
}
