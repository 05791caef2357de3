//! Parses the command line.
//!
//! `table` lists the commands, and `flags` lists their options. The parser, the help and the shell
//! completion scripts are all derived from those two tables.

mod args;
mod command;
mod completions;
mod flags;
mod help;
mod parser;
mod table;

use std::env;
use std::ffi::OsString;
use std::path::Path;

pub use parser::CommandLine;

use crate::support::error::Result;
use crate::support::formats::shell::quote;

/// `words` are the arguments after the program's name.
pub fn parse(words: &[OsString]) -> Result<CommandLine> {
    parser::parse(table::TABLE, words)
}

/// What the user typed to start the judge, for the commands that a report suggests. An absolute
/// path is shortened to `dojang`.
pub fn invocation(program: &Path) -> String {
    // `cargo run` passes on its variables, and starts the program by a relative path.
    let has_cargo_variables =
        env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    let has_relative_path = program.is_relative() && program.components().count() > 1;
    if has_cargo_variables && has_relative_path {
        "cargo judge".to_string()
    } else if program.is_absolute() {
        "dojang".to_string()
    } else {
        quote(&program.to_string_lossy())
    }
}
