//! Splits what a program has printed into the lines that are shown, such as a solution's stderr, a
//! checker's feedback or a compiler's errors.

use super::visible::{escape_bytes, escaped};
use crate::support::columns::{char_width, width};

const TAB_AS_SPACES: &str = "    ";
/// A longer line is cut to this many columns, of which one is left for an ellipsis.
const LONGEST_LINE: usize = 296;

pub struct MessageLine {
    /// It is escaped.
    pub text: String,
    /// Whether something is left out after the text. With no text, that is whole lines.
    pub is_cut: bool,
}

/// Every line, escaped but never cut.
pub fn whole_lines(text: &str) -> Vec<String> {
    text.trim_end().lines().map(|line| escaped(&line.replace('\t', TAB_AS_SPACES))).collect()
}

pub fn non_empty_lines(text: &[u8]) -> Vec<MessageLine> {
    let mut lines = Vec::new();
    for line in text.split(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if !line.is_empty() {
            // Tabs are replaced before escaping. Afterwards one would look like the `\t` in `C:\temp`.
            let between_tabs: Vec<String> =
                line.split(|&byte| byte == b'\t').map(escape_bytes).collect();
            lines.push(cut_if_long(between_tabs.join(TAB_AS_SPACES)));
        }
    }
    lines
}

/// Like [`non_empty_lines`], but a long text is cut to its first and last `kept` lines.
pub fn both_ends(text: &[u8], kept: usize) -> Vec<MessageLine> {
    let mut lines = non_empty_lines(text);
    if lines.len() > 2 * kept + 1 {
        lines.splice(kept..lines.len() - kept, [MessageLine { text: String::new(), is_cut: true }]);
    }
    lines
}

fn cut_if_long(mut text: String) -> MessageLine {
    let is_cut = width(&text) > LONGEST_LINE;
    if is_cut {
        let mut used = 0;
        text.retain(|character| {
            used += char_width(character);
            used < LONGEST_LINE
        });
    }
    MessageLine { text, is_cut }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tab_becomes_spaces_and_a_backslash_before_a_t_is_kept() {
        let lines = non_empty_lines(b"\tat C:\\temp\\test.py\r\n\n");
        assert_eq!(lines.len(), 1);
        assert_eq!(lines[0].text, r"    at C:\temp\test.py");
    }
}
