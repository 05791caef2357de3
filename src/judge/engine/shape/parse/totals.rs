//! Reads a total, such as `sum(n)<=2e5` or `count("S")=1`, and finds the fields that add to it.

use super::arithmetic::{Place, Scaled};
use super::conditions::{attach, last_item};
use super::{Parsed, Parser};
use crate::engine::shape::syntax::{
    all_fields, Amount, Field, Kind, Part, Rules, Term, Total, MOST_TOTALS,
};

/// What stands in a total's brackets.
enum Summand {
    Number(Scaled),
    Letter(u8),
}

impl Parser<'_> {
    /// Reads `sum(…)<=BOUND` or `count("…")<=BOUND`.
    pub(super) fn total(&mut self, parts: &mut [Part]) -> Parsed<()> {
        let start = self.cursor.at;
        if self.totals == MOST_TOTALS {
            let cause = format!("a shape has at most {MOST_TOTALS} sums and counts");
            return Err(self.cursor.mistake(cause, "write a generator for this problem"));
        }
        let id = self.totals;
        self.totals += 1;
        let is_sum = self.cursor.name() == "sum";
        self.cursor.advance();

        let summand = if is_sum {
            Summand::Number(self.expression_after(parts, Place::Sum)?)
        } else {
            Summand::Letter(self.counted_letter()?)
        };
        self.cursor.expect(")", "close the bracket; a condition has no spaces")?;
        let Some(relation) = self.cursor.relation() else {
            return Err(self
                .cursor
                .mistake("a bound is missing", "write sum(n)<=2e5, with no spaces"));
        };
        let bound = self.expression(Place::Bound, self.depth > 0)?;
        let decimals = match &summand {
            Summand::Number(summed) => summed.decimals.max(bound.decimals),
            Summand::Letter(_) => bound.decimals,
        };
        let bound = bound.with_decimals(decimals, &self.cursor)?;

        let amount = match summand {
            Summand::Number(summed) => {
                Amount::Number(summed.with_decimals(decimals, &self.cursor)?)
            }
            Summand::Letter(letter) => Amount::Letter(letter),
        };
        let letter = match amount {
            Amount::Number(_) => None,
            Amount::Letter(letter) => Some(letter),
        };
        let text = self.cursor.since(start).to_string();
        let total = Total { id, relation, bound, letter, text };
        let rules = match last_item(parts) {
            Some(item) => self.add_terms(item, &total, amount),
            None => None,
        };
        let Some(rules) = rules else {
            let cause = "this is not about the array or the block just before it";
            return Err(self.cursor.mistake_at(
                start,
                cause,
                "put it after the array, or after the }, whose values it adds",
            ));
        };
        rules.totals.push(total);
        Ok(())
    }

    fn counted_letter(&mut self) -> Parsed<u8> {
        let start = self.cursor.at;
        match self.cursor.quoted()?.as_bytes() {
            [letter] => Ok(*letter),
            _ => {
                Err(self.cursor.mistake_at(start, "count takes one letter", "write count(\"S\")=1"))
            }
        }
    }

    /// Has the fields of `item` add to the total, and gives the item's rules. `None` if no field
    /// of it does.
    fn add_terms<'p>(
        &self,
        item: &'p mut Part,
        total: &Total,
        amount: Amount,
    ) -> Option<&'p mut Rules> {
        let term = Term { total: total.id, amount };
        let own_slots: Vec<_> =
            all_fields(std::slice::from_ref(item)).iter().map(|field| field.slot).collect();
        // The bound is worked out before the item is read.
        if own_slots.iter().any(|&slot| total.bound.names(slot)) {
            return None;
        }
        let is_added = match &term.amount {
            Amount::Letter(_) => add_to_words(item, &term),
            Amount::Number(_) if matches!(item, Part::Field(field) if !field.is_array()) => false,
            Amount::Number(summed) => {
                let mut slots = summed.slots();
                slots.retain(|slot| own_slots.contains(slot));
                let names_other_array = summed
                    .slots()
                    .iter()
                    .any(|slot| !slots.contains(slot) && self.names.is_array(*slot));
                let add = &mut |field: &mut Field| field.terms.push(term.clone());
                !names_other_array && attach(std::slice::from_mut(item), slots, add)
            }
        };
        match item {
            Part::Field(field) if is_added => Some(&mut field.rules),
            Part::Block(block) if is_added => Some(&mut block.rules),
            _ => None,
        }
    }
}

/// The result says whether there was any word.
fn add_to_words(part: &mut Part, term: &Term) -> bool {
    match part {
        Part::Field(field) if matches!(field.kind, Kind::Word(_)) => {
            field.terms.push(term.clone());
            true
        }
        Part::Block(block) => {
            let mut has_words = false;
            for inner in block.bodies.iter_mut().flatten() {
                has_words |= add_to_words(inner, term);
            }
            has_words
        }
        _ => false,
    }
}
