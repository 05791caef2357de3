//! An excerpt of a text as numbered lines, with the token at the place of interest marked.

use crate::engine::grade::Excerpt;
use crate::interface::report::excerpt::{last_cells_that_fit, Window};
use crate::interface::report::visible::{cells, Cell};
use crate::support::formats::html::{element, scrolling, Element, Html};

/// How many lines are shown on each side of the place, and from the start of a text.
const CONTEXT: usize = 4;
const HEAD_LINES: usize = 20;
/// A line is cut to this many characters. The marked one keeps fewer before its mark, so that the
/// mark is in view.
const LONGEST_LINE: usize = 200;
const COLUMNS_BEFORE_MARK: usize = 14;
const LONGEST_WHOLE_TOKEN: usize = 12;

pub fn head(excerpt: &Excerpt) -> Element {
    let Some(window) = Window::new(excerpt, 0, HEAD_LINES - 1) else {
        return empty();
    };
    let first = line(&excerpt.line.to_string(), clipped(&cells(window.right)));
    with_later_lines(block().child(first), &window)
}

pub fn marked(excerpt: &Excerpt) -> Element {
    let Some(window) = Window::new(excerpt, CONTEXT, CONTEXT) else { return empty() };
    let mut block = block();
    for (number, text) in window.earlier_lines() {
        block = block.child(line(&number.to_string(), clipped(&cells(text))));
    }
    block = block.child(line(&excerpt.line.to_string(), line_with_mark(&window)));
    with_later_lines(block, &window)
}

/// `gutter` is shown before the line, and is not copied with it.
pub fn line(gutter: &str, content: Html) -> Element {
    element("span").attribute("data-gutter", gutter).child(content).text("\n")
}

fn block() -> Element {
    scrolling("pre").class("numbered")
}

fn empty() -> Element {
    element("pre").child(faint("(empty)"))
}

fn faint(text: &str) -> Element {
    element("span").class("faint").text(text)
}

fn with_later_lines(mut block: Element, window: &Window) -> Element {
    for (number, text) in window.later_lines() {
        block = block.child(line(&number.to_string(), clipped(&cells(text))));
    }
    if window.has_more {
        block = block.child(line("", faint("…").into()));
    }
    block
}

/// The mark covers the token. At a space or at the end of the line, it draws that.
fn line_with_mark(window: &Window) -> Html {
    let left = cells(window.left);
    let right = cells(window.right);
    let shown_left = last_cells_that_fit(&left, COLUMNS_BEFORE_MARK);
    let mut html = Html::default();
    if shown_left.len() < left.len() || window.starts_mid_line() {
        html.push(faint("…"));
    }

    let is_in_token = |cell: &&Cell| cell.text != " ";
    let token_end = right.iter().take_while(is_in_token).count();
    if token_end == 0 {
        let sign = if right.is_empty() { window.ending() } else { "·" };
        html.push(clipped(shown_left));
        html.push(element("mark").text(sign));
        html.push(clipped(right.get(1..).unwrap_or_default()));
        return html;
    }
    // In a long token, such as a row of a grid, the mark starts at the difference itself.
    let mut same_start = shown_left.iter().rev().take_while(is_in_token).count();
    if same_start + token_end > LONGEST_WHOLE_TOKEN {
        same_start = 0;
    }
    let (before, token_start) = shown_left.split_at(shown_left.len() - same_start);
    html.push(clipped(before));
    html.push(element("mark").child(clipped(token_start)).child(clipped(&right[..token_end])));
    html.push(clipped(&right[token_end..]));
    html
}

fn clipped(cells: &[Cell]) -> Html {
    let mut html = Html::default();
    for cell in cells.iter().take(LONGEST_LINE) {
        if cell.is_escape {
            html.push(element("span").class("escape").text(&cell.text));
        } else {
            html.push_text(&cell.text);
        }
    }
    if cells.len() > LONGEST_LINE {
        html.push(faint("…"));
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mark_covers_a_short_token_and_draws_what_is_invisible() {
        for (before, after, shown) in [
            ("7 32", "6 9\n", "7 <mark>326</mark> 9"),
            ("#########.", "####\n", "#########.<mark>####</mark>"),
            ("1", " 2\n", "1<mark>·</mark>2"),
            ("1", "\n", "1<mark>↵</mark>"),
            ("1", "", "1<mark>(end)</mark>"),
        ] {
            let place = Excerpt {
                before: before.into(),
                after: after.into(),
                line: 1,
                ..Excerpt::default()
            };
            let html = Html::from(marked(&place));
            assert!(html.as_str().contains(&format!(">{shown}\n<")), "{html}");
        }
    }
}
