//! What is kept of a text of any size: a small window on it, or its start.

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

    /// All that is shown of a text, at the same place as a smaller excerpt or else at its start.
    pub fn of(text: &Text, place: Option<&Excerpt>) -> Excerpt {
        let ((bytes, cut_after), (line, column)) =
            (text.shown(), place.map_or((1, 1), |it| (it.line, it.column)));
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').take(line as usize - 1);
        let in_line = place
            .and_then(|it| it.before.rsplit(|&byte| byte == b'\n').next())
            .map_or(0, <[u8]>::len);
        let (before, after) =
            bytes.split_at((lines.map(<[u8]>::len).sum::<usize>() + in_line).min(bytes.len()));
        match place.filter(|it| it.cut_before && in_line == it.before.len()) {
            Some(in_a_long_line) => in_a_long_line.clone(),
            None => Excerpt {
                before: before.into(),
                after: after.into(),
                cut_before: false,
                cut_after,
                line,
                column,
            },
        }
    }

    /// The start of a text, as far as it can be read.
    pub fn head(text: impl Read) -> Excerpt {
        let mut after = Vec::with_capacity(Excerpt::REACH + 1);
        let _ = text.take(Excerpt::REACH as u64 + 1).read_to_end(&mut after);
        let cut_after = after.len() > Excerpt::REACH;
        after.truncate(Excerpt::REACH);
        Excerpt { after, cut_after, line: 1, column: 1, ..Excerpt::default() }
    }
}

/// The start of a text, or all of it.
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub bytes: Vec<u8>,
    pub is_cut: bool,
}

impl Text {
    /// So much is kept for hints, and so much is shown on request.
    const KEPT: usize = 1 << 20;
    const SHOWN: usize = 64 << 10;

    pub fn read(text: impl Read) -> Text {
        Recorder { source: text, text: Text::default() }.finish()
    }

    pub fn whole(&self) -> Option<&str> {
        std::str::from_utf8(&self.bytes).ok().filter(|_| !self.is_cut)
    }

    /// With whether there is more.
    pub fn shown(&self) -> (&[u8], bool) {
        (&self.bytes[..self.bytes.len().min(Text::SHOWN)], self.bytes.len() > Text::SHOWN)
    }
}

/// Keeps the start of what is read through it.
pub struct Recorder<R> {
    pub source: R,
    pub text: Text,
}

impl<R: Read> Recorder<R> {
    /// Reads on, as far as is kept.
    pub fn finish(&mut self) -> Text {
        let mut buffer = [0; 16 << 10];
        while !self.text.is_cut && self.read(&mut buffer).is_ok_and(|length| length > 0) {}
        std::mem::take(&mut self.text)
    }
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let (length, room) = (self.source.read(buffer)?, Text::KEPT - self.text.bytes.len());
        self.text.bytes.extend_from_slice(&buffer[..length.min(room)]);
        self.text.is_cut |= length > room;
        Ok(length)
    }
}
