//! Makes values smaller: first all of them at once, which keeps their order or their ties, then
//! those of one field, and at last one at a time.

use std::ops::Range;

use super::chunks::{in_chunks, Chunk};
use super::walk::each_value;
use super::{Editor, Stop};
use crate::engine::shape::document::{Node, Value};
use crate::engine::shape::expression::Scope;
use crate::engine::shape::syntax::{all_fields, Field, Kind, Role};
use crate::engine::shape::Shape;

/// Lowering one value alone takes about as many runs as this many chunks do.
pub const CHUNKS_PER_VALUE: usize = 4;

/// A way to lower many numbers at once. It works on their distances from the value nearest to zero
/// that their range allows.
#[derive(Clone, Copy)]
pub enum Lowering {
    ToLeast,
    /// To 0, 1, 2 and so on, in their order.
    ToRanks,
    /// By the least of them.
    Shift,
    Divide(i128),
    Remainder(i128),
    /// To a multiple of this, which shortens a decimal.
    Round(i128),
    Subtract(i128),
}

/// Those that lower the most come first.
#[rustfmt::skip]
const LOWERINGS: [Lowering; 12] = { use Lowering::*; [
    ToLeast, ToRanks, Remainder(10), Remainder(100), Shift, Divide(1_000_000), Divide(1000),
    Remainder(10_000), Divide(10), Divide(2), Round(1_000_000), Round(100),
] };

/// Some values of some fields. They are counted in the order of the input.
pub struct Selection<'s> {
    fields: &'s [&'s Field],
    values: Range<usize>,
}

impl Lowering {
    /// `distances` holds the distance of each number that is lowered. They may be negative.
    pub fn apply(self, distances: &mut [i128]) {
        let mut sorted = distances.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let rank = |distance: i128| sorted.partition_point(|&other| other < distance) as i128;
        for distance in distances {
            *distance = match self {
                Lowering::ToLeast => 0,
                Lowering::ToRanks => rank(*distance) - rank(0),
                Lowering::Shift => *distance - sorted[0],
                Lowering::Divide(divisor) => *distance / divisor,
                Lowering::Remainder(divisor) => *distance % divisor,
                Lowering::Round(step) => *distance / step * step,
                Lowering::Subtract(amount) => {
                    *distance - amount.min(distance.abs()) * distance.signum()
                }
            };
        }
    }

    /// The [`LOWERINGS`], and then the steps of a binary search for the least distance that fails.
    pub fn for_one_value(distance: i128) -> impl Iterator<Item = Lowering> {
        let bits = i128::BITS - distance.abs().leading_zeros();
        LOWERINGS.into_iter().chain((0..bits).rev().map(|bit| Lowering::Subtract(1 << bit)))
    }
}

impl Editor<'_, '_> {
    pub(super) fn lower_values(&mut self, most_chunks: usize) -> Result<bool, Stop> {
        let mut fields = all_fields(&self.shape.parts);
        fields.retain(|field| field.role < Role::Count);
        let mut is_improved = self.lower_together(&fields)?;
        for field in &fields {
            // The two ends of an interval, or the `x` and `y` of a point, belong together.
            let mut alike = fields.clone();
            alike.retain(|other| other.kind == field.kind);
            is_improved |= self.lower_together(&alike)?;
            is_improved |= self.lower_together(&[field])?;
        }
        for field in &fields {
            is_improved |= match &field.kind {
                Kind::Number(_) => self.lower_apart(field, most_chunks)?,
                Kind::Word(_) => self.simplify_words(field, most_chunks)?,
            };
        }
        Ok(is_improved)
    }

    fn lower_together(&mut self, fields: &[&Field]) -> Result<bool, Stop> {
        let selection = Selection::all(fields);
        let mut is_improved = self.rename_words(&selection)?;
        for lowering in LOWERINGS {
            while self.lower(&selection, lowering)? {
                is_improved = true;
            }
        }
        Ok(is_improved)
    }

    fn lower_apart(&mut self, field: &Field, most_chunks: usize) -> Result<bool, Stop> {
        let fields = &[field];
        let count = self.distances(&Selection::all(fields)).len();
        let mut is_improved = in_chunks(count, most_chunks, |values| {
            self.lower(&Selection { fields, values }, Lowering::ToLeast).map(Chunk::changed_if)
        })?;
        if count * CHUNKS_PER_VALUE > most_chunks {
            return Ok(is_improved);
        }
        for index in 0..count {
            let selection = Selection { fields, values: index..index + 1 };
            let distance = self.distances(&selection).first().copied().unwrap_or(0);
            for lowering in Lowering::for_one_value(distance) {
                is_improved |= self.lower(&selection, lowering)?;
            }
        }
        Ok(is_improved)
    }

    fn distances(&mut self, selection: &Selection) -> Vec<i128> {
        let mut distances = Vec::new();
        selection.visit(self.shape, &mut self.nodes, &mut |field, value, scope| {
            if let Value::Number(number) = value {
                distances.push(*number - least_of(field, scope));
            }
        });
        distances
    }

    fn lower(&mut self, selection: &Selection, lowering: Lowering) -> Result<bool, Stop> {
        let old_distances = self.distances(selection);
        let mut distances = old_distances.clone();
        lowering.apply(&mut distances);
        if distances == old_distances {
            return Ok(false);
        }
        let mut nodes = self.nodes.clone();
        let mut distances = distances.into_iter();
        selection.visit(self.shape, &mut nodes, &mut |field, value, scope| {
            if let Value::Number(number) = value {
                *number = least_of(field, scope) + distances.next().unwrap_or(0);
            }
        });
        clamp(self.shape, &mut nodes);
        self.offer(&nodes)
    }
}

impl<'s> Selection<'s> {
    pub fn all(fields: &'s [&'s Field]) -> Selection<'s> {
        Selection { fields, values: 0..usize::MAX }
    }

    pub fn visit(
        &self,
        shape: &Shape,
        nodes: &mut [Node],
        visit: &mut dyn FnMut(&Field, &mut Value, &Scope),
    ) {
        let mut index = 0;
        each_value(
            &shape.parts,
            nodes,
            &mut Scope::new(shape.slots),
            &mut |field, value, scope| {
                if self.fields.iter().any(|selected| std::ptr::eq(*selected, field)) {
                    if self.values.contains(&index) {
                        visit(field, value, scope);
                    }
                    index += 1;
                }
            },
        );
    }
}

/// Moves each number that an edit has left outside its range to the nearer end. Counts stay.
pub fn clamp(shape: &Shape, nodes: &mut [Node]) {
    each_value(&shape.parts, nodes, &mut Scope::new(shape.slots), &mut |field, value, scope| {
        let bounds = field.range().and_then(|range| range.bounds(scope));
        match (bounds, value) {
            (Some(bounds), Value::Number(number)) if field.role < Role::Count => {
                *number = bounds.nearest(*number)
            }
            _ => {}
        }
    });
}

/// The number nearest to zero that a field allows here.
fn least_of(field: &Field, scope: &Scope) -> i128 {
    let bounds = field.range().and_then(|range| range.bounds(scope));
    bounds.map_or(0, |bounds| bounds.nearest(0))
}
