//! Writes an array.

use std::collections::HashSet;

use super::window::{around, distinct_colliding_keys, Window};
use super::{Attempt, Failure, Generator, Pattern, ATTEMPTS, DRAWS_PER_TAKEN_VALUE};
use crate::engine::shape::document::Value;
use crate::engine::shape::expression::Expression;
use crate::engine::shape::number;
use crate::engine::shape::range::{Bounds, Range};
use crate::engine::shape::syntax::{Field, Role};

/// Drawing many numbers and then writing them is faster than doing both for each, since the
/// processor can overlap more of the steps.
const BATCH: usize = 64;

impl<'s> Generator<'s> {
    /// The result holds the values only if they have to be kept.
    pub(super) fn array(
        &mut self,
        field: &'s Field,
        length: &Expression,
    ) -> Attempt<'s, Vec<Value>> {
        let first_word = self.counted_words.len();
        self.begin_totals(&field.rules)?;
        let length = self.open_frame(length)?;
        let mut values = Vec::new();
        let is_free = field.terms.is_empty()
            && !field.range_ends().iter().any(|bound| bound.names_position());
        let is_distinct = !field.rules.distinct.is_empty();
        let must_be_held = self.keeps_nodes || is_distinct || self.order_of(field).is_some();

        match field.range() {
            _ if length == 0 => {}
            Some(range) if is_free && is_distinct => {
                values = self.distinct_numbers(field, range, length)?
            }
            Some(range) if is_free && field.conditions.is_empty() && !must_be_held => {
                self.write_numbers(field, range, length)?;
            }
            _ => values = self.one_by_one(field, length)?,
        }
        self.close_frame();

        if let Some(order) = self.order_of(field) {
            self.needs_check |= field.depends_on_position();
            self.input.shows_pattern |=
                self.sample.pattern == Some(order) && field.rules.sorted.is_none();
            values.sort_unstable();
            if order == Pattern::Reversed {
                values.reverse();
            }
        }
        for value in &values {
            self.write(field, value);
        }
        self.finish_totals(&field.rules, first_word)?;
        Ok(values)
    }

    fn order_of(&self, field: &Field) -> Option<Pattern> {
        match self.sample.pattern {
            _ if field.rules.sorted.is_some() => Some(Pattern::Sorted),
            Some(order @ (Pattern::Sorted | Pattern::Reversed)) if !field.depends_on_position() => {
                Some(order)
            }
            _ => None,
        }
    }

    /// The range and the window that all the values of an array share.
    fn shared_window(&mut self, field: &'s Field, range: &Range) -> Attempt<'s, (Bounds, Window)> {
        match range.bounds(&self.scope) {
            Some(bounds) if !bounds.is_empty() => {
                Ok((bounds, self.window(field, bounds, &range.high, Role::Value, 0)))
            }
            _ => Err(Failure::Unmet(&field.name)),
        }
    }

    /// The fast way, for the most common array: its values have nothing to do with each other.
    fn write_numbers(&mut self, field: &'s Field, range: &Range, length: usize) -> Attempt<'s, ()> {
        let (_, window) = self.shared_window(field, range)?;
        let mut batch = [0; BATCH];
        for first in (0..length).step_by(BATCH) {
            let values = &mut batch[..BATCH.min(length - first)];
            for (index, value) in (first..).zip(&mut *values) {
                *value = window.draw(&mut self.random, index as i128 + 1);
            }
            for &value in &*values {
                number::write(&mut self.input.text, value, range.decimals);
            }
            if self.is_too_large() {
                return Err(Failure::TooLarge);
            }
        }
        Ok(())
    }

    fn distinct_numbers(
        &mut self,
        field: &'s Field,
        range: &Range,
        length: usize,
    ) -> Attempt<'s, Vec<Value>> {
        let (bounds, window) = self.shared_window(field, range)?;
        let needed = length as i128;
        if bounds.count() < needed {
            return Err(Failure::Unmet("distinct"));
        }
        if field.conditions.is_empty() {
            let numbers = match window {
                Window::Steps { first, step, .. } if first + step * (needed - 1) <= bounds.high => {
                    (0..needed).map(|index| first + step * index).collect()
                }
                Window::Steps { .. } => distinct_colliding_keys(bounds, length),
                _ => {
                    let extent = window.extent();
                    let room = around(extent, (needed - extent.count()).max(0), bounds);
                    self.random.distinct(room.low, room.high, length)
                }
            };
            return Ok(numbers.into_iter().map(Value::Number).collect());
        }
        if bounds.count() > 4 * needed {
            return self.one_by_one(field, length);
        }
        self.draw_without_replacement(field, bounds, length)
    }

    /// Gives each position the first of the shuffled free numbers that meets its conditions.
    fn draw_without_replacement(
        &mut self,
        field: &'s Field,
        bounds: Bounds,
        length: usize,
    ) -> Attempt<'s, Vec<Value>> {
        let mut free: Vec<i128> = (bounds.low..=bounds.high).collect();
        let mut values = Vec::with_capacity(length);
        for index in 0..length {
            self.move_to(index)?;
            // A random start keeps the numbers that never fit from being tried first each time.
            let start = self.random.below(free.len());
            let mut order = (start..free.len()).chain(0..start);
            let found = order.find(|&place| self.meets_conditions(field, free[place]));
            let place = found.ok_or_else(|| self.unmet_at(field))?;
            values.push(Value::Number(free.swap_remove(place)));
            self.spend_steps_on(index, "distinct")?;
        }
        Ok(values)
    }

    fn one_by_one(&mut self, field: &'s Field, length: usize) -> Attempt<'s, Vec<Value>> {
        let is_distinct = !field.rules.distinct.is_empty();
        let mut values = Vec::with_capacity(length);
        let mut taken = HashSet::new();
        let mut letters = 0;
        let mut effort = 0;
        for index in 0..length {
            self.move_to(index)?;
            let mut value = self.value(field, effort)?;
            let mut draws_left = ATTEMPTS as usize + DRAWS_PER_TAKEN_VALUE * index;
            while is_distinct && !taken.insert(value.clone()) {
                draws_left = draws_left.checked_sub(1).ok_or(Failure::Unmet("distinct"))?;
                self.spend_steps_on(index, "distinct")?;
                effort = ATTEMPTS.min(effort + 1);
                value = self.value(field, effort)?;
            }
            // The next value will need about the same effort.
            effort = effort.saturating_sub(1);
            if let Value::Word(word) = &value {
                letters += word.len();
                self.check_room_for(letters as i128)?;
            }
            self.add_to_totals(field, &value)?;
            values.push(value);
        }
        Ok(values)
    }
}
