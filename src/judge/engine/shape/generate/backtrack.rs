//! Undoes an attempt that has failed, and keeps the budget of steps that ends a hopeless search.

use super::{Attempt, Failure, Generator};
use crate::engine::shape::syntax::MOST_TOTALS;

/// The budget is this many steps, and some more for each byte that has been written.
const FREE_STEPS: usize = 2_000_000;
const STEPS_PER_BYTE: usize = 16;
/// Undoing an attempt, and making the next, takes about as long as drawing this many values.
const STEPS_PER_ATTEMPT: usize = 16;

/// A point that the generator can go back to.
pub struct Mark {
    text: usize,
    words: usize,
    frames: usize,
    totals: [i128; MOST_TOTALS],
    keeps_nodes: bool,
    largest_count: Option<i128>,
}

impl<'s> Generator<'s> {
    pub(super) fn mark(&self) -> Mark {
        Mark {
            text: self.input.text.len(),
            words: self.counted_words.len(),
            frames: self.frames.len(),
            totals: self.totals,
            keeps_nodes: self.keeps_nodes,
            largest_count: self.input.largest_count,
        }
    }

    /// Undoes an attempt in which `unmet` was not met.
    pub(super) fn backtrack(&mut self, mark: &Mark, unmet: &'s str) -> Attempt<'s, ()> {
        // Writing the text again is work too.
        self.steps += STEPS_PER_ATTEMPT + self.input.text.len() - mark.text;
        self.spend_step(unmet)?;
        self.input.text.truncate(mark.text);
        self.input.largest_count = mark.largest_count;
        self.counted_words.truncate(mark.words);
        self.keep_frames(mark.frames);
        self.totals = mark.totals;
        self.keeps_nodes = mark.keeps_nodes;
        Ok(())
    }

    pub(super) fn spend_step(&mut self, unmet: &'s str) -> Attempt<'s, ()> {
        self.steps += 1;
        self.longest_text = self.longest_text.max(self.input.text.len());
        if self.steps > FREE_STEPS + STEPS_PER_BYTE * self.longest_text {
            return Err(Failure::GaveUp(unmet));
        }
        Ok(())
    }

    /// The values that are not written yet earn steps as their text would: at least two bytes each.
    pub(super) fn spend_steps_on(&mut self, unwritten: usize, unmet: &'s str) -> Attempt<'s, ()> {
        self.longest_text = self.longest_text.max(self.input.text.len() + 2 * unwritten);
        self.spend_step(unmet)
    }
}
