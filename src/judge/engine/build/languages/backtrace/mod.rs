//! Reads the report that a language's runtime prints when a program crashes.
//!
//! Each file here reads one runtime's reports. A reader does not know which files are the user's:
//! it lists every frame that has a line, and `build/source_map.rs` picks among them.

pub mod c;
pub mod go;
pub mod jvm;
pub mod python;
pub mod rust;
#[cfg(test)]
mod tests;

use super::{last_words, Language};

/// The cause when the address sanitizer refuses an allocation.
const TOO_MUCH_MEMORY: &str = "it asks for too much memory";

#[derive(Debug, PartialEq)]
pub struct Backtrace {
    /// Why the program died, on one line.
    pub cause: String,
    /// The innermost comes first.
    pub frames: Vec<Frame>,
}

#[derive(Debug, PartialEq)]
pub struct Frame {
    /// As the runtime printed it. It may be relative, or the path of a copy.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl Backtrace {
    /// The report of a crash in the stderr of a program in this language, if there is one.
    pub fn read(language: &Language, stderr: &str) -> Option<Backtrace> {
        language.rules.backtrace(&without_cut_lines(stderr))
    }

    /// Whether the program ran out of stack or memory. A checked build needs more of both.
    pub fn lacks_room(&self) -> bool {
        last_words::shows_stack_overflow(&self.cause) || self.cause.contains(TOO_MUCH_MEMORY)
    }
}

/// A line with `…` stands for the middle of a long stderr. The lines on both sides of it are cut,
/// perhaps inside a line's number, so all three become one empty line.
pub(super) fn without_cut_lines(stderr: &str) -> String {
    let Some((start, end)) = stderr.split_once("\n…\n") else { return stderr.to_string() };
    let (start, _) = start.rsplit_once('\n').unwrap_or_default();
    let (_, end) = end.split_once('\n').unwrap_or_default();
    format!("{start}\n\n{end}")
}

impl Frame {
    /// Reads `FILE:LINE` or `FILE:LINE:COLUMN`.
    fn parse(text: &str) -> Option<Frame> {
        let (before, last) = text.rsplit_once(':')?;
        let last = last.parse().ok()?;
        if let Some((file, line)) = before.rsplit_once(':') {
            if let Ok(line) = line.parse() {
                return Some(Frame { file: file.to_string(), line });
            }
        }
        Some(Frame { file: before.to_string(), line: last })
    }
}

/// The text between the first `start` and the next `end` after it.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(start)?;
    Some(rest.split_once(end)?.0)
}

/// Every runtime has its own long sentence for this, and they all become the same short one.
fn bad_index(index: &str, size: &str) -> String {
    format!("index {index}, size {size}")
}
