//! Keeps a part of a large input or output for a report: its start ([`Text`]), or a small window
//! around one place in it ([`Excerpt`]).

use std::io::{self, Read};

const CHUNK_SIZE: usize = 16 << 10;

/// A window around one place in a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    /// The bytes on each side of the place.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    /// Whether the text goes on past each side of the window.
    pub cut_before: bool,
    pub cut_after: bool,
    /// The place's line and column, counted from 1. A column counts characters.
    pub line: u64,
    pub column: u64,
}

impl Excerpt {
    /// How many bytes are kept on each side of the place.
    pub const REACH: usize = 1024;

    /// The start of a text. A read error just ends the text.
    pub fn head(text: impl Read) -> Excerpt {
        let mut after = Vec::with_capacity(Excerpt::REACH + 1);
        let _ = text.take(Excerpt::REACH as u64 + 1).read_to_end(&mut after);
        let cut_after = after.len() > Excerpt::REACH;
        after.truncate(Excerpt::REACH);
        Excerpt { after, cut_after, line: 1, column: 1, ..Excerpt::default() }
    }

    /// All that may be shown of a text, with the place at its start.
    pub fn of(text: &Text) -> Excerpt {
        let after = text.shown().to_vec();
        Excerpt {
            after,
            cut_after: text.is_shown_in_part(),
            line: 1,
            column: 1,
            ..Excerpt::default()
        }
    }

    /// The same place, with the window widened to all that may be shown of its text.
    pub fn widened(&self, text: &Text) -> Excerpt {
        // If the window does not reach back to the start of the line, the place's offset is unknown.
        let starts_mid_line = self.cut_before && !self.before.contains(&b'\n');
        if starts_mid_line {
            return self.clone();
        }
        let line_before_place =
            self.before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let bytes = text.shown();
        let earlier_lines =
            bytes.split_inclusive(|&byte| byte == b'\n').take(self.line as usize - 1);
        let offset = earlier_lines.map(<[u8]>::len).sum::<usize>() + line_before_place.len();
        let (before, after) = bytes.split_at(offset.min(bytes.len()));
        Excerpt {
            before: before.to_vec(),
            after: after.to_vec(),
            cut_before: false,
            cut_after: text.is_shown_in_part(),
            line: self.line,
            column: self.column,
        }
    }
}

/// The first [`Excerpt::REACH`] bytes of a text, such as a checker's reply.
pub fn first_bytes(text: impl Read) -> Vec<u8> {
    Excerpt::head(text).after
}

/// A whole text, or the start of a long one.
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub bytes: Vec<u8>,
    pub is_cut: bool,
}

impl Text {
    /// How many bytes are kept for finding hints.
    const MAX_KEPT_BYTES: usize = 1 << 20;
    /// How many bytes a report may show.
    const MAX_SHOWN_BYTES: usize = 64 << 10;

    pub fn read(text: impl Read) -> Text {
        Recorder::new(text).finish()
    }

    /// The text, if all of it was kept and it is UTF-8.
    pub fn whole(&self) -> Option<&str> {
        if self.is_cut {
            return None;
        }
        std::str::from_utf8(&self.bytes).ok()
    }

    pub fn shown(&self) -> &[u8] {
        &self.bytes[..self.bytes.len().min(Text::MAX_SHOWN_BYTES)]
    }

    pub fn is_shown_in_part(&self) -> bool {
        self.bytes.len() > Text::MAX_SHOWN_BYTES
    }
}

/// A reader that passes its source on, and keeps the first bytes as a [`Text`].
pub struct Recorder<R> {
    source: R,
    text: Text,
}

impl<R: Read> Recorder<R> {
    pub fn new(source: R) -> Recorder<R> {
        Recorder { source, text: Text::default() }
    }

    /// Reads on until the source ends or no more would be kept.
    pub fn finish(mut self) -> Text {
        let mut buffer = [0; CHUNK_SIZE];
        while !self.text.is_cut {
            if !matches!(self.read(&mut buffer), Ok(1..)) {
                break;
            }
        }
        self.text
    }
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let room = Text::MAX_KEPT_BYTES - self.text.bytes.len();
        self.text.bytes.extend_from_slice(&buffer[..length.min(room)]);
        if length > room {
            self.text.is_cut = true;
        }
        Ok(length)
    }
}
