//! Reads an input by its shape. This checks it and, if asked, keeps it as a document.

mod graph;
mod rows;
mod tokens;

use std::fmt;

use super::document::{Node, Value};
use super::expression::{Expression, Scope};
use super::hash::QuickSet;
use super::syntax::{Amount, Field, Kind, Part, Range, Rules, MOST_TOTALS};
use super::word::{occurrences, Word};
use super::{number, Shape};
use crate::support::words::count;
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
    keeps: bool,
    /// How many rows have held no token at all.
    empty_rows: usize,
}

pub fn check(shape: &Shape, input: &[u8]) -> Result<(), Misfit> {
    read(shape, input, false).map(drop)
}

pub fn document(shape: &Shape, input: &[u8]) -> Result<Vec<Node>, Misfit> {
    read(shape, input, true)
}

fn read(shape: &Shape, input: &[u8], keeps: bool) -> Result<Vec<Node>, Misfit> {
    let mut reader = Reader {
        tokens: Tokens::new(input),
        scope: Scope::new(shape.slots),
        totals: [0; MOST_TOTALS],
        keeps,
        empty_rows: 0,
    };
    reader.whole_input(&shape.parts).map_err(|fault| {
        let line = 1 + occurrences(b'\n', &input[..fault.at]) as usize;
        Misfit { line, cause: fault.cause }
    })
}

impl<'i> Reader<'i> {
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
            if !self.keeps && self.skips_plain(part) {
                continue;
            }
            let node = match part {
                Part::Field(field) => self.field(field)?,
                Part::Block(block) => Node::Block(self.block(block)?),
                Part::Literal(text) => self.literal(text)?,
                Part::LineEnd => self.line_end()?,
            };
            if self.keeps {
                nodes.push(node);
            }
        }
        Ok(nodes)
    }

    /// The fast way over the commonest parts. If the result is false, nothing has been read, and the
    /// general way decides.
    #[inline]
    fn skips_plain(&mut self, part: &Part) -> bool {
        match part {
            Part::Field(field) => field.length.is_none() && self.skips_integer(field),
            Part::LineEnd => self.tokens.end_line(),
            Part::Literal(_) | Part::Block(_) => false,
        }
    }

    #[inline(always)]
    fn skips_integer(&mut self, field: &Field) -> bool {
        let Some(range @ Range { decimals: 0, .. }) = field.range() else { return false };
        let mut tokens = self.tokens;
        let (Some(number), Some(bounds)) = (tokens.short_integer(), range.bounds(&self.scope))
        else {
            return false;
        };
        self.scope.values[field.slot] = number.into();
        let is_right = bounds.contains(number.into())
            && field.terms.is_empty()
            && field.conditions.iter().all(|condition| condition.holds(&self.scope));
        if is_right {
            self.tokens = tokens;
        }
        is_right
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

    fn field(&mut self, field: &Field) -> Read<Node> {
        self.begin_totals(&field.rules);
        let node = match &field.length {
            None => Node::Single(self.value(field)?),
            Some(length) => Node::Array(self.array(field, length)?),
        };
        self.check_totals(&field.rules)?;
        Ok(node)
    }

    fn array(&mut self, field: &Field, length: &Expression) -> Read<Vec<Value>> {
        let length = self.count(length)?;
        let outer_position = self.scope.position;
        let keeps = self.keeps || field.rules.compares();
        let mut values = Vec::new();
        for position in 1..=length {
            self.scope.position = position;
            if !keeps && self.skips_integer(field) {
                continue;
            }
            let value = self.value(field)?;
            if keeps {
                values.push(value);
            }
        }
        self.scope.position = outer_position;

        let name = &field.name;
        if field.rules.sorted.is_some() {
            if let Some(index) = values.windows(2).position(|pair| pair[0] > pair[1]) {
                return self.fail(format!("{name} is not sorted at {name}[{}]", index + 2));
            }
        }
        if !field.rules.distinct.is_empty() {
            if let Some(index) = first_repeat(&values) {
                return self.fail(format!("{name}[{}] repeats an earlier value", index + 1));
            }
        }
        Ok(values)
    }

    fn count(&self, count: &Expression) -> Read<i128> {
        match count.value(&self.scope) {
            Some(count @ 0..) => Ok(count),
            Some(count) => self.fail(format!("a count comes to {count}")),
            None => self.fail("a count cannot be worked out".to_string()),
        }
    }

    #[inline]
    fn value(&mut self, field: &Field) -> Read<Value> {
        let value = match &field.kind {
            Kind::Number(range) => Value::Number(self.number(field, range)?),
            Kind::Word(word) => Value::Word(self.word(field, word)?.to_vec()),
        };
        self.scope.values[field.slot] = value.magnitude();
        for condition in &field.conditions {
            if !condition.holds(&self.scope) {
                return self.fail(format!(
                    "{} does not hold at {}",
                    condition.text,
                    self.label(field)
                ));
            }
        }
        for term in &field.terms {
            let amount = match (&term.amount, &value) {
                (Amount::Number(summed), _) => summed.value(&self.scope),
                (Amount::Letter(letter), Value::Word(word)) => Some(occurrences(*letter, word)),
                (Amount::Letter(_), Value::Number(_)) => Some(0),
            };
            match amount.and_then(|amount| self.totals[term.total].checked_add(amount)) {
                Some(total) => self.totals[term.total] = total,
                None => return self.fail("a sum cannot be worked out".to_string()),
            }
        }
        Ok(value)
    }

    #[inline]
    fn number(&mut self, field: &Field, range: &Range) -> Read<i128> {
        let token = self.tokens.next();
        match (number::parse(token, range.decimals), range.bounds(&self.scope)) {
            (Some(number), Some(bounds)) if bounds.contains(number) => Ok(number),
            _ => self.fail(self.describe_wrong_number(field, range, token)),
        }
    }

    #[cold]
    fn describe_wrong_number(&self, field: &Field, range: &Range, token: &[u8]) -> String {
        let label = self.label(field);
        let Some(bounds) = range.bounds(&self.scope) else {
            return format!("the range of {label} cannot be worked out");
        };
        let low = number::to_string(bounds.low, range.decimals);
        let high = number::to_string(bounds.high, range.decimals);
        let mut wanted = format!("{low}..{high}");
        if range.decimals > 0 {
            wanted += &format!(" with at most {}", count(range.decimals as usize, "decimal"));
        }
        format!("expected {label} in {wanted}, found {}", self.found(token))
    }

    fn word(&mut self, field: &Field, word: &Word) -> Read<&'i [u8]> {
        // An empty word is no token, so it is taken only where the line has none left.
        if field.length.is_none() && self.tokens.is_at_line_end() && word.matches(b"", &self.scope)
        {
            return Ok(b"");
        }
        let token =
            if word.may_have_spaces() { self.tokens.rest_of_line() } else { self.tokens.next() };
        if token.is_empty() || !word.matches(token, &self.scope) {
            let label = self.label(field);
            return self.fail(format!(
                "expected {label} as {}, found {}",
                word.text,
                self.found(token)
            ));
        }
        Ok(token)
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

    /// `n`, or `a[3]` for the value of an array that is being read.
    fn label(&self, field: &Field) -> String {
        match field.length {
            Some(_) => format!("{}[{}]", field.name, self.scope.position),
            None => field.name.clone(),
        }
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

/// The index of the first item that equals an earlier one.
fn first_repeat<T: Eq + std::hash::Hash>(items: &[T]) -> Option<usize> {
    let mut seen = QuickSet::with_capacity_and_hasher(items.len(), Default::default());
    items.iter().position(|item| !seen.insert(item))
}

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)
    }
}
