//! Mends what follows a count that has lost some items.
//!
//! Take `n q; a[n]; repeat q { l,r:1..n }`, and drop the items 3 and 4 of `n`:
//!
//! ```text
//! 6 2                  4 2
//! 9 8 7 6 5 4    →     9 8 5 4      every sequence of length n loses the same items
//! 1 6                  1 4          an index after them moves down
//! 4 5                  2 3          an index among them dangles, and gets an `IndexRepair`
//! ```

use std::ops::Range;

use super::graph;
use super::walk::{each_part, each_value, Tail};
use crate::engine::shape::document::{Node, Row, Value};
use crate::engine::shape::expression::{Expression, Scope, Slot};
use crate::engine::shape::syntax::{all_fields, Field, Part, Role};

/// What to do about an index whose item is dropped.
#[derive(Clone, Copy, PartialEq)]
pub enum IndexRepair {
    /// Drop its row too, as a query or an edge can be.
    DropRow,
    /// Point it at a neighbour. In a graph, that contracts an edge.
    Merge,
    /// Take all such numbers for values whose order alone matters, as in a permutation.
    Rank,
}

/// Items that are being dropped from the count in `slot`.
pub struct Removal<'s> {
    pub slot: Slot,
    pub old_count: i128,
    /// Counted from 0.
    pub items: Range<i128>,
    /// The fields whose values point at the items.
    pub indices: Vec<&'s Field>,
}

/// The fields among `parts` whose upper bound is the count in `slot`, or is their own position in a
/// sequence of that length, as a parent's is in `p[n-1]:0..i-1`.
pub fn indices_into(slot: Slot, parts: &[Part]) -> Vec<&Field> {
    let mut indices = Vec::new();
    for part in parts {
        let length = match part {
            Part::Field(field) => field.length.as_ref(),
            Part::Block(block) => Some(&block.count),
            Part::Literal(_) | Part::LineEnd => None,
        };
        let runs_along = length.is_some_and(|length| length.names(slot));
        for field in all_fields(std::slice::from_ref(part)) {
            let Some(range) = field.range() else { continue };
            let points_at_items =
                range.high.names(slot) || (runs_along && range.high.names_position());
            if points_at_items && field.role < Role::Count {
                indices.push(field);
            }
        }
    }
    indices
}

impl Removal<'_> {
    /// `tail` is what follows the count. The scope already holds the new count.
    pub fn apply(&self, tail: Tail, scope: &mut Scope, repair: IndexRepair) {
        let Tail { parts, nodes } = tail;
        each_part(parts, nodes, scope, &mut |part, node, scope| {
            self.shorten(part, node, scope, repair)
        });
        if repair == IndexRepair::Rank {
            return self.rank_indices(parts, nodes, scope);
        }
        each_value(parts, nodes, scope, &mut |field, value, _| {
            if let (Some(first), Value::Number(index)) = (self.first_index(field), value) {
                *index = first + self.new_place_of(*index - first);
            }
        });
    }

    fn shorten(&self, part: &Part, node: &mut Node, scope: &Scope, repair: IndexRepair) {
        match (part, node) {
            (Part::Field(field), Node::Single(value)) => self.shorten_word(field, value, scope),
            (Part::Field(field), Node::Array(values)) => {
                if let Some(length) = &field.length {
                    self.cut_to(values, length, scope);
                }
                for value in values {
                    self.shorten_word(field, value, scope);
                }
            }
            (Part::Block(block), Node::Block(rows)) => {
                let graph =
                    block.graph.as_ref().filter(|graph| graph.vertices.high.names(self.slot));
                match (repair, graph) {
                    (IndexRepair::Merge, Some(graph)) => {
                        graph::contract(rows, graph, &self.items, scope)
                    }
                    (IndexRepair::DropRow, _) if !block.count.names(self.slot) => {
                        rows.retain(|row| !self.dangles(&block.bodies[row.body], row));
                    }
                    _ => {}
                }
                self.cut_to(rows, &block.count, scope);
            }
            _ => {}
        }
    }

    /// Drops the columns of a grid, for instance.
    fn shorten_word(&self, field: &Field, value: &mut Value, scope: &Scope) {
        if let (Some((_, length)), Value::Word(letters)) = (field.single_run(), value) {
            self.cut_to(letters, &length.high, scope);
        }
    }

    /// Makes a sequence as short as `length` now says, if that depends on the count. The cut is at
    /// the same share of the sequence as the items are of the count, which suits `n-1` and `2*n`.
    fn cut_to<T>(&self, sequence: &mut Vec<T>, length: &Expression, scope: &Scope) {
        let old_length = sequence.len() as i128;
        match length.value(scope) {
            Some(new_length)
                if length.names(self.slot) && (0..old_length).contains(&new_length) =>
            {
                let start = new_length.min(self.items.start * old_length / self.old_count);
                sequence.drain(start as usize..(start + old_length - new_length) as usize);
            }
            _ => {}
        }
    }

    /// Whether a field's values count the items from 0 or from 1. `None` if they are no indices.
    fn first_index(&self, field: &Field) -> Option<i128> {
        let range = self.indices.iter().find(|index| std::ptr::eq(**index, field))?.range()?;
        Some(match &range.low {
            Expression::Number(low) => (*low).clamp(0, 1),
            _ => (range.high == Expression::Name(self.slot)).into(),
        })
    }

    /// A dropped item's place is that of the item before it.
    fn new_place_of(&self, place: i128) -> i128 {
        if place >= self.items.end {
            place - (self.items.end - self.items.start)
        } else if place >= self.items.start {
            (self.items.start - 1).max(0)
        } else {
            place
        }
    }

    fn dangles(&self, parts: &[Part], row: &Row) -> bool {
        parts.iter().zip(&row.nodes).any(|pair| match pair {
            (Part::Field(field), Node::Single(Value::Number(index))) => {
                self.first_index(field).is_some_and(|first| self.items.contains(&(index - first)))
            }
            _ => false,
        })
    }

    /// Replaces the indices by 1, 2, 3 and so on, or from 0, in the order of their values.
    fn rank_indices(&self, parts: &[Part], nodes: &mut [Node], scope: &mut Scope) {
        let mut used = Vec::new();
        each_value(parts, nodes, scope, &mut |field, value, _| {
            if self.first_index(field).is_some() {
                used.push(value.magnitude());
            }
        });
        used.sort_unstable();
        used.dedup();
        each_value(parts, nodes, scope, &mut |field, value, _| {
            if let (Some(first), Value::Number(index)) = (self.first_index(field), value) {
                *index = first + used.partition_point(|other| other < index) as i128;
            }
        });
    }
}
