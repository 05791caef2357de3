//! Drops some of the things that a count counts: tests, lines, elements or vertices. It also drops
//! letters from a word whose length is free. [`Removal`] mends what follows.

use std::ops::Range;

use super::chunks::{in_chunks, Chunk};
use super::removal::{indices_into, IndexRepair, Removal};
use super::walk::{Site, Tail};
use super::{lower, Editor, Stop, STAGES};
use crate::engine::shape::document::{Node, Value};
use crate::engine::shape::expression::{Expression, Scope};
use crate::engine::shape::syntax::{Field, Kind, Part, Role};

/// The first prefix that is tried has this many items, and each later one this many times more.
const SHORTEST_PREFIX: usize = 8;

impl Editor<'_, '_> {
    /// One pass over every count and every word of free length. The outer ones come first.
    pub(super) fn drop_items(&mut self, most_chunks: usize) -> Result<bool, Stop> {
        let mut is_improved = false;
        let mut sites = Site::all(&self.shape.parts, &self.nodes, has_items);
        let mut next = 0;
        while let Some(site) = sites.get(next) {
            if self.drop_at(site, most_chunks)? {
                is_improved = true;
                // An edit changes only what comes after its site, so the earlier sites stay.
                sites = Site::all(&self.shape.parts, &self.nodes, has_items);
            }
            next += 1;
        }
        Ok(is_improved)
    }

    fn drop_at(&mut self, site: &Site, most_chunks: usize) -> Result<bool, Stop> {
        let mut scope = Scope::new(self.shape.slots);
        let document = Tail { parts: &self.shape.parts, nodes: &mut self.nodes };
        let Some(tail) = site.open(document, &mut scope) else { return Ok(false) };
        let (Part::Field(field), Node::Single(value)) = (&tail.parts[0], &tail.nodes[0]) else {
            return Ok(false);
        };
        let count = usize::try_from(value.magnitude()).unwrap_or(0);
        // A mere bound may be 1e9 although the input is tiny, so fine cuts would be wasted on it.
        let most_chunks = if field.role == Role::Bound { STAGES[0] } else { most_chunks };
        let repairs = if indices_into(field.slot, &tail.parts[1..]).is_empty() {
            &[IndexRepair::Merge][..]
        } else {
            &[IndexRepair::DropRow, IndexRepair::Merge, IndexRepair::Rank]
        };

        // A bug that is common shows in a short prefix, which even a brute force can answer.
        let mut kept = SHORTEST_PREFIX;
        while kept < count / 2 {
            if self.drop_chunk(site, kept..count, repairs)? == Chunk::Dropped {
                in_chunks(kept, most_chunks, |items| self.drop_chunk(site, items, repairs))?;
                return Ok(true);
            }
            kept = kept.saturating_mul(SHORTEST_PREFIX);
        }
        in_chunks(count, most_chunks, |items| self.drop_chunk(site, items, repairs))
    }

    fn drop_chunk(
        &mut self,
        site: &Site,
        items: Range<usize>,
        repairs: &[IndexRepair],
    ) -> Result<Chunk, Stop> {
        for &repair in repairs {
            let Some(nodes) = self.without(site, items.clone(), repair) else { continue };
            if self.offer(&nodes)? {
                return Ok(Chunk::Dropped);
            }
        }
        Ok(Chunk::Unchanged)
    }

    /// The document without some items of the count, or of the word, at `site`.
    fn without(&self, site: &Site, items: Range<usize>, repair: IndexRepair) -> Option<Vec<Node>> {
        let mut nodes = self.nodes.clone();
        let mut scope = Scope::new(self.shape.slots);
        let tail = site.open(Tail { parts: &self.shape.parts, nodes: &mut nodes }, &mut scope)?;
        let (Part::Field(field), Node::Single(value)) = (&tail.parts[0], &mut tail.nodes[0]) else {
            return None;
        };
        if items.end as i128 > value.magnitude() {
            return None;
        }
        let removal = Removal {
            slot: field.slot,
            old_count: value.magnitude(),
            items: items.start as i128..items.end as i128,
            indices: indices_into(field.slot, &tail.parts[1..]),
        };
        match value {
            Value::Number(count) => *count -= items.len() as i128,
            Value::Word(word) => drop(word.drain(items)),
        }
        removal.apply(tail.skip(1, &mut scope)?, &mut scope, repair);
        recount(&self.shape.parts, &mut nodes);
        lower::clamp(self.shape, &mut nodes);
        Some(nodes)
    }
}

fn has_items(field: &Field) -> bool {
    let has_free_length = match &field.kind {
        Kind::Word(word) => word.single_run().map_or(true, |(_, length)| length.low != length.high),
        Kind::Number(_) => false,
    };
    !field.is_array() && (has_free_length || field.role >= Role::Bound)
}

/// Sets each count that a block of the same body names alone, such as the `m` of `repeat m`, to the
/// number of rows that the block has been left with.
fn recount(parts: &[Part], nodes: &mut [Node]) {
    for (index, part) in parts.iter().enumerate() {
        let (Part::Block(block), Node::Block(rows)) = (part, &mut nodes[index]) else { continue };
        for row in rows.iter_mut() {
            recount(&block.bodies[row.body], &mut row.nodes);
        }
        let count = Node::Single(Value::Number(rows.len() as i128));
        let is_count = |part: &Part| match part {
            Part::Field(field) => {
                block.count == Expression::Name(field.slot) && field.range().is_some()
            }
            _ => false,
        };
        if let Some(place) = parts[..index].iter().position(is_count) {
            nodes[place] = count;
        }
    }
}
