//! Writes a block, row by row.

use std::collections::HashSet;
use std::ops::Range;

use super::deck::Deck;
use super::graph::Edge;
use super::{Attempt, Failure, Generator, Pattern, Preset, ATTEMPTS, DRAWS_PER_TAKEN_VALUE};
use crate::engine::shape::document::Row;
use crate::engine::shape::hash::QuickSet;
use crate::engine::shape::range::Bounds;
use crate::engine::shape::syntax::{all_fields, Block, Field, Key, Part, Role};
use crate::engine::shape::LARGEST_INPUT;

/// After this many bytes, a block's size is projected. The rows vary, so it is refused only if that
/// comes to so many times the limit.
const BYTES_BEFORE_PROJECTING: usize = 500_000;
const PROJECTION_MARGIN: u64 = 16;

/// What the rows so far have, for each of a block's `distinct` rules.
type Taken = Vec<QuickSet<Row>>;

impl<'s> Generator<'s> {
    /// The result holds the rows only if they have to be kept.
    pub(super) fn block(&mut self, block: &'s Block) -> Attempt<'s, Vec<Row>> {
        let first_word = self.counted_words.len();
        let order = self.order_of_rows(block);
        let outer_keeps_nodes = self.keeps_nodes;
        self.keeps_nodes |= block.rules.compares() || order.is_some();
        self.needs_check |= may_be_misread(block);
        self.begin_totals(&block.rules)?;
        let count = self.open_frame(&block.count)?;
        let edges = self.edges(block, count)?;
        let mut deck = self.deck(block, count)?;

        let mut taken: Taken = vec![QuickSet::default(); block.rules.distinct.len()];
        let mut rows = Vec::new();
        let mut effort = 0;
        let start_of_block = self.input.text.len();
        let plain_bodies = self.plain_bodies(block, count);
        for index in 0..count {
            self.move_to(index)?;
            if self.write_plain_row(&plain_bodies, edges.get(index)) {
                continue;
            }
            let start = self.input.text.len();
            let row = self.row(block, edges.get(index), deck.as_mut(), &mut taken, &mut effort)?;
            if self.keeps_nodes {
                rows.push((row, start..self.input.text.len()));
            }
            if self.input.text.len() == start {
                self.spend_step("a row with any token")?;
            }
            if block.rules.totals.is_empty() {
                check_projected_size(self.input.text.len() - start_of_block, index + 1, count)?;
            }
            // Among distinct rows, the next will need about the same effort.
            effort = if taken.is_empty() { 0 } else { effort.saturating_sub(1) };
        }
        self.close_frame();
        self.keeps_nodes = outer_keeps_nodes;

        self.finish_totals(&block.rules, first_word)?;
        if let Some(order) = order {
            self.sort_rows(block, &mut rows, order);
        }
        Ok(rows.into_iter().map(|(row, _)| row).collect())
    }

    /// Writes one row, with as many attempts as it takes. `effort` rises with each of them.
    fn row(
        &mut self,
        block: &'s Block,
        mut edge: Option<Edge>,
        mut deck: Option<&mut Deck>,
        taken: &mut Taken,
        effort: &mut u32,
    ) -> Attempt<'s, Row> {
        let start = self.mark();
        let earlier_rows = taken.first().map_or(0, QuickSet::len);
        let mut unmet = "distinct";
        for _ in 0..ATTEMPTS as usize + DRAWS_PER_TAKEN_VALUE * earlier_rows {
            let body =
                if block.bodies.len() == 1 { 0 } else { self.random.below(block.bodies.len()) };
            let parts = &block.bodies[body];
            let preset = match (edge, &mut deck) {
                (Some(ends), _) => {
                    all_fields(parts).iter().map(|field| field.slot).zip(ends).collect()
                }
                (None, Some(deck)) => deck.deal().ok_or(Failure::Unmet("distinct"))?,
                (None, None) => Preset::new(),
            };
            match self.body(parts, &preset, *effort) {
                Ok(nodes) => {
                    let row = Row { body, nodes };
                    if take_if_new(block, &row, taken) {
                        return Ok(row);
                    }
                }
                Err(Failure::Unmet(what)) => unmet = what,
                Err(failure) => return Err(failure),
            }
            self.backtrack(&start, unmet)?;
            *effort = ATTEMPTS.min(*effort + 1);
            // A condition such as `u<v` may hold for the edge the other way round.
            if let Some(edge) = &mut edge {
                edge.reverse();
                self.needs_check |= block.graph.as_ref().is_some_and(|graph| graph.is_directed);
            }
        }
        Err(Failure::Unmet(unmet))
    }

    /// The range of a single number, if it is the same in every row. `own_fields` are the row's.
    pub(super) fn fixed_bounds(&self, field: &Field, own_fields: &[&Field]) -> Option<Bounds> {
        let varies = field.range_ends().into_iter().any(|bound| {
            bound.names_position() || own_fields.iter().any(|own| bound.names(own.slot))
        });
        if varies || field.is_array() {
            return None;
        }
        field.range()?.bounds(&self.scope)
    }

    fn order_of_rows(&mut self, block: &Block) -> Option<Pattern> {
        if block.rules.sorted.is_some() {
            return Some(Pattern::Sorted);
        }
        let order @ (Pattern::Sorted | Pattern::Reversed) = self.sample.pattern? else {
            return None;
        };
        let [body] = &block.bodies[..] else { return None };
        if !is_one_line_of_values(body) || block.depends_on_position() {
            return None;
        }
        self.input.shows_pattern = true;
        Some(order)
    }

    /// Each row comes with its place in the text, which is rearranged too.
    fn sort_rows(&mut self, block: &Block, rows: &mut [(Row, Range<usize>)], order: Pattern) {
        let Some(start) = rows.first().map(|(_, places)| places.start) else { return };
        self.needs_check |= block.depends_on_position();
        let key = block.rules.sorted.clone().unwrap_or_default();
        rows.sort_by_cached_key(|(row, _)| row.project(&block.bodies[row.body], &key));
        if order == Pattern::Reversed {
            rows.reverse();
        }
        let unsorted = self.input.text.split_off(start);
        for (_, places) in rows {
            self.input.text.extend_from_slice(&unsorted[places.start - start..places.end - start]);
        }
    }
}

/// Whether a body is a single line, with no array and no count in it.
fn is_one_line_of_values(body: &[Part]) -> bool {
    let [line @ .., Part::LineEnd] = body else { return false };
    line.iter().all(|part| match part {
        Part::Field(field) => !field.is_array() && field.role < Role::Count,
        Part::Literal(_) => true,
        Part::LineEnd | Part::Block(_) => false,
    })
}

/// Refuses a block whose first rows, of `length` bytes, show that it would be far too large.
fn check_projected_size<'s>(length: usize, rows: usize, count: usize) -> Attempt<'s, ()> {
    let projected = length as u64 / rows as u64 * count as u64;
    if length > BYTES_BEFORE_PROJECTING && projected > PROJECTION_MARGIN * LARGEST_INPUT.0 {
        return Err(Failure::TooLarge);
    }
    Ok(())
}

/// Adds a row to `taken`, unless some `distinct` rule finds it there.
fn take_if_new(block: &Block, row: &Row, taken: &mut Taken) -> bool {
    let project = |key: &Key| row.project(&block.bodies[row.body], key);
    let keyed: Vec<Row> = block.rules.distinct.iter().map(project).collect();
    if keyed.iter().zip(&*taken).any(|(row, earlier)| earlier.contains(row)) {
        return false;
    }
    for (row, earlier) in keyed.into_iter().zip(taken) {
        earlier.insert(row);
    }
    true
}

/// A reader takes the first body that fits. That is surely the one that was written only if each
/// begins with a token of its own.
fn may_be_misread(block: &Block) -> bool {
    if block.bodies.len() == 1 {
        return false;
    }
    let mut first_tokens = HashSet::new();
    !block.bodies.iter().all(|body| match &body[0] {
        Part::Literal(token) => !token.is_empty() && first_tokens.insert(token),
        _ => false,
    })
}
