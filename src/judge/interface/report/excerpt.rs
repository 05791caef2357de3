//! Draws a window on a text: numbered lines, and a caret under the place that matters.

use super::line::{Line, Style};
use super::visible::{cells, width, Cell};
use crate::engine::grade::Excerpt;

pub const LINES_AROUND: usize = 2;

/// `reach` is how many lines are shown on each side of the caret. A head gets as many in all.
pub fn draw(excerpt: &Excerpt, with_caret: bool, reach: usize, columns: usize) -> Vec<Line> {
    if excerpt.before.is_empty() && excerpt.after.is_empty() {
        return vec![Line::styled(Style::Faint, "    (empty)")];
    }
    let mut earlier: Vec<&[u8]> = excerpt.before.split(|&byte| byte == b'\n').collect();
    let mut later: Vec<&[u8]> = excerpt.after.split(|&byte| byte == b'\n').collect();
    let (left, right) = (earlier.pop().unwrap_or_default(), later.remove(0));
    let (cut_left, has_line_end) = (excerpt.cut_before && earlier.is_empty(), !later.is_empty());
    // The outermost lines may be only parts of lines, or the nothing after a last line end.
    earlier.drain(
        ..usize::from(excerpt.cut_before)
            .max(earlier.len().saturating_sub(reach))
            .min(earlier.len()),
    );
    if excerpt.cut_after || later.last().is_some_and(|line| line.is_empty()) {
        later.pop();
    }
    let shown_later = if with_caret { reach } else { reach.saturating_mul(2) };
    let has_more = later.len() > shown_later || (excerpt.cut_after && has_line_end);
    later.truncate(shown_later);

    let digits = (excerpt.line + later.len() as u64).to_string().len();
    let gutter = |number: &str| Line::styled(Style::Faint, format!("    {number:>digits$} │ "));
    let numbered = |(number, text): (u64, &[u8])| {
        spell(gutter(&number.to_string()), &cells(text), false).clip(columns)
    };

    let mut lines: Vec<Line> =
        (excerpt.line - earlier.len() as u64..).zip(earlier).map(numbered).collect();
    if with_caret {
        let start = gutter(&excerpt.line.to_string());
        let ending = if has_line_end {
            "↵"
        } else if excerpt.cut_after {
            "…"
        } else {
            "(end)"
        };
        let room = columns.saturating_sub(start.width());
        let (text, caret) = around_caret(left, right, cut_left, ending, room);
        lines.push(start.join(text).clip(columns));
        lines.push(gutter("").text(" ".repeat(caret)).add(Style::Bad, "^"));
    } else {
        lines.push(numbered((excerpt.line, right)));
    }
    lines.extend((excerpt.line + 1..).zip(later).map(numbered));
    lines.extend(has_more.then(|| gutter("").add(Style::Faint, "…")));
    lines
}

/// The line of the difference, slid so that the place is in view, and the place's column.
fn around_caret(
    left: &[u8],
    right: &[u8],
    cut_left: bool,
    ending: &str,
    room: usize,
) -> (Line, usize) {
    let (left, right) = (cells(left), cells(right));
    let is_about_spaces = right.first().map_or(true, |cell| cell.text == " ")
        || left.last().is_some_and(|cell| cell.text == " " && right.is_empty());
    let right_width = right.iter().map(|cell| width(&cell.text)).sum::<usize>() + width(ending);
    let room_left = (room / 2).max(room.saturating_sub(right_width + 1));
    let mut used = 0;
    let kept = left.iter().rev().take_while(|cell| {
        used += width(&cell.text);
        used <= room_left
    });
    let first = left.len() - kept.count();
    let dots = Line::styled(Style::Faint, if first > 0 || cut_left { "…" } else { "" });
    let before = spell_each(dots, &left[first..], |_| is_about_spaces);
    let caret = before.width();
    let line = spell(before, &right, is_about_spaces);
    (if right.is_empty() || is_about_spaces { line.add(Style::Faint, ending) } else { line }, caret)
}

/// Spaces at the end of a line always show as dots.
fn spell(line: Line, cells: &[Cell], all_spaces: bool) -> Line {
    let text_ends = cells.iter().rposition(|cell| cell.text != " ").map_or(0, |last| last + 1);
    spell_each(line, cells, |index| all_spaces || index >= text_ends)
}

fn spell_each(line: Line, cells: &[Cell], shows_space: impl Fn(usize) -> bool) -> Line {
    cells.iter().enumerate().fold(line, |line, (index, cell)| match cell {
        Cell { text, .. } if text == " " && shows_space(index) => line.add(Style::Faint, "·"),
        Cell { text, is_escape } => {
            line.add(if *is_escape { Style::Notable } else { Style::Plain }, text)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(before: &str, after: &str, line: u64, columns: usize) -> Vec<String> {
        let excerpt =
            Excerpt { before: before.into(), after: after.into(), line, ..Excerpt::default() };
        draw(&excerpt, true, LINES_AROUND, columns)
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
