//! A line of styled text, and functions that lay lines out as tables and paragraphs.
//!
//! All text is escaped as it is added to a [`Line`]. A solution's output or a case's name therefore
//! cannot send control sequences to the terminal.

use crate::engine::verdict::{Status, Verdict};
use crate::interface::report::program_messages::{whole_lines, MessageLine};
use crate::interface::report::visible::escaped;
use crate::support::columns::{char_width, width};

/// The width of a verdict's code with the padding after it. See [`Line::badge`].
pub const BADGE_WIDTH: usize = 5;
/// The indent of a table, and the space between its columns.
const GAP: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    Strong,
    Faint,
    Good,
    Best,
    Bad,
    Notable,
}

impl Style {
    pub fn of(verdict: Verdict) -> Style {
        if verdict == Verdict::Ran {
            Style::Notable
        } else {
            Style::of_status(verdict.status())
        }
    }

    pub fn of_status(status: Status) -> Style {
        match status {
            Status::Passed => Style::Good,
            Status::Failed => Style::Bad,
            Status::Fault => Style::Notable,
        }
    }

    /// The parameters of its ANSI escape sequence.
    fn ansi_code(self) -> Option<&'static str> {
        match self {
            Style::Plain => None,
            Style::Strong => Some("1"),
            Style::Faint => Some("2"),
            Style::Good => Some("32"),
            Style::Best => Some("1;4;32"),
            Style::Bad => Some("1;31"),
            Style::Notable => Some("33"),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    spans: Vec<(Style, String)>,
}

impl Line {
    pub fn new(text: impl AsRef<str>) -> Line {
        Line::styled(Style::Plain, text)
    }

    pub fn styled(style: Style, text: impl AsRef<str>) -> Line {
        Line::default().add(style, text)
    }

    /// A verdict's code in its colour.
    pub fn verdict(verdict: Verdict) -> Line {
        Line::styled(Style::of(verdict), verdict.code())
    }

    /// A verdict, padded so that the text after any verdict lines up.
    pub fn badge(verdict: Verdict) -> Line {
        Line::verdict(verdict).pad_to(BADGE_WIDTH)
    }

    pub fn add(mut self, style: Style, text: impl AsRef<str>) -> Line {
        self.spans.push((style, escaped(text.as_ref())));
        self
    }

    pub fn text(self, text: impl AsRef<str>) -> Line {
        self.add(Style::Plain, text)
    }

    /// Adds a faint remark after a gap, if there is one to add.
    pub fn aside(self, remark: Option<String>) -> Line {
        match remark {
            Some(remark) => self.add(Style::Faint, format!("  {remark}")),
            None => self,
        }
    }

    pub fn join(mut self, other: Line) -> Line {
        self.spans.extend(other.spans);
        self
    }

    /// Where the style goes on across the space, the two sides become one span.
    pub fn join_after_space(mut self, other: Line) -> Line {
        let mut spans = other.spans.into_iter().peekable();
        match (self.spans.last_mut(), spans.peek()) {
            (Some((style, text)), Some((next_style, next_text))) if style == next_style => {
                text.extend([" ", next_text]);
                spans.next();
            }
            _ => self.spans.push((Style::Plain, " ".to_string())),
        }
        self.spans.extend(spans);
        self
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(|(_, text)| width(text)).sum()
    }

    pub fn pad_to(self, column: usize) -> Line {
        let missing = column.saturating_sub(self.width());
        self.text(" ".repeat(missing))
    }

    /// Cuts the line to at most `columns` wide. A line that was cut ends with `…`.
    pub fn clip(mut self, columns: usize) -> Line {
        if self.width() <= columns {
            return self;
        }
        let mut used = width("…");
        for (_, text) in &mut self.spans {
            text.retain(|character| {
                used += char_width(character);
                used <= columns
            });
        }
        self.add(Style::Faint, "…")
    }

    pub fn render(&self, color: bool) -> String {
        let mut rendered = String::new();
        for (style, text) in self.spans.iter().filter(|(_, text)| !text.is_empty()) {
            match style.ansi_code() {
                Some(code) if color => rendered += &format!("\x1b[{code}m{text}\x1b[0m"),
                _ => rendered += text,
            }
        }
        rendered.truncate(rendered.trim_end_matches(' ').len());
        rendered
    }
}

/// Lays out rows of cells in aligned columns. `right_aligned` lists the indexes of the columns to
/// align to the right.
pub fn table(rows: Vec<Vec<Line>>, right_aligned: &[usize]) -> Vec<Line> {
    let mut widths: Vec<usize> = Vec::new();
    for row in &rows {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut line = Line::default();
        let mut column_start = GAP;
        for (column, cell) in row.into_iter().enumerate() {
            let padding =
                if right_aligned.contains(&column) { widths[column] - cell.width() } else { 0 };
            if cell.width() > 0 {
                line = line.pad_to(column_start + padding).join(cell);
            }
            column_start += widths[column] + GAP;
        }
        lines.push(line);
    }
    lines
}

/// A row of column titles.
pub fn titles(titles: &[&str]) -> Vec<Line> {
    titles.iter().map(|title| Line::styled(Style::Faint, title)).collect()
}

/// Splits a text into lines without wrapping it, for text such as a compiler's output.
pub fn verbatim(text: &str) -> Vec<Line> {
    whole_lines(text).into_iter().map(Line::new).collect()
}

/// A program's messages, to stand under a title.
pub fn indented(messages: Vec<MessageLine>) -> Vec<Line> {
    let mut lines = Vec::new();
    for MessageLine { text, is_cut } in messages {
        let line = Line::new("    ").text(text);
        lines.push(if is_cut { line.add(Style::Faint, "…") } else { line });
    }
    lines
}

/// Breaks text at spaces into lines of at most `columns`. A longer word gets a line to itself.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= columns => line.extend([" ", word]),
            _ => lines.push(word.to_string()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_and_clipping_counts_columns() {
        let rows =
            vec![vec![Line::new("별"), Line::new("1")], vec![Line::new("abc"), Line::new("22")]];
        let lines: Vec<String> = table(rows, &[1]).iter().map(|line| line.render(false)).collect();
        assert_eq!(lines, ["  별    1", "  abc  22"]);
        assert_eq!(Line::new("가나다").text("x").clip(6).render(false), "가나…");
    }
}
