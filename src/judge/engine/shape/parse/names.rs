//! The names that are in scope while a shape is parsed.
//!
//! A name can be used from its field to the end of the body that holds it. It cannot be declared
//! again in that time, so one slot for each different name is enough.

use crate::engine::shape::expression::Slot;
use crate::engine::shape::syntax::{Field, Kind};

#[derive(Default)]
pub struct Names {
    /// Every name so far. Its index is its slot.
    all: Vec<String>,
    in_scope: Vec<Declared>,
}

#[derive(Clone, Copy)]
pub struct Declared {
    pub slot: Slot,
    pub is_array: bool,
    pub is_word: bool,
    pub decimals: u32,
}

impl Declared {
    pub fn of(field: &Field) -> Declared {
        Declared {
            slot: field.slot,
            is_array: field.is_array(),
            is_word: matches!(field.kind, Kind::Word(_)),
            decimals: field.decimals(),
        }
    }
}

impl Names {
    pub fn slots(&self) -> usize {
        self.all.len()
    }

    pub fn slot_of(&mut self, name: &str) -> Slot {
        if let Some(slot) = self.all.iter().position(|known| known == name) {
            return slot;
        }
        self.all.push(name.to_string());
        self.all.len() - 1
    }

    pub fn name_of(&self, slot: Slot) -> &str {
        &self.all[slot]
    }

    /// Gives a mark for [`Names::leave_body`].
    pub fn enter_body(&self) -> usize {
        self.in_scope.len()
    }

    pub fn leave_body(&mut self, mark: usize) {
        self.in_scope.truncate(mark);
    }

    pub fn declare(&mut self, field: &Field) {
        self.in_scope.push(Declared::of(field));
    }

    pub fn find(&self, name: &str) -> Option<Declared> {
        self.in_scope.iter().copied().find(|declared| self.all[declared.slot] == name)
    }

    pub fn is_in_scope(&self, slot: Slot) -> bool {
        self.in_scope.iter().any(|declared| declared.slot == slot)
    }

    pub fn is_array(&self, slot: Slot) -> bool {
        self.in_scope.iter().any(|declared| declared.slot == slot && declared.is_array)
    }

    pub fn visible(&self) -> Vec<&str> {
        self.in_scope.iter().map(|declared| self.name_of(declared.slot)).collect()
    }
}
