//! Lays out the messages that a program has printed, such as a solution's stderr or a checker's
//! feedback.

use super::line::{Line, Style};
use super::visible::escape_bytes;

const INDENT: &str = "    ";
const TAB_AS_SPACES: &str = "    ";
/// A line is cut to this many columns.
const LONGEST_LINE: usize = 300;

/// The lines of the text that are not empty, escaped and indented.
pub fn non_empty_lines(text: &[u8]) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in text.split(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if !line.is_empty() {
            // Tabs are replaced before escaping. Afterwards one would look like the `\t` in `C:\temp`.
            let between_tabs: Vec<String> =
                line.split(|&byte| byte == b'\t').map(escape_bytes).collect();
            lines.push(Line::new(INDENT).text(between_tabs.join(TAB_AS_SPACES)).clip(LONGEST_LINE));
        }
    }
    lines
}

/// Like [`non_empty_lines`], but a long text is cut to its first and last `kept` lines.
pub fn both_ends(text: &[u8], kept: usize) -> Vec<Line> {
    let mut lines = non_empty_lines(text);
    if lines.len() > 2 * kept + 1 {
        let ellipsis = Line::styled(Style::Faint, format!("{INDENT}…"));
        lines.splice(kept..lines.len() - kept, [ellipsis]);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tab_becomes_spaces_and_a_backslash_before_a_t_is_kept() {
        let lines = non_empty_lines(b"\tat C:\\temp\\test.py\r\n\n");
        assert_eq!(lines.len(), 1);
        assert_eq!(lines[0].render(false), r"        at C:\temp\test.py");
    }
}
