//! The likely causes of a failure. `features/explain` finds them, and `report/hint.rs` words them.

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The output is right except for its letter case.
    LetterCase,
    /// The output is right except for tiny differences in its numbers.
    RoundingError,
    /// The output is the answer wrapped to so many bits.
    Overflow { bits: u32 },
    /// The answer is in the output, after this text.
    ExtraText { start: String },
    /// The stack overflowed. The advice is particular to the solution's language.
    DeepRecursion { advice: &'static str },
    /// The solution opens this file, although the input comes on stdin.
    ReadsFile { name: String },
    /// The solution wrote this file, and nothing to stdout.
    WritesFile { name: String },
    /// The solution passes once the input ends in a newline.
    MissingNewline,
    /// The solution and the interactor both wait. The call flushes in the solution's language.
    Unflushed { call: &'static str },
    /// The test with this number is right alone, and wrong after the tests before it.
    LeftoverState { test: usize },
    /// The solution does not compile, and imports this package of the user's.
    OwnPackage { name: String },
}
