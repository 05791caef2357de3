//! Readers and writers for the text formats that std lacks. Nothing here knows of judging.

pub mod directives;
pub mod glob;
pub mod http;
pub mod json;
pub mod lex;
mod scanner;
pub mod shell;
pub mod tex;
pub mod toml;
pub mod url;
pub mod xml;
pub mod yaml;

/// How deep a text may nest, which bounds the readers' recursion.
pub const DEEPEST: usize = 32;

/// Why a text could not be read. The caller adds the file's path.
#[derive(Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}

impl Mistake {
    fn new(line: usize, message: impl Into<String>) -> Mistake {
        Mistake { line, message: message.into() }
    }

    fn too_deep(line: usize) -> Mistake {
        Mistake::new(line, format!("this is nested more than {DEEPEST} deep"))
    }
}

/// The result of one step of a reader.
type Parsed<T> = Result<T, Mistake>;
