//! Reads a case file as if it had been saved cleanly: UTF-8, no byte order mark, LF line ends.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use super::write;
use crate::support::error::{fault, shown, FileContext, Result};
use crate::support::limits::Size;

const MARK: &[u8] = "\u{feff}".as_bytes();

/// Fails with [`ErrorKind::InvalidData`] on text that is not UTF-8.
pub struct CleanText<R> {
    source: R,
    at_start: bool,
    altered: bool,
    /// The start of a character that the last chunk cut in two.
    cut_character: Vec<u8>,
    /// CRs that wait for the next byte: before an LF they are dropped, and alone they end a line.
    held_returns: usize,
    cleaned: Cursor<Vec<u8>>,
}

impl<R: Read> CleanText<R> {
    /// The source's first read must give the whole mark, as a file's does.
    pub fn new(source: R) -> CleanText<R> {
        CleanText {
            source,
            at_start: true,
            altered: false,
            cut_character: Vec::new(),
            held_returns: 0,
            cleaned: Cursor::default(),
        }
    }

    fn validate(&mut self, chunk: &[u8]) -> io::Result<()> {
        self.cut_character.extend_from_slice(chunk);
        let valid = match std::str::from_utf8(&self.cut_character) {
            Ok(text) => text.len(),
            Err(error) if error.error_len().is_none() && !chunk.is_empty() => error.valid_up_to(),
            Err(_) => return Err(ErrorKind::InvalidData.into()),
        };
        self.cut_character.drain(..valid);
        Ok(())
    }

    /// An empty chunk is the end of the text.
    fn clean(&mut self, chunk: &[u8], at_start: bool) -> Vec<u8> {
        let text = chunk.strip_prefix(MARK).filter(|_| at_start).unwrap_or(chunk);
        self.altered |= text.len() < chunk.len() || text.contains(&b'\r');
        let mut cleaned = Vec::with_capacity(text.len());
        for &byte in text {
            match (byte, self.held_returns) {
                // Two are held, since CR CR LF is what converting CRLF a second time gives.
                (b'\r', 0 | 1) => self.held_returns += 1,
                (b'\r', _) => cleaned.push(b'\n'),
                (_, 0) => cleaned.push(byte),
                (_, held) => {
                    cleaned.resize(cleaned.len() + if byte == b'\n' { 0 } else { held }, b'\n');
                    cleaned.push(byte);
                    self.held_returns = 0;
                }
            }
        }
        if chunk.is_empty() {
            cleaned.resize(std::mem::take(&mut self.held_returns), b'\n');
        }
        cleaned
    }
}

impl<R: Read> Read for CleanText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let length @ 1.. = self.cleaned.read(buffer)? {
                return Ok(length);
            }
            let length = self.source.read(buffer)?;
            let chunk = &buffer[..length];
            let at_start = std::mem::take(&mut self.at_start);
            // A fold with no early exit, so that it is vectorised.
            let unusual =
                chunk.iter().fold(0, |seen, &byte| seen | byte | u8::from(byte == b'\r') << 7) >> 7;
            if unusual == 0 && self.held_returns == 0 && self.cut_character.is_empty() {
                return Ok(length);
            }
            self.validate(chunk)?;
            self.cleaned = Cursor::new(self.clean(chunk, at_start));
        }
    }
}

pub fn open(path: &Path) -> Result<CleanText<File>> {
    File::open(path).map(CleanText::new).reading(path)
}

/// Opens an input for a program to read: the file itself if it is clean, or else a clean copy made
/// at `scratch`. Also tells which of the two paths that is.
pub fn open_input(path: &Path, scratch: &Path) -> Result<(File, PathBuf)> {
    let mut text = open(path)?;
    let mut buffer = [0; 32 << 10];
    while !text.altered && text.read(&mut buffer).reading(path)? > 0 {}
    if text.altered {
        write::spool(&mut open(path)?, path, scratch)?;
        return Ok((File::open(scratch).reading(scratch)?, scratch.to_path_buf()));
    }
    text.source.rewind().reading(path)?;
    Ok((text.source, path.to_path_buf()))
}

/// Makes a clean copy at `scratch`, for a program that could damage the file itself.
pub fn copy_clean(path: &Path, scratch: PathBuf) -> Result<PathBuf> {
    write::spool(&mut open(path)?, path, &scratch).map(|_| scratch)
}

/// Checks that all of a file is UTF-8.
pub fn read_through(path: &Path) -> Result<()> {
    io::copy(&mut open(path)?, &mut io::sink()).map(drop).reading(path)
}

pub fn are_same(a: &Path, b: &Path) -> Result<bool> {
    let mut texts = [(open(a)?, a), (open(b)?, b)];
    loop {
        let mut chunks = [Vec::with_capacity(64 << 10), Vec::with_capacity(64 << 10)];
        for ((text, path), chunk) in texts.iter_mut().zip(&mut chunks) {
            text.take(64 << 10).read_to_end(chunk).reading(path)?;
        }
        if chunks[0] != chunks[1] || chunks[0].is_empty() {
            return Ok(chunks[0] == chunks[1]);
        }
    }
}

/// A text file as it was saved, but for its byte order mark.
pub fn read_verbatim(path: &Path) -> Result<String> {
    Ok(std::fs::read_to_string(path).reading(path)?.trim_start_matches('\u{feff}').to_string())
}

/// The whole of a file that has no business being large.
pub fn read_small(path: &Path, limit: Size) -> Result<String> {
    let metadata = path.metadata().reading(path)?;
    if !metadata.is_file() || metadata.len() > limit.0 {
        return Err(fault!(
            "{} must be a plain file of at most {} KiB; shorten or replace it",
            shown(path),
            limit.kib()
        ));
    }
    io::read_to_string(open(path)?).reading(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{Pieces, Random};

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
    fn chunking_changes_neither_the_text_nor_whether_it_is_utf8() {
        let mut random = Random(6);
        for seed in 0..20_000 {
            let parts: [&[u8]; 6] =
                [b"a", b"\n", b"\r\n", "별".as_bytes(), "😀".as_bytes(), b"\xeb\xb3"];
            let bytes = (0..random.below(6))
                .flat_map(|_| random.pick(&parts))
                .copied()
                .collect::<Vec<u8>>();
            let expected = std::str::from_utf8(&bytes).ok().map(|text| text.replace('\r', ""));
            assert_eq!(
                cleaned(Pieces { bytes: &bytes, longest: 4, random: Random(seed) }),
                expected
            );
        }
    }
}
