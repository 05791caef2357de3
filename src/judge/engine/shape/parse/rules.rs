//! Reads the words that follow an array or a block, such as `distinct`, `tree` and `sum(n)<=2e5`.

use super::arithmetic::Place;
use super::conditions::{hang, last_item};
use super::{Parsed, Parser};
use crate::engine::shape::syntax::{
    all_fields, Amount, Block, Field, Graph, Key, Kind, Part, Range, Rules, Term, Total,
    MOST_TOTALS,
};

const GRAPH_WORDS: [&str; 5] = ["tree", "simple", "connected", "acyclic", "directed"];
const OTHER_WORDS: [&str; 2] = ["distinct", "sorted"];

/// The words that may stand alone, for "did you mean".
pub fn keywords() -> Vec<&'static str> {
    [&["repeat"][..], &OTHER_WORDS, &GRAPH_WORDS].concat()
}

impl Parser<'_> {
    /// Reads a rule, and adds it to the last of `parts`. The result is false if no rule is here.
    pub(super) fn rule(&mut self, parts: &mut [Part]) -> Parsed<bool> {
        let rest = self.cursor.rest();
        let word = self.cursor.peek_name();
        if rest.starts_with("sum(") || rest.starts_with("count(") {
            self.total(parts)?;
        } else if self.names.find(word).is_some() {
            return Ok(false);
        } else if OTHER_WORDS.contains(&word) {
            self.order(parts)?;
        } else if GRAPH_WORDS.contains(&word) {
            self.graph_word(parts)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads `distinct` or `sorted`.
    fn order(&mut self, parts: &mut [Part]) -> Parsed<()> {
        let start = self.cursor.at;
        let word = self.cursor.name();
        let mut key = Key::new();
        let rules = match last_item(parts) {
            Some(Part::Field(field)) if field.length.is_some() => &mut field.rules,
            Some(Part::Block(block)) => {
                key = self.key(block)?;
                &mut block.rules
            }
            _ => {
                let cause = format!("{word} follows an array or a block");
                let fix = "for single values, write a condition such as x!=y or x<=y";
                return Err(self.cursor.mistake_at(start, cause, fix));
            }
        };
        if word == "distinct" {
            rules.distinct.push(key);
        } else if rules.sorted.replace(key).is_some() {
            return Err(self.cursor.mistake_at(start, "this is sorted already", "keep one sorted"));
        }
        Ok(())
    }

    /// Reads the `(x,y)` of `distinct(x,y)`, if it is there.
    fn key(&mut self, block: &Block) -> Parsed<Key> {
        let mut key = Key::new();
        if !self.cursor.eat("(") {
            return Ok(key);
        }
        loop {
            let start = self.cursor.at;
            let name = self.cursor.name();
            let is_named = |part: &Part| matches!(part, Part::Field(field) if field.name == name);
            if !block.bodies.iter().all(|body| body.iter().any(is_named)) {
                let cause = format!("not every row has a value \"{name}\"");
                return Err(self.cursor.mistake_at(start, cause, "name values of the block"));
            }
            key.push(self.names.slot_of(name));
            if !self.cursor.eat(",") {
                self.cursor.expect(")", "write distinct(x,y), with no spaces")?;
                return Ok(key);
            }
        }
    }

    fn graph_word(&mut self, parts: &mut [Part]) -> Parsed<()> {
        let start = self.cursor.at;
        let word = self.cursor.name();
        let cause =
            format!("{word} follows a block whose lines begin with two vertices of one range");
        let mistake = self.cursor.mistake_at(start, cause, "write repeat m { u,v:1..n }");
        let Some(Part::Block(block)) = last_item(parts) else { return Err(mistake) };
        let vertices = vertices_of(block).ok_or(mistake)?.clone();

        let graph = block.graph.get_or_insert(Graph {
            vertices,
            is_simple: false,
            is_connected: false,
            is_acyclic: false,
            is_directed: false,
            is_tree: false,
        });
        graph.is_tree |= word == "tree";
        graph.is_simple |= word == "simple";
        graph.is_connected |= word == "connected" || word == "tree";
        graph.is_acyclic |= word == "acyclic";
        graph.is_directed |= word == "directed";
        Ok(())
    }

    /// Reads `sum(…)<=BOUND` or `count("…")<=BOUND`.
    fn total(&mut self, parts: &mut [Part]) -> Parsed<()> {
        let start = self.cursor.at;
        if self.totals == MOST_TOTALS {
            let cause = format!("a shape has at most {MOST_TOTALS} sums and counts");
            return Err(self.cursor.mistake(cause, "write a generator for this problem"));
        }
        let id = self.totals;
        self.totals += 1;
        let is_sum = self.cursor.name() == "sum";
        self.cursor.advance();

        let mut letter = None;
        let mut summed = None;
        if is_sum {
            summed = Some(self.expression_after(parts, Place::Sum)?);
        } else {
            letter = Some(self.counted_letter()?);
        }
        self.cursor.expect(")", "close the bracket; a condition has no spaces")?;
        let Some(relation) = self.cursor.relation() else {
            return Err(self
                .cursor
                .mistake("a bound is missing", "write sum(n)<=2e5, with no spaces"));
        };
        let bound = self.expression(Place::Bound, self.depth > 0)?;
        let decimals = bound.decimals.max(summed.as_ref().map_or(0, |summed| summed.decimals));
        let bound = bound.with_decimals(decimals, &self.cursor)?;

        let amount = match (summed, letter) {
            (Some(summed), _) => Amount::Number(summed.with_decimals(decimals, &self.cursor)?),
            (None, letter) => Amount::Letter(letter.unwrap_or_default()),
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
            Amount::Number(_) if matches!(item, Part::Field(field) if field.length.is_none()) => {
                false
            }
            Amount::Number(summed) => {
                let mut slots = summed.slots();
                slots.retain(|slot| own_slots.contains(slot));
                let names_other_array = summed
                    .slots()
                    .iter()
                    .any(|slot| !slots.contains(slot) && self.names.is_array(*slot));
                let add = &mut |field: &mut Field| field.terms.push(term.clone());
                !names_other_array && hang(std::slice::from_mut(item), slots, add)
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

/// The range that the first two values of every body share.
fn vertices_of(block: &Block) -> Option<&Range> {
    let mut shared = None;
    for body in &block.bodies {
        for part in body.get(..2)? {
            let Part::Field(field) = part else { return None };
            let range = field.range()?;
            let moves = range.low.names_position() || range.high.names_position();
            let is_vertex = field.length.is_none() && range.decimals == 0 && !moves;
            if !is_vertex || *shared.get_or_insert(range) != range {
                return None;
            }
        }
    }
    shared
}
