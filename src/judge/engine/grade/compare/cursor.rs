//! A position in a stream, which can see a little way to each side and knows its line and column.

use std::io::{self, Read};

use super::is_space;
use crate::engine::grade::Excerpt;

/// How far a cursor can see. It is also the longest number that `float` reads as one.
pub const LOOK_AROUND: usize = 4096;
/// The buffer starts small, since most cases are, and grows to this.
const LARGEST_BUFFER: usize = 128 << 10;

pub struct Cursor<R> {
    source: R,
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    ended: bool,
    /// Of the buffer's first byte.
    origin: Place,
}

#[derive(Clone, Copy, PartialEq)]
struct Place {
    line: u64,
    column: u64,
}

const START: Place = Place { line: 1, column: 1 };

impl<R: Read> Cursor<R> {
    pub fn new(source: R) -> Cursor<R> {
        Cursor {
            source,
            buffer: vec![0; 4 * LOOK_AROUND],
            position: 0,
            filled: 0,
            ended: false,
            origin: START,
        }
    }

    /// At least `wanted` bytes, up to [`LOOK_AROUND`], unless the stream ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.filled - self.position < wanted && !self.ended {
            self.read_more()?;
        }
        Ok(&self.buffer[self.position..self.filled])
    }

    pub fn behind(&self) -> &[u8] {
        &self.buffer[..self.position]
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.ahead(1)?.first().copied())
    }

    pub fn advance(&mut self, count: usize) {
        self.position += count;
    }

    /// Returns the byte at which it stops.
    pub fn skip_while(&mut self, skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(byte) if skipped(byte) => self.advance(1),
                next => return Ok(next),
            }
        }
    }

    /// What is in sight of the token here, and how much of that lies ahead.
    pub fn token(&self) -> (&[u8], usize) {
        let in_token = |byte: &&u8| !is_space(**byte);
        let behind = self.behind().iter().rev().take_while(in_token).count();
        let ahead = self.buffer[self.position..self.filled].iter().take_while(in_token).count();
        (&self.buffer[self.position - behind..self.position + ahead], ahead)
    }

    pub fn excerpt(&mut self) -> io::Result<Excerpt> {
        let after = Excerpt::head(self.ahead(Excerpt::REACH + 1)?);
        let start = self.position.saturating_sub(Excerpt::REACH);
        let Place { line, column } = self.origin.after(self.behind());
        Ok(Excerpt {
            before: self.behind()[start..].to_vec(),
            cut_before: start > 0,
            line,
            column,
            ..after
        })
    }

    #[cold]
    fn read_more(&mut self) -> io::Result<()> {
        if self.filled > self.buffer.len() / 2 {
            let passed = self.position.saturating_sub(LOOK_AROUND);
            self.origin = self.origin.after(&self.buffer[..passed]);
            self.buffer.copy_within(passed..self.filled, 0);
            self.position -= passed;
            self.filled -= passed;
            self.buffer.resize(LARGEST_BUFFER, 0);
        }
        let length = self.source.read(&mut self.buffer[self.filled..])?;
        self.filled += length;
        self.ended = length == 0;
        Ok(())
    }
}

impl Place {
    fn after(self, text: &[u8]) -> Place {
        let characters = |text| count(text, |byte| byte & 0xc0 != 0x80);
        match count(text, |byte| byte == b'\n') {
            0 => Place { line: self.line, column: self.column + characters(text) },
            lines => {
                let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or(text);
                Place { line: self.line + lines, column: 1 + characters(last_line) }
            }
        }
    }
}

/// Adds in bytes, a block at a time, which the compiler turns into vector code.
fn count(text: &[u8], counted: impl Fn(u8) -> bool) -> u64 {
    let in_block = |block: &[u8]| {
        block.iter().fold(0u8, |sum, &byte| sum.wrapping_add(u8::from(counted(byte))))
    };
    text.chunks(224).map(|block| u64::from(in_block(block))).sum()
}
