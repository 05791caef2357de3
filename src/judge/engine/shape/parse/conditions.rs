//! Reads conditions, such as `l<=r` and `1<=l<r<=n`, and attaches each to the last field
//! that it names.

use super::arithmetic::{Place, Scaled};
use super::{Parsed, Parser};
use crate::engine::shape::expression::{Condition, Slot};
use crate::engine::shape::syntax::{all_fields, Field, Part};

impl Parser<'_> {
    /// Reads an expression that may also name the values of the block just before it.
    pub(super) fn expression_after(&mut self, parts: &mut [Part], place: Place) -> Parsed<Scaled> {
        let outer_names = self.names.enter_body();
        let mut has_position = self.depth > 0;
        if let Some(item) = last_item(parts) {
            has_position |= matches!(item, Part::Block(_));
            for field in all_fields(std::slice::from_ref(item)) {
                has_position |= field.is_array();
                self.names.declare(field);
            }
        }
        let expression = self.expression(place, has_position);
        self.names.leave_body(outer_names);
        expression
    }

    /// Reads the rest of a chain of comparisons, whose first side began at `start`.
    pub(super) fn conditions(
        &mut self,
        mut left: Scaled,
        mut start: usize,
        parts: &mut [Part],
    ) -> Parsed<()> {
        while let Some(relation) = self.cursor.relation() {
            let start_of_right = self.cursor.at;
            let right = self.expression_after(parts, Place::Condition)?;
            let decimals = left.decimals.max(right.decimals);
            let condition = Condition {
                left: left.with_decimals(decimals, &self.cursor)?,
                relation,
                right: right.clone().with_decimals(decimals, &self.cursor)?,
                text: self.cursor.since(start).to_string(),
            };
            self.attach_condition(&condition, start, parts)?;
            left = right;
            start = start_of_right;
        }
        Ok(())
    }

    fn attach_condition(
        &self,
        condition: &Condition,
        start: usize,
        parts: &mut [Part],
    ) -> Parsed<()> {
        let slots = condition.slots();
        let (outer, inner): (Vec<Slot>, Vec<Slot>) =
            slots.iter().partition(|&&slot| self.names.is_in_scope(slot));
        let mut is_sound = true;
        let add = &mut |field: &mut Field| {
            // Only the field's own values are at hand one by one, and no other array's.
            is_sound &= outer.iter().all(|&slot| slot == field.slot || !self.names.is_array(slot));
            // At the top, only an array has positions.
            let has_position = self.depth > 0 || !inner.is_empty() || field.is_array();
            is_sound &= has_position || !condition.names_position();
            field.conditions.push(condition.clone());
        };
        let is_attached = match last_item(parts) {
            Some(block) if !inner.is_empty() => {
                attach(std::slice::from_mut(block), inner.clone(), add)
            }
            _ => last_named(parts, &slots).map(add).is_some(),
        };
        if is_attached && is_sound {
            return Ok(());
        }
        let cause = format!("{} cannot be checked here", condition.text);
        let fix = "put it after the last value that it names, and let only that one be an array";
        Err(self.cursor.mistake_at(start, cause, fix))
    }
}

/// The field, literal or block that came last.
pub fn last_item(parts: &mut [Part]) -> Option<&mut Part> {
    parts.iter_mut().rfind(|part| **part != Part::LineEnd)
}

/// The last of these fields that is directly among `parts`.
pub fn last_named<'p>(parts: &'p mut [Part], slots: &[Slot]) -> Option<&'p mut Field> {
    for part in parts.iter_mut().rev() {
        match part {
            Part::Field(field) if slots.contains(&field.slot) => return Some(field),
            _ => {}
        }
    }
    None
}

/// Calls `add` with each field at which the last of `awaited` has just been read. There may be
/// several, since a block may have several bodies. The result says whether there was any.
pub fn attach(parts: &mut [Part], mut awaited: Vec<Slot>, add: &mut dyn FnMut(&mut Field)) -> bool {
    let mut is_attached = false;
    for part in parts {
        match part {
            Part::Field(field) if awaited.contains(&field.slot) => {
                awaited.retain(|&slot| slot != field.slot);
                if awaited.is_empty() {
                    add(field);
                    return true;
                }
                // The array's values are gone by the time that the other fields are read.
                if field.is_array() {
                    return is_attached;
                }
            }
            Part::Block(block) => {
                for body in &mut block.bodies {
                    is_attached |= attach(body, awaited.clone(), add);
                }
            }
            _ => {}
        }
    }
    is_attached
}
