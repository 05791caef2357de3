//! A *shape* is one line that describes a problem's input:
//!
//! ```text
//! t:1..1e4; repeat t { n:1..2e5; p[n]:1..n distinct } sum(n)<=2e5
//! ```
//!
//! [`parse`] turns that text into the tree of [`syntax`]. Three walks of the tree do the rest:
//!
//! | walk | does |
//! |---|---|
//! | [`read`] | Checks an input, as a validator does. It can also keep what it read, as a document. |
//! | [`generate`] | Writes a random input, or one at the limits. Whatever it writes, `read` accepts. |
//! | [`shrink`] | Edits a document into smaller ones, and mends the counts and the indices. |
//!
//! Nothing here runs a program or opens a file.

mod document;
mod expression;
mod generate;
mod hash;
mod number;
mod parse;
mod range;
mod read;
mod shrink;
mod syntax;
#[cfg(test)]
mod tests;
mod word;

use std::fmt;

pub use generate::{Generated, NoInput, Pattern, Sample, FULL_SIZE};
pub use parse::Mistake;
pub use read::Misfit;
pub use shrink::{Shrinker, Stop};

use crate::support::limits::Size;
use syntax::Part;

/// No larger input is generated.
pub const LARGEST_INPUT: Size = Size::from_mib(128);
/// No array or block with more items is generated.
pub const LONGEST_SEQUENCE: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    text: String,
    parts: Vec<Part>,
    /// How many different names there are.
    slots: usize,
}

impl Shape {
    pub fn parse(text: &str) -> Result<Shape, Mistake> {
        parse::shape(text)
    }

    /// Whether an input fits. Spare white space and blank lines are allowed.
    pub fn check(&self, input: &[u8]) -> Result<(), Misfit> {
        read::check(self, input)
    }

    pub fn generate(&self, sample: Sample) -> Result<Generated, NoInput> {
        generate::input(self, sample)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}
