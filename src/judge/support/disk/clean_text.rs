//! A reader that normalises text: it drops a byte order mark, turns every line end into LF, and
//! checks that the text is UTF-8.

use std::io::{self, Cursor, ErrorKind, Read};
use std::{mem, str};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Up to two CRs before an LF are dropped. CR CR LF is what a second conversion to CRLF gives.
const MOST_HELD_RETURNS: usize = 2;

/// Reading fails with [`ErrorKind::InvalidData`] if the text is not UTF-8.
pub struct CleanText<R> {
    source: R,
    is_at_start: bool,
    was_altered: bool,
    /// The first bytes of a character that the end of the last chunk cut in two.
    cut_character: Vec<u8>,
    /// How many CRs wait for the next byte. Before an LF they are dropped, and before any other
    /// byte each of them ends a line.
    held_returns: usize,
    /// The cleaned bytes that have not been handed out yet.
    cleaned: Cursor<Vec<u8>>,
}

impl<R: Read> CleanText<R> {
    /// The source's first read must give the whole byte order mark, as a file's first read does.
    pub fn new(source: R) -> CleanText<R> {
        CleanText {
            source,
            is_at_start: true,
            was_altered: false,
            cut_character: Vec::new(),
            held_returns: 0,
            cleaned: Cursor::default(),
        }
    }

    /// Whether cleaning has changed any of the bytes read so far.
    pub(super) fn was_altered(&self) -> bool {
        self.was_altered
    }

    pub(super) fn into_source(self) -> R {
        self.source
    }

    /// An empty chunk is the end of the text, where no character may be left unfinished.
    fn check_utf8(&mut self, chunk: &[u8]) -> io::Result<()> {
        self.cut_character.extend_from_slice(chunk);
        let valid_length = match str::from_utf8(&self.cut_character) {
            Ok(text) => text.len(),
            Err(error) => {
                let is_only_cut = error.error_len().is_none() && !chunk.is_empty();
                if !is_only_cut {
                    return Err(ErrorKind::InvalidData.into());
                }
                error.valid_up_to()
            }
        };
        self.cut_character.drain(..valid_length);
        Ok(())
    }

    /// An empty chunk is the end of the text.
    fn clean(&mut self, chunk: &[u8], is_first_chunk: bool) -> Vec<u8> {
        let mut text = chunk;
        if is_first_chunk {
            text = chunk.strip_prefix(BYTE_ORDER_MARK).unwrap_or(chunk);
        }
        self.was_altered |= text.len() < chunk.len() || text.contains(&b'\r');

        let mut cleaned = Vec::with_capacity(text.len());
        for &byte in text {
            match byte {
                b'\r' if self.held_returns < MOST_HELD_RETURNS => self.held_returns += 1,
                // The oldest of the held CRs ends a line, and this one is held in its place.
                b'\r' => cleaned.push(b'\n'),
                b'\n' => {
                    self.held_returns = 0;
                    cleaned.push(byte);
                }
                _ => {
                    self.release_returns(&mut cleaned);
                    cleaned.push(byte);
                }
            }
        }
        if chunk.is_empty() {
            self.release_returns(&mut cleaned);
        }
        cleaned
    }

    /// Turns each held CR into a line end.
    fn release_returns(&mut self, cleaned: &mut Vec<u8>) {
        while self.held_returns > 0 {
            cleaned.push(b'\n');
            self.held_returns -= 1;
        }
    }
}

impl<R: Read> Read for CleanText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Below, a read of no bytes would be mistaken for the end of the text.
        if buffer.is_empty() {
            return Ok(0);
        }
        loop {
            let length = self.cleaned.read(buffer)?;
            if length > 0 {
                return Ok(length);
            }
            let length = self.source.read(buffer)?;
            let chunk = &buffer[..length];
            let is_first_chunk = mem::replace(&mut self.is_at_start, false);
            let holds_nothing = self.held_returns == 0 && self.cut_character.is_empty();
            if holds_nothing && is_ascii_without_returns(chunk) {
                return Ok(length);
            }
            self.check_utf8(chunk)?;
            self.cleaned = Cursor::new(self.clean(chunk, is_first_chunk));
        }
    }
}

/// Nearly every chunk passes this test, and so needs no cleaning. The loop has no early exit, so
/// that the compiler vectorises it.
fn is_ascii_without_returns(chunk: &[u8]) -> bool {
    // The top bit is set by a byte outside ASCII, and by a CR.
    let mut bits = 0;
    for &byte in chunk {
        bits |= byte | (u8::from(byte == b'\r') << 7);
    }
    bits.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{rounds, Pieces, Random};

    fn cleaned(source: impl Read) -> Option<String> {
        io::read_to_string(CleanText::new(source)).ok()
    }

    #[test]
    fn marks_and_every_kind_of_line_end_are_cleaned() {
        for (saved, clean) in [
            ("\u{feff}a\r\n\r\nb\r\n", "a\n\nb\n"),
            ("a\r\r\nb", "a\nb"),
            ("a\rb\r\r\r\rc\r", "a\nb\n\n\n\nc\n"),
            ("별\u{feff}\n", "별\u{feff}\n"),
            ("\u{feff}", ""),
        ] {
            assert_eq!(cleaned(saved.as_bytes()).as_deref(), Some(clean));
        }
    }

    #[test]
    fn a_read_into_an_empty_buffer_does_not_end_the_text() {
        let mut text = CleanText::new(&b"a\r\nb"[..]);
        assert_eq!(text.read(&mut [0; 2]).unwrap(), 1);
        assert_eq!(text.read(&mut []).unwrap(), 0);
        assert_eq!(io::read_to_string(text).unwrap(), "\nb");
    }

    #[test]
    fn chunking_changes_neither_the_text_nor_whether_it_is_utf8() {
        // The last part is a character that lacks its third byte.
        let parts: [&[u8]; 6] =
            [b"a", b"\n", b"\r\n", "별".as_bytes(), "😀".as_bytes(), b"\xeb\xb3"];
        let mut random = Random(6);
        for seed in 0..rounds(20_000) as u64 {
            let mut bytes = Vec::new();
            for _ in 0..random.below(6) {
                bytes.extend_from_slice(random.pick(&parts));
            }
            let expected = str::from_utf8(&bytes).ok().map(|text| text.replace('\r', ""));
            let pieces = Pieces { bytes: &bytes, longest: 4, random: Random(seed) };
            assert_eq!(cleaned(pieces), expected);
        }
    }
}
