//! The two output streams, and the choices of where the report goes and whether it has colour.

use std::env;
use std::io::{self, IsTerminal};

/// The value of `--color`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

/// Where the human-readable report goes. Warnings and errors always go to stderr.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReportDestination {
    Stdout,
    Stderr,
    Nowhere,
}

#[derive(Clone, Copy)]
pub enum StreamKind {
    Stdout,
    Stderr,
}

#[derive(Clone, Copy)]
pub struct Stream {
    pub kind: StreamKind,
    pub is_terminal: bool,
    pub has_color: bool,
}

impl Stream {
    /// `understands_escapes` is whether the terminal, if there is one, supports ANSI sequences.
    pub fn new(kind: StreamKind, choice: ColorChoice, understands_escapes: bool) -> Stream {
        let is_terminal = match kind {
            StreamKind::Stdout => io::stdout().is_terminal(),
            StreamKind::Stderr => io::stderr().is_terminal(),
        };
        let user_wants_color = env::var_os("NO_COLOR").unwrap_or_default().is_empty();
        let has_color = match choice {
            ColorChoice::Auto => is_terminal && understands_escapes && user_wants_color,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        };
        Stream { kind, is_terminal, has_color }
    }
}
