//! The range of a number or of a length: as it is written, and worked out.

use super::expression::{Expression, Scope};

/// `LOW..HIGH`. A decimal is held as a whole number: `0.25` is 25 when `decimals` is 2.
#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    pub low: Expression,
    pub high: Expression,
    pub decimals: u32,
}

/// A [`Range`], worked out. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: i128,
    pub high: i128,
}

impl Range {
    /// `None` if an end cannot be worked out.
    #[inline(always)]
    pub fn bounds(&self, scope: &Scope) -> Option<Bounds> {
        Some(Bounds { low: self.low.value(scope)?, high: self.high.value(scope)? })
    }
}

impl Bounds {
    pub fn single(number: i128) -> Bounds {
        Bounds { low: number, high: number }
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// How many numbers there are. It is not positive if there are none.
    pub fn count(self) -> i128 {
        self.high - self.low + 1
    }

    /// The number that is nearest to `value`.
    pub fn nearest(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }
}
