//! What each move costs. A price is about the bits that it takes to write the move: the rarer the
//! move, the higher its price.
//!
//! A scalar adds 1 to the price of its line. The counts have their prices in [`super::counts`].

pub type Price = u32;

pub const ROW: Price = 3;
pub const REPEAT: Price = 3;
/// What a block adds by having alternatives, and the price of each of them.
pub const CHOICE: Price = 2;
pub const ALTERNATIVE: Price = 2;
/// For each statement beyond what such a block usually has.
pub const LONGER_BODY: Price = 4;

/// A number of lines that no value gives.
pub const FIXED_COUNT: Price = 9;
/// The same, if it makes a square of characters.
pub const BOARD: Price = 4;
/// An array's length that no value gives. The bits of the length are added.
pub const FIXED_LENGTH: Price = 4;
/// For an array after scalars, if the last of them is not its length.
pub const LENGTH_FROM_ELSEWHERE: Price = 7;
/// For a count within a test that uses the number of tests.
pub const SIZE_FROM_TESTS: Price = 4;
/// For reading a sentence as a fixed number of words, or as a number that comes right by chance.
pub const PROSE_AS_FIELDS: Price = 8;

pub const SENTINEL: Price = 7;
pub const END_OF_FILE: Price = 14;
pub const TEXT: Price = 10;
