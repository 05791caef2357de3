//! The programs that say whether an input is legal.

use super::Source;

/// A program that checks whether an input meets the constraints of the problem.
#[derive(Clone, Debug)]
pub struct Validator {
    pub source: Source,
    /// The exit statuses by which it says that an input is legal.
    pub accepts_with: &'static [i32],
    pub calling: ValidatorCalling,
}

/// How a validator is run on an input. The input is always its stdin, and its arguments come from
/// the case's [`Arguments::validators`](super::Arguments::validators).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValidatorCalling {
    /// It runs once, with the first entry that is meant for it.
    Once,
    /// As `Once`, but the input's path comes before those arguments.
    WithPath,
    /// It runs once for each entry that is meant for it, and so perhaps not at all.
    ForEachEntry,
}

impl Validator {
    pub fn new(source: Source, accepts_with: &'static [i32]) -> Validator {
        Validator { source, accepts_with, calling: ValidatorCalling::Once }
    }
}
