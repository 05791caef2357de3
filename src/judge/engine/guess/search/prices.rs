//! What each move costs. A price is about the bits that it takes to write the move: the rarer, the
//! dearer.
//!
//! A scalar adds 1 to the price of its line. The counts have their prices in [`super::counts`].

pub const ROW: u32 = 3;
pub const REPEAT: u32 = 3;
/// What a block adds by having alternatives, and the price of each of them.
pub const CHOICE: u32 = 2;
pub const ALTERNATIVE: u32 = 2;
/// For each statement beyond what such a block usually has.
pub const LONGER_BODY: u32 = 4;

/// A number of lines that no value gives.
pub const FIXED_COUNT: u32 = 9;
/// The same, if it makes a square of characters.
pub const BOARD: u32 = 4;
/// An array's length that no value gives. The bits of the length are added.
pub const FIXED_LENGTH: u32 = 4;
/// For an array after scalars, if the last of them is not its length.
pub const LENGTH_FROM_ELSEWHERE: u32 = 7;
/// For a count within a test that uses the number of tests.
pub const SIZE_FROM_TESTS: u32 = 4;
/// For reading a sentence as a fixed number of words, or as a number that comes right by chance.
pub const PROSE_AS_FIELDS: u32 = 8;

pub const SENTINEL: u32 = 7;
pub const END_OF_FILE: u32 = 14;
pub const TEXT: u32 = 10;
