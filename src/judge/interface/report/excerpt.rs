//! Chooses the lines of an excerpt that are shown around a place of interest, such as a
//! difference. That place is called the caret.

use super::visible::Cell;
use crate::engine::grade::Excerpt;
use crate::support::columns::width;

/// An excerpt, split into the lines that are shown.
pub struct Window<'a> {
    excerpt: &'a Excerpt,
    /// The whole lines above the caret's line.
    earlier: Vec<&'a [u8]>,
    /// The caret's line is split in two at the caret: `left` is before it, and `right` starts at
    /// it.
    pub left: &'a [u8],
    pub right: &'a [u8],
    /// The whole lines below the caret's line.
    later: Vec<&'a [u8]>,
    /// Whether the text goes on below the last line that is shown.
    pub has_more: bool,
}

impl<'a> Window<'a> {
    /// Returns `None` if the text is empty.
    pub fn new(excerpt: &'a Excerpt, most_earlier: usize, most_later: usize) -> Option<Window<'a>> {
        if excerpt.before.is_empty() && excerpt.after.is_empty() {
            return None;
        }
        let mut earlier = split_lines(&excerpt.before);
        let left = earlier.pop()?;
        // If the excerpt starts in the middle of the text, its first line is only a part of one.
        if excerpt.cut_before && !earlier.is_empty() {
            earlier.remove(0);
        }
        earlier.drain(..earlier.len().saturating_sub(most_earlier));

        let mut later = split_lines(&excerpt.after);
        let right = later.remove(0);
        let is_cut_below = excerpt.cut_after && !later.is_empty();
        // Drop the last piece if it is an incomplete line, or the empty piece after the final
        // newline.
        if is_cut_below || later.last().is_some_and(|line| line.is_empty()) {
            later.pop();
        }
        let has_more = is_cut_below || later.len() > most_later;
        later.truncate(most_later);
        Some(Window { excerpt, earlier, left, right, later, has_more })
    }

    /// The number of the caret's line.
    pub fn number(&self) -> u64 {
        self.excerpt.line
    }

    pub fn last_number(&self) -> u64 {
        self.number() + self.later.len() as u64
    }

    /// The lines above the caret's, each with its number.
    pub fn earlier_lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        (self.number() - self.earlier.len() as u64..).zip(self.earlier.iter().copied())
    }

    /// The lines below the caret's, each with its number.
    pub fn later_lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        (self.number() + 1..).zip(self.later.iter().copied())
    }

    /// Whether the excerpt lacks the start of the caret's line.
    pub fn starts_mid_line(&self) -> bool {
        self.excerpt.cut_before && !self.excerpt.before.contains(&b'\n')
    }

    /// The mark for the end of the caret's line: a newline, the end of the excerpt, or the end of
    /// the whole text.
    pub fn ending(&self) -> &'static str {
        if self.excerpt.after.contains(&b'\n') {
            "↵"
        } else if self.excerpt.cut_after {
            "…"
        } else {
            "(end)"
        }
    }
}

/// Splits at each LF or CRLF. A program on Windows ends its lines with CRLF, and no comparison
/// minds that CR, so showing it would suggest a fault that is not there.
fn split_lines(text: &[u8]) -> Vec<&[u8]> {
    let mut lines: Vec<&[u8]> = text.split(|&byte| byte == b'\n').collect();
    let ended_lines = lines.len() - 1;
    for line in &mut lines[..ended_lines] {
        *line = line.strip_suffix(b"\r").unwrap_or(line);
    }
    lines
}

pub fn last_cells_that_fit(cells: &[Cell], room: usize) -> &[Cell] {
    let mut used = 0;
    for (index, cell) in cells.iter().enumerate().rev() {
        used += width(&cell.text);
        if used > room {
            return &cells[index + 1..];
        }
    }
    cells
}
