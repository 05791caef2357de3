//! Makes a failing input smaller by editing it, for as long as it still fails.
//!
//! There are two kinds of edit. [`drop`] removes tests, lines, elements and letters, and mends the
//! counts and the indices that depend on them. [`lower`] makes values smaller. Both work on chunks:
//! first on halves, then on quarters, and so on, as delta debugging does. An input that has no shape
//! is edited as plain lines of tokens, by [`plain`].
//!
//! An edit need not be right. Its result is offered to the caller only if it fits the shape, and
//! the caller decides whether it is legal and still fails. Each result that is kept is shorter than
//! the last, or as long and earlier in the alphabet, so the editing ends.

mod chunks;
mod drop;
mod graph;
mod lower;
mod plain;
mod removal;
mod walk;
mod words;

use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use super::document::{self, Node};
use super::{read, Sample, Shape};

/// How many chunks a sequence is cut into, at most, in each stage. Every sequence gets the coarse
/// cuts before any gets the fine ones, which take many more runs.
const STAGES: [usize; 5] = [4, 16, 64, 256, 1024];
/// Values are lowered only from this stage on. An overflow that three large values cause would
/// take thousands of small ones, and those could not be dropped any more.
const FIRST_STAGE_OF_LOWERING: usize = 64;

/// The sizes of the samples go round from 1 to this. It is odd, so each size meets every kind of
/// seed.
const LARGEST_SAMPLE: u32 = 25;
const MOST_SAMPLES: u64 = 3000;

/// The caller wants no more edits.
pub struct Stop;

/// Says whether an edited input is legal and still fails. If so, the editing goes on from it.
type StillFails<'a> = dyn FnMut(&[u8]) -> Result<bool, Stop> + 'a;

/// The smallest failing input so far.
pub struct Shrinker<'a> {
    best: Vec<u8>,
    /// A digest of each input that has been offered.
    offered: HashSet<u64>,
    still_fails: &'a mut StillFails<'a>,
}

/// Edits the best input as a document of a shape.
struct Editor<'e, 'a> {
    shrinker: &'e mut Shrinker<'a>,
    shape: &'e Shape,
    nodes: Vec<Node>,
}

impl<'a> Shrinker<'a> {
    pub fn new(input: Vec<u8>, still_fails: &'a mut StillFails<'a>) -> Shrinker<'a> {
        Shrinker { best: input, offered: HashSet::new(), still_fails }
    }

    /// Offers only inputs that fit the shape. It does nothing if the best input does not fit.
    pub fn edit_by(&mut self, shape: &Shape) -> Result<(), Stop> {
        let Ok(nodes) = read::document(shape, &self.best) else { return Ok(()) };
        let mut editor = Editor { shrinker: self, shape, nodes };
        in_stages(&mut editor, Editor::drop_items, Editor::lower_values)
    }

    /// Knows nothing of the layout, so only a validator can tell which of its edits are legal.
    pub fn edit_as_plain_text(&mut self) -> Result<(), Stop> {
        in_stages(self, plain::drop_items, plain::lower_values)
    }

    /// Offers small generated inputs, for a failure that no edit can shrink. The result says whether
    /// one of them has become the best input.
    pub fn replace_by_sample(&mut self, shape: &Shape) -> Result<bool, Stop> {
        for seed in 0..MOST_SAMPLES {
            let size = 1 + (seed % u64::from(LARGEST_SAMPLE)) as u32;
            let Ok(input) = shape.generate(Sample::new(seed, size)) else { continue };
            if self.offer(input.text)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn best_length(&self) -> usize {
        self.best.len()
    }

    fn is_smaller(&self, text: &[u8]) -> bool {
        (text.len(), text) < (self.best.len(), &self.best[..])
    }

    /// The result says whether `text` has become the best input.
    fn offer(&mut self, text: Vec<u8>) -> Result<bool, Stop> {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let is_new = self.is_smaller(&text) && self.offered.insert(hasher.finish());
        if !is_new || !(self.still_fails)(&text)? {
            return Ok(false);
        }
        self.best = text;
        Ok(true)
    }
}

impl Editor<'_, '_> {
    fn offer(&mut self, nodes: &[Node]) -> Result<bool, Stop> {
        let mut text = Vec::new();
        document::write(&self.shape.parts, nodes, &mut text);
        if !self.shrinker.is_smaller(&text) {
            return Ok(false);
        }
        let Ok(as_read) = read::document(self.shape, &text) else { return Ok(false) };
        let is_kept = self.shrinker.offer(text)?;
        if is_kept {
            self.nodes = as_read;
        }
        Ok(is_kept)
    }
}

/// One pass of edits, with so many chunks at most. The result says whether any edit was kept.
type Pass<E> = fn(&mut E, usize) -> Result<bool, Stop>;

fn in_stages<E>(editor: &mut E, drop_items: Pass<E>, lower_values: Pass<E>) -> Result<(), Stop> {
    for most_chunks in STAGES {
        let mut is_improving = true;
        while is_improving {
            is_improving = drop_items(editor, most_chunks)?;
            if !is_improving && most_chunks >= FIRST_STAGE_OF_LOWERING {
                is_improving = lower_values(editor, most_chunks)?;
            }
        }
    }
    Ok(())
}
