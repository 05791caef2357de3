//! Draws an excerpt of a text as numbered lines, with a caret under the position of interest. That
//! position is usually the first difference between the output and the answer.
//!
//! ```text
//! 2 │ 10
//! 3 │ 4·5↵
//!   │  ^
//! 4 │ 7
//!   │ …
//! ```

use super::line::{Line, Style};
use crate::engine::grade::Excerpt;
use crate::interface::report::excerpt::{last_cells_that_fit, Window};
use crate::interface::report::visible::{cells, Cell};
use crate::support::columns::width;

/// The line with the caret, and at most `context` lines above it and below it.
pub fn with_caret(excerpt: &Excerpt, context: usize, columns: usize) -> Vec<Line> {
    let Some(window) = Window::new(excerpt, context, context) else { return empty() };
    let drawing = Drawing { window, columns };
    let mut lines = drawing.earlier_lines();
    lines.extend(drawing.line_with_caret());
    lines.extend(drawing.later_lines());
    lines
}

/// The start of a text, in as many lines as [`with_caret`] would show at most.
pub fn head(excerpt: &Excerpt, context: usize, columns: usize) -> Vec<Line> {
    let Some(window) = Window::new(excerpt, 0, context.saturating_mul(2)) else { return empty() };
    let drawing = Drawing { window, columns };
    let mut lines = vec![drawing.numbered(excerpt.line, drawing.window.right)];
    lines.extend(drawing.later_lines());
    lines
}

fn empty() -> Vec<Line> {
    vec![Line::styled(Style::Faint, "    (empty)")]
}

/// A window, to be drawn in a terminal that is `columns` wide.
struct Drawing<'a> {
    window: Window<'a>,
    columns: usize,
}

impl Drawing<'_> {
    fn earlier_lines(&self) -> Vec<Line> {
        self.window.earlier_lines().map(|(number, text)| self.numbered(number, text)).collect()
    }

    fn later_lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> =
            self.window.later_lines().map(|(number, text)| self.numbered(number, text)).collect();
        if self.window.has_more {
            lines.push(self.gutter("").add(Style::Faint, "…"));
        }
        lines
    }

    fn numbered(&self, number: u64, text: &[u8]) -> Line {
        let cells = cells(text);
        append(self.gutter(&number.to_string()), &cells, Dots::TrailingSpaces).clip(self.columns)
    }

    /// The caret's line of text, and below it the line with the caret. A long line is scrolled
    /// sideways so that the caret is in view.
    fn line_with_caret(&self) -> [Line; 2] {
        let gutter = self.gutter(&self.window.number().to_string());
        let room = self.columns.saturating_sub(gutter.width());
        let left = cells(self.window.left);
        let right = cells(self.window.right);
        let ending = self.window.ending();

        // The left side gets half of the room, or more if the right side needs less.
        let right_width = right.iter().map(|cell| width(&cell.text)).sum::<usize>() + width(ending);
        let left_room = (room / 2).max(room.saturating_sub(right_width + 1));
        let shown_left = last_cells_that_fit(&left, left_room);
        let mut line = Line::default();
        if self.window.starts_mid_line() || shown_left.len() < left.len() {
            line = line.add(Style::Faint, "…");
        }

        // If the caret is at a space or at the end of the line, the difference is in the white
        // space. Every space is then drawn as a dot, and the line's ending is drawn too.
        let is_about_spaces = right.is_empty() || right[0].text == " ";
        let left_dots = if is_about_spaces { Dots::AllSpaces } else { Dots::None };
        line = append(line, shown_left, left_dots);
        let caret_column = line.width();
        if is_about_spaces {
            line = append(line, &right, Dots::AllSpaces).add(Style::Faint, ending);
        } else {
            line = append(line, &right, Dots::TrailingSpaces);
        }
        let caret = self.gutter("").text(" ".repeat(caret_column)).add(Style::Bad, "^");
        [gutter.join(line).clip(self.columns), caret]
    }

    fn gutter(&self, number: &str) -> Line {
        let digits = self.window.last_number().to_string().len();
        Line::styled(Style::Faint, format!("    {number:>digits$} │ "))
    }
}

/// Which spaces are drawn as dots, to make them visible.
enum Dots {
    None,
    TrailingSpaces,
    AllSpaces,
}

/// Adds cells to a line.
fn append(mut line: Line, cells: &[Cell], dots: Dots) -> Line {
    let trailing_spaces = cells.iter().rev().take_while(|cell| cell.text == " ").count();
    let dots_from = match dots {
        Dots::None => cells.len(),
        Dots::TrailingSpaces => cells.len() - trailing_spaces,
        Dots::AllSpaces => 0,
    };
    for (index, cell) in cells.iter().enumerate() {
        line = if cell.text == " " && index >= dots_from {
            line.add(Style::Faint, "·")
        } else if cell.is_escape {
            line.add(Style::Notable, &cell.text)
        } else {
            line.text(&cell.text)
        };
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(before: &str, after: &str, line: u64, columns: usize) -> Vec<String> {
        let excerpt =
            Excerpt { before: before.into(), after: after.into(), line, ..Excerpt::default() };
        with_caret(&excerpt, 2, columns)
            .iter()
            .map(|line| line.render(false)[4..].to_string())
            .collect()
    }

    #[test]
    fn the_caret_stands_under_the_place_whatever_comes_before_it() {
        assert_eq!(
            drawn("a\nb\nc\n별\t", "x\nd \n", 4, 80),
            ["2 │ b", "3 │ c", "4 │ 별\\tx", "  │     ^", "5 │ d·"]
        );
        assert_eq!(drawn("1", " 2\n", 1, 80), ["1 │ 1·2↵", "  │  ^"]);
        assert_eq!(drawn("1\n", "", 2, 80), ["1 │ 1", "2 │ (end)", "  │ ^"]);
        assert_eq!(
            drawn(&"a".repeat(99), &"b".repeat(99), 1, 20),
            ["1 │ …aaaaaabbbb…", "  │        ^"]
        );
    }
}
