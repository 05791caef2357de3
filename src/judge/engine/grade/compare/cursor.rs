//! A position in a stream, which can see a little way to each side and knows its line and column.
//!
//! ```text
//! buffer:  │ behind          │ ahead           │ free          │
//!          0                 position          filled
//! ```

use std::io::{self, Read};

use super::{leading_token, trailing_token};
use crate::engine::grade::Excerpt;

/// How many bytes a cursor can always see to each side. Only a shorter token can be a number.
const LOOK_AROUND: usize = 4096;
/// The buffer starts small, since most cases are small.
const FIRST_BUFFER_SIZE: usize = 4 * LOOK_AROUND;
const FULL_BUFFER_SIZE: usize = 128 << 10;

pub struct Cursor<R> {
    source: R,
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    has_source_ended: bool,
    /// Where the buffer's first byte is in the stream.
    buffer_start: LineAndColumn,
}

/// The token that a cursor is in, or has just passed.
pub struct TokenAtCursor<'a> {
    pub text: &'a str,
    /// How many of its bytes lie ahead of the cursor.
    pub length_ahead: usize,
}

impl<R: Read> Cursor<R> {
    pub fn new(source: R) -> Cursor<R> {
        Cursor {
            source,
            buffer: vec![0; FIRST_BUFFER_SIZE],
            position: 0,
            filled: 0,
            has_source_ended: false,
            buffer_start: LineAndColumn { line: 1, column: 1 },
        }
    }

    /// The bytes ahead. There are at least `wanted`, unless the stream ends first. `wanted` must not
    /// be more than [`LOOK_AROUND`].
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.filled - self.position < wanted && !self.has_source_ended {
            self.read_more()?;
        }
        Ok(&self.buffer[self.position..self.filled])
    }

    /// The bytes that have been passed and are still in the buffer.
    pub fn behind(&self) -> &[u8] {
        &self.buffer[..self.position]
    }

    /// The next byte, or `None` at the end of the stream.
    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.ahead(1)?.first().copied())
    }

    /// Passes bytes that [`Cursor::ahead`] has shown.
    pub fn advance(&mut self, count: usize) {
        self.position += count;
    }

    /// Returns the first byte that is not skipped, or `None` at the end of the stream.
    pub fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        while let Some(byte) = self.peek()? {
            if !is_skipped(byte) {
                return Ok(Some(byte));
            }
            self.advance(1);
        }
        Ok(None)
    }

    /// Returns `None` if the token is not UTF-8, or is so long that a part may be out of sight.
    pub fn token(&mut self) -> io::Result<Option<TokenAtCursor<'_>>> {
        let length_ahead = leading_token(self.ahead(LOOK_AROUND)?).len();
        let length_behind = trailing_token(self.behind()).len();
        let bytes = &self.buffer[self.position - length_behind..self.position + length_ahead];
        if bytes.len() >= LOOK_AROUND {
            return Ok(None);
        }
        let Ok(text) = std::str::from_utf8(bytes) else { return Ok(None) };
        Ok(Some(TokenAtCursor { text, length_ahead }))
    }

    /// The text on both sides of the cursor, for a report.
    pub fn excerpt(&mut self) -> io::Result<Excerpt> {
        // The one byte more shows whether the text goes on past the excerpt.
        let mut excerpt = Excerpt::head(self.ahead(Excerpt::REACH + 1)?);
        let start = self.position.saturating_sub(Excerpt::REACH);
        excerpt.before = self.behind()[start..].to_vec();
        excerpt.cut_before = start > 0;
        let here = self.buffer_start.after(self.behind());
        excerpt.line = here.line;
        excerpt.column = here.column;
        Ok(excerpt)
    }

    #[cold]
    fn read_more(&mut self) -> io::Result<()> {
        if self.filled > self.buffer.len() / 2 {
            self.make_room();
        }
        let length = self.source.read(&mut self.buffer[self.filled..])?;
        self.filled += length;
        self.has_source_ended = length == 0;
        Ok(())
    }

    /// Drops the bytes that are more than [`LOOK_AROUND`] behind, and gives the buffer its full size.
    fn make_room(&mut self) {
        let dropped = self.position.saturating_sub(LOOK_AROUND);
        self.buffer_start = self.buffer_start.after(&self.buffer[..dropped]);
        self.buffer.copy_within(dropped..self.filled, 0);
        self.position -= dropped;
        self.filled -= dropped;
        self.buffer.resize(FULL_BUFFER_SIZE, 0);
    }
}

/// Both count from 1, and a column counts characters.
#[derive(Clone, Copy)]
struct LineAndColumn {
    line: u64,
    column: u64,
}

impl LineAndColumn {
    /// Where a text ends that starts here.
    fn after(self, text: &[u8]) -> LineAndColumn {
        let line_ends = count_bytes(text, |byte| byte == b'\n');
        if line_ends == 0 {
            return LineAndColumn { line: self.line, column: self.column + count_characters(text) };
        }
        let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or(text);
        LineAndColumn { line: self.line + line_ends, column: 1 + count_characters(last_line) }
    }
}

/// In UTF-8 every byte starts a character, except those of the form `10xxxxxx`.
fn count_characters(text: &[u8]) -> u64 {
    count_bytes(text, |byte| byte & 0b1100_0000 != 0b1000_0000)
}

/// Each block is counted in a `u8`, so that the compiler can count a whole vector of bytes at once.
fn count_bytes(text: &[u8], is_counted: impl Fn(u8) -> bool) -> u64 {
    /// The largest multiple of 32, the size of a vector, that a `u8` can count to.
    const BLOCK_SIZE: usize = 224;
    let mut total = 0;
    for block in text.chunks(BLOCK_SIZE) {
        let mut in_block = 0u8;
        for &byte in block {
            in_block = in_block.wrapping_add(u8::from(is_counted(byte)));
        }
        total += u64::from(in_block);
    }
    total
}
