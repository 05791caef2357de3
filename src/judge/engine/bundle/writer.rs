//! Builds a bundle's text, and remembers where each line came from.

use std::path::Path;

use crate::engine::problem::{Merged, Origin};

#[derive(Default)]
pub struct Writer {
    pub merged: Merged,
    /// How many lines are complete.
    lines: usize,
}

impl Writer {
    /// What is written next stands on that line of that file.
    pub fn locate(&mut self, file: &Path, line: usize) {
        let (origins, from) = (&mut self.merged.origins, self.lines + 1);
        let follows =
            |it: &Origin| it.line + (from - it.from) == line && it.file.as_os_str() == file;
        if !origins.last().is_some_and(follows) {
            origins.push(Origin { from, file: file.to_path_buf(), line });
        }
    }

    pub fn push(&mut self, text: &str) {
        self.lines += text.bytes().filter(|&byte| byte == b'\n').count();
        self.merged.text += text;
    }

    /// Ends the line, unless it is empty.
    pub fn end_line(&mut self) {
        if !self.merged.text.is_empty() && !self.merged.text.ends_with('\n') {
            self.push("\n");
        }
    }

    /// A line of our own.
    pub fn line(&mut self, text: &str) {
        self.end_line();
        self.push(text);
        self.push("\n");
    }

    /// A comment that shows where a file begins. No name can end the comment, or prolong it.
    pub fn heading(&mut self, comment_sign: &str, name: &str) {
        self.line(&format!("{comment_sign} ---- {} ----", name.replace(char::is_control, "?")));
    }
}
