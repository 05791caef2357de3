//! The fast way to write the commonest rows: lines of literals and of numbers whose ranges are the
//! same in every row, such as edges, points and queries. Their windows are chosen only once.

use super::graph::Edge;
use super::window::Window;
use super::Generator;
use crate::engine::shape::document::{end_line, write_token};
use crate::engine::shape::number;
use crate::engine::shape::range::Bounds;
use crate::engine::shape::syntax::{all_fields, Block, Field, Part, Role};

/// For fewer rows, choosing the windows first would gain nothing.
const FEWEST_ROWS: usize = 8;
/// A row that breaks a condition so often is left to the general way. `l<r` fails half of the time.
const PLAIN_ATTEMPTS: usize = 8;

pub enum PlainPart<'s> {
    Number { field: &'s Field, window: Window, decimals: u32 },
    Literal(&'s str),
    LineEnd,
}

pub type PlainBody<'s> = Vec<PlainPart<'s>>;

impl<'s> Generator<'s> {
    /// The result is empty unless every body of the block is plain.
    pub(super) fn plain_bodies(&mut self, block: &'s Block, rows: usize) -> Vec<PlainBody<'s>> {
        if self.keeps_nodes || rows < FEWEST_ROWS {
            return Vec::new();
        }
        let bodies: Option<Vec<PlainBody>> =
            block.bodies.iter().map(|body| self.plain_body(body)).collect();
        bodies.unwrap_or_default()
    }

    fn plain_body(&mut self, parts: &'s [Part]) -> Option<PlainBody<'s>> {
        let own_fields = all_fields(parts);
        let mut body = Vec::new();
        for part in parts {
            body.push(match part {
                Part::Field(field) => self.plain_number(field, &own_fields)?,
                Part::Literal(token) => PlainPart::Literal(token),
                Part::LineEnd => PlainPart::LineEnd,
                Part::Block(_) => return None,
            });
        }
        Some(body)
    }

    fn plain_number(&mut self, field: &'s Field, own_fields: &[&Field]) -> Option<PlainPart<'s>> {
        let range = field.range()?;
        if field.role != Role::Value || !field.terms.is_empty() {
            return None;
        }
        let bounds = self.fixed_bounds(field, own_fields).filter(|bounds| !bounds.is_empty())?;
        let window = self.window(field, bounds, &range.high, Role::Value, 0);
        let Bounds { low, high } = window.extent();
        self.input.largest_number = self.input.largest_number.max(high).max(-low);
        Some(PlainPart::Number { field, window, decimals: range.decimals })
    }

    /// If the result is false, nothing has been written.
    #[inline]
    pub(super) fn write_plain_row(&mut self, bodies: &[PlainBody], edge: Option<Edge>) -> bool {
        let body = match bodies {
            [] => return false,
            [only] => only,
            _ => &bodies[self.random.below(bodies.len())],
        };
        let start = self.input.text.len();
        for _ in 0..PLAIN_ATTEMPTS {
            if self.attempt_plain_row(body, edge) {
                return true;
            }
            self.input.text.truncate(start);
        }
        false
    }

    #[inline]
    fn attempt_plain_row(&mut self, body: &[PlainPart], edge: Option<Edge>) -> bool {
        for (index, part) in body.iter().enumerate() {
            match *part {
                PlainPart::Number { field, ref window, decimals } => {
                    let number = match edge {
                        Some(ends) if index < ends.len() => ends[index],
                        _ => window.draw(&mut self.random, self.scope.position),
                    };
                    self.scope.values[field.slot] = number;
                    if !field.conditions.iter().all(|condition| condition.holds(&self.scope)) {
                        return false;
                    }
                    number::write(&mut self.input.text, number, decimals);
                }
                PlainPart::Literal(token) => write_token(&mut self.input.text, token.as_bytes()),
                PlainPart::LineEnd => end_line(&mut self.input.text),
            }
        }
        true
    }
}
