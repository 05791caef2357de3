//! Readers and writers for the formats that std lacks. Nothing here knows of judging.

use std::io;

#[cfg(test)]
mod compressors;
mod crc32;
pub mod csv;
mod deflate;
pub mod directives;
pub mod document;
pub mod formula;
pub mod glob;
pub mod gzip;
pub mod html;
pub mod http;
pub mod json;
pub mod lex;
pub mod regex;
mod scanner;
pub mod shell;
pub mod time;
pub mod toml;
pub mod url;
pub mod xml;
pub mod yaml;
pub mod zip;

/// How deep a text may nest, which bounds the readers' recursion.
pub const DEEPEST: usize = 32;

/// Where a table's cell puts its content, in a document or in a formula.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Alignment {
    #[default]
    Left,
    Center,
    Right,
}

/// Why a text could not be read. The caller adds the file's path.
#[derive(Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

impl Mistake {
    pub fn new(line: usize, message: impl Into<String>) -> Mistake {
        Mistake { line, message: message.into() }
    }

    fn too_deep(line: usize) -> Mistake {
        Mistake::new(line, format!("this is nested more than {DEEPEST} deep"))
    }
}

/// The result of one step of a reader.
type Parsed<T> = Result<T, Mistake>;

/// The error for compressed data that breaks its format. The kind is not `InvalidData`, which the
/// judge takes to mean that a file is not UTF-8.
#[cold]
fn damaged(reason: &str) -> io::Error {
    io::Error::other(format!("the compressed data is damaged: {reason}"))
}

/// Whether an error of a compressed stream is about its data. The system's errors have other kinds.
pub fn is_damage(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Other
}
