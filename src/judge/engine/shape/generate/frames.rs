//! The stack of arrays and blocks that are being written, which gives `i` its value.

use super::{Attempt, Failure, Generator};
use crate::engine::shape::expression::Expression;
use crate::engine::shape::LONGEST_SEQUENCE;

/// An array or a block that is being written.
#[derive(Clone, Copy)]
pub struct Frame {
    pub count: i128,
    /// The value of `i` in it.
    pub position: i128,
}

impl<'s> Generator<'s> {
    /// Begins an array or a block of `count` items, and gives that number.
    pub(super) fn open_frame(&mut self, count: &Expression) -> Attempt<'s, usize> {
        let count = match count.value(&self.scope) {
            Some(count @ 0..) => count,
            _ => return Err(Failure::Unmet("a count of at least 0")),
        };
        if count > LONGEST_SEQUENCE as i128 {
            return Err(Failure::TooLarge);
        }
        self.frames.push(Frame { count, position: 0 });
        Ok(count as usize)
    }

    #[inline]
    pub(super) fn move_to(&mut self, index: usize) -> Attempt<'s, ()> {
        self.scope.position = index as i128 + 1;
        if let Some(frame) = self.frames.last_mut() {
            frame.position = self.scope.position;
        }
        if self.is_too_large() {
            return Err(Failure::TooLarge);
        }
        Ok(())
    }

    pub(super) fn close_frame(&mut self) {
        self.keep_frames(self.frames.len() - 1);
    }

    pub(super) fn keep_frames(&mut self, count: usize) {
        self.frames.truncate(count);
        self.scope.position = self.frames.last().map_or(0, |frame| frame.position);
    }
}
