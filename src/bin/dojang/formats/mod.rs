//! The little TOML, JSON, HTTP and shell quoting that std lacks. Nothing here knows of judging.

pub mod glob;
pub mod http;
pub mod json;
mod scanner;
pub mod shell;
pub mod toml;
pub mod url;
