//! Reads a field: one value or an array of them, each within its range and its conditions.

use super::rules::first_repeat;
use super::{Read, Reader};
use crate::engine::shape::document::{Node, Value};
use crate::engine::shape::expression::Expression;
use crate::engine::shape::number;
use crate::engine::shape::range::Range;
use crate::engine::shape::syntax::{Amount, Field, Kind};
use crate::engine::shape::word::{occurrences, Word};
use crate::support::words::count;

impl<'i> Reader<'i> {
    pub(super) fn field(&mut self, field: &Field) -> Read<Node> {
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
        let keeps_nodes = self.keeps_nodes || field.rules.compares();
        let mut values = Vec::new();
        for position in 1..=length {
            self.scope.position = position;
            if !keeps_nodes && self.try_skip_integer(field) {
                continue;
            }
            let value = self.value(field)?;
            if keeps_nodes {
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

    /// The fast way over an integer. If the result is false, nothing has been read.
    #[inline(always)]
    pub(super) fn try_skip_integer(&mut self, field: &Field) -> bool {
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
        if !field.is_array() && self.tokens.is_at_line_end() && word.matches(b"", &self.scope) {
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

    /// `n`, or `a[3]` for the value of an array that is being read.
    fn label(&self, field: &Field) -> String {
        match field.length {
            Some(_) => format!("{}[{}]", field.name, self.scope.position),
            None => field.name.clone(),
        }
    }
}
