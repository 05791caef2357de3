//! Deals the keys of a block whose rows must be distinct, and use up most of their possible values.
//!
//! Drawing at random would take `n` draws to find the last free key of `n`. So all the keys are
//! shuffled once, like cards, and each attempt at a row takes the next.

use super::{Attempt, Failure, Generator, Preset};
use crate::engine::shape::expression::Slot;
use crate::engine::shape::range::Bounds;
use crate::engine::shape::syntax::{all_fields, Block, Key, Part};

/// With more keys than this for each row, a random draw seldom hits one that is taken.
const MOST_CARDS_PER_ROW: i128 = 4;

pub struct Deck {
    /// The fields of the key. A card is a number that has one digit for each, in a mixed base.
    fields: Vec<(Slot, Bounds)>,
    cards: Vec<u32>,
}

impl Deck {
    /// `None` once the deck is used up.
    pub fn deal(&mut self) -> Option<Preset> {
        let mut card = i128::from(self.cards.pop()?);
        let mut preset = Preset::new();
        for &(slot, bounds) in &self.fields {
            preset.push((slot, bounds.low + card % bounds.count()));
            card /= bounds.count();
        }
        Some(preset)
    }
}

impl<'s> Generator<'s> {
    /// `None` if the `count` rows can be drawn at random. A graph has its own way to choose edges.
    pub(super) fn deck(&mut self, block: &Block, count: usize) -> Attempt<'s, Option<Deck>> {
        for key in &block.rules.distinct {
            let Some(fields) = self.fields_of_key(block, key) else { continue };
            let keys = fields
                .iter()
                .map(|(_, bounds)| bounds.count().max(0))
                .fold(1, i128::saturating_mul);
            if keys < count as i128 {
                return Err(Failure::Unmet("distinct"));
            }
            if keys <= MOST_CARDS_PER_ROW * count as i128 && block.graph.is_none() {
                let mut cards: Vec<u32> = (0..keys as u32).collect();
                self.random.shuffle(&mut cards);
                return Ok(Some(Deck { fields, cards }));
            }
        }
        Ok(None)
    }

    /// `None` unless each is a single number, with the same range in every row.
    fn fields_of_key(&self, block: &Block, key: &Key) -> Option<Vec<(Slot, Bounds)>> {
        let [body] = &block.bodies[..] else { return None };
        let own_fields = all_fields(body);
        let mut fields = Vec::new();
        for part in body {
            match part {
                Part::Field(field) if key.is_empty() || key.contains(&field.slot) => {
                    fields.push((field.slot, self.fixed_bounds(field, &own_fields)?));
                }
                Part::Block(_) if key.is_empty() => return None,
                _ => {}
            }
        }
        Some(fields)
    }
}
