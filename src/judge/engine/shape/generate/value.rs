//! Chooses one value, such that the conditions on its field hold.

use super::{window, Attempt, Failure, Generator, Preset};
use crate::engine::shape::document::Value;
use crate::engine::shape::expression::Expression;
use crate::engine::shape::range::Bounds;
use crate::engine::shape::syntax::{Field, Kind, Role};

/// How often one value is drawn before it is given up.
pub const DRAWS: u32 = 20;
/// How many of those draws are made before the range is narrowed to the conditions.
const PLAIN_DRAWS: u32 = 3;

impl<'s> Generator<'s> {
    /// Chooses and writes the value of a field that is no array.
    pub(super) fn single(
        &mut self,
        field: &'s Field,
        preset: &Preset,
        effort: u32,
    ) -> Attempt<'s, Value> {
        let first_word = self.counted_words.len();
        let value = match preset.iter().find(|(slot, _)| *slot == field.slot) {
            Some(&(_, number)) if self.meets_conditions(field, number) => Value::Number(number),
            Some(_) => return Err(self.unmet_at(field)),
            None => self.value(field, effort)?,
        };
        if let (Value::Number(number), Role::Value | Role::Bound) = (&value, field.role) {
            self.input.largest_number = self.input.largest_number.max(number.abs());
        }
        self.add_to_totals(field, &value)?;
        self.write(field, &value);
        self.finish_totals(&field.rules, first_word)?;
        Ok(value)
    }

    /// Chooses a value that meets the field's conditions.
    pub(super) fn value(&mut self, field: &'s Field, effort: u32) -> Attempt<'s, Value> {
        match &field.kind {
            Kind::Word(word) => self.word(field, word, effort).map(Value::Word),
            Kind::Number(range) => {
                let bounds = range.bounds(&self.scope).ok_or(Failure::Unmet(&field.name))?;
                let role = window::role_of(field, range);
                self.number(field, bounds, &range.high, role, effort).map(Value::Number)
            }
        }
    }

    /// Chooses the field's number, or its word's length. `high` is what gave `bounds.high`.
    pub(super) fn number(
        &mut self,
        field: &'s Field,
        bounds: Bounds,
        high: &Expression,
        role: Role,
        effort: u32,
    ) -> Attempt<'s, i128> {
        let mut bounds = self.within_totals(field, bounds)?;
        // The later counts may not be able to take up their share. Then more effort is free of it.
        if effort == 0 && !bounds.is_empty() {
            bounds = self.within_shared_limits(field, bounds);
        }
        for draw in 0..DRAWS {
            if draw == PLAIN_DRAWS {
                bounds = self.within_conditions(field, bounds);
            }
            if bounds.is_empty() {
                break;
            }
            let effort = effort + draw.saturating_sub(PLAIN_DRAWS);
            let window = self.window(field, bounds, high, role, effort);
            let number = window.draw(&mut self.random, self.scope.position);
            if self.meets_conditions(field, number) {
                if role == Role::Count {
                    self.input.largest_count = self.input.largest_count.max(Some(number));
                }
                return Ok(number);
            }
        }
        Err(self.unmet_at(field))
    }

    /// Gives the field's name this value, and checks the conditions on it.
    pub(super) fn meets_conditions(&mut self, field: &Field, magnitude: i128) -> bool {
        self.steps += 1;
        self.scope.values[field.slot] = magnitude;
        let mut conditions = field.conditions.iter().chain(&field.implied);
        conditions.all(|condition| condition.holds(&self.scope))
    }

    pub(super) fn unmet_at(&self, field: &'s Field) -> Failure<'s> {
        let mut conditions = field.conditions.iter().chain(&field.implied);
        match conditions.find(|condition| !condition.holds(&self.scope)) {
            Some(condition) => Failure::Unmet(&condition.text),
            None => Failure::Unmet(&field.name),
        }
    }

    pub(super) fn write(&mut self, field: &'s Field, value: &Value) {
        let start = self.input.text.len();
        value.write(field, &mut self.input.text);
        if field.terms.is_empty() {
            return;
        }
        if let Some((alphabet, _)) = field.single_run() {
            self.counted_words.push((start..start + value.magnitude() as usize, alphabet));
        }
    }
}
