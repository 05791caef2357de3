//! The little of each text format that std lacks. Nothing here knows of judging.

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

#[derive(Debug, PartialEq)]
pub struct Mistake {
    pub line: usize,
    pub message: String,
}
