//! Builds a bundle's text, and remembers where each line came from. That lets a compiler's error in
//! the bundle point at the user's own file and line.

use std::path::Path;

use crate::engine::problem::{Merged, Origin};

/// How a library's code is written. The solution's own code always keeps its original layout.
#[derive(Clone, Copy, PartialEq)]
pub enum CodeLayout {
    Original,
    /// Without comments, and with as little indentation as the language allows.
    Compact,
}

#[derive(Default)]
pub struct Writer {
    pub merged: Merged,
    complete_lines: usize,
}

impl Writer {
    /// Records that the text which is written next comes from this line of this file.
    pub fn locate(&mut self, file: &Path, line: usize) {
        let bundle_line = self.complete_lines + 1;
        if let Some(last) = self.merged.origins.last() {
            let expected_line = last.line + (bundle_line - last.from);
            // Consecutive lines of one file share one origin.
            // Two paths compare much faster as strings than part by part.
            if line == expected_line && last.file.as_os_str() == file.as_os_str() {
                return;
            }
        }
        self.merged.origins.push(Origin { from: bundle_line, file: file.to_path_buf(), line });
    }

    pub fn push(&mut self, text: &str) {
        self.complete_lines += text.bytes().filter(|&byte| byte == b'\n').count();
        self.merged.text += text;
    }

    /// Ends the current line, unless it is empty.
    pub fn end_line(&mut self) {
        if !self.merged.text.is_empty() && !self.merged.text.ends_with('\n') {
            self.push("\n");
        }
    }

    /// Writes the text on a line of its own.
    pub fn line(&mut self, text: &str) {
        self.end_line();
        self.push(text);
        self.push("\n");
    }

    /// Writes a comment that shows where a file begins. A line break in the name is replaced, and
    /// the final dashes keep a backslash in it from joining the next line to the comment.
    pub fn heading(&mut self, comment_sign: &str, name: &str) {
        let name = name.replace(char::is_control, "?");
        self.line(&format!("{comment_sign} ---- {name} ----"));
    }
}
