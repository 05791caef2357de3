//! A small window on a text of any size.

use std::io::Read;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    /// The bytes on each side of the place.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    /// Whether the text goes on past each side.
    pub cut_before: bool,
    pub cut_after: bool,
    /// Of the place, from 1. A column counts characters.
    pub line: u64,
    pub column: u64,
}

impl Excerpt {
    /// How many bytes are kept on each side.
    pub const REACH: usize = 1024;

    /// The start of a text, as far as it can be read.
    pub fn head(text: impl Read) -> Excerpt {
        let mut after = Vec::with_capacity(Excerpt::REACH + 1);
        let _ = text.take(Excerpt::REACH as u64 + 1).read_to_end(&mut after);
        let cut_after = after.len() > Excerpt::REACH;
        after.truncate(Excerpt::REACH);
        Excerpt { after, cut_after, line: 1, column: 1, ..Excerpt::default() }
    }
}
