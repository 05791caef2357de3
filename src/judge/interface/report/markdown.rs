//! Renders Markdown for the terminal. Paragraphs are wrapped to the given width. Code blocks and
//! tables stay as they are.

use std::iter::Peekable;
use std::str::Lines;

use super::line::{wrap, Line, Style};

const CODE_FENCE: &str = "```";
const CODE_INDENT: &str = "    ";
const ITEM_INDENT: &str = "  ";

/// Each block follows a blank line, except that the items of a list stay together.
pub fn render(text: &str, width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut source = text.lines().peekable();
    let mut follows_item = false;
    while let Some(first) = source.find(|line| !line.trim().is_empty()) {
        if !(follows_item && is_list_item(first)) {
            lines.push(Line::default());
        }
        follows_item = is_list_item(first);

        if first.starts_with(CODE_FENCE) {
            let code = source.by_ref().take_while(|line| !line.starts_with(CODE_FENCE));
            lines.extend(code.map(|line| Line::new(CODE_INDENT).text(line)));
        } else if is_heading(first) {
            lines.push(Line::styled(Style::Strong, first.trim_start_matches('#').trim()));
        } else if first.starts_with('|') || first.starts_with(CODE_INDENT) {
            lines.extend(read_block(first, &mut source).into_iter().map(Line::new));
        } else {
            lines.extend(fill(&read_block(first, &mut source), width));
        }
    }
    lines
}

/// The lines from `first` up to a blank line, or up to the start of another block.
fn read_block<'a>(first: &'a str, source: &mut Peekable<Lines<'a>>) -> Vec<&'a str> {
    let ends_block = |line: &str| {
        line.trim().is_empty()
            || is_heading(line)
            || line.starts_with(CODE_FENCE)
            || is_list_item(line)
    };
    let mut block = vec![first];
    while let Some(line) = source.next_if(|line| !ends_block(line)) {
        block.push(line);
    }
    block
}

/// Joins the lines of a paragraph or a list item, and wraps them to `width`.
fn fill(block: &[&str], width: usize) -> Vec<Line> {
    let trimmed: Vec<&str> = block.iter().map(|line| line.trim()).collect();
    let mut lines = Vec::new();
    for part in wrap(&trimmed.join(" "), width - ITEM_INDENT.len()) {
        let indent = if is_list_item(block[0]) && !lines.is_empty() { ITEM_INDENT } else { "" };
        lines.push(Line::new(indent).text(part));
    }
    lines
}

/// A heading has a space after its `#` signs. A row of a grid, such as `#..#`, has none.
fn is_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

fn is_list_item(line: &str) -> bool {
    let is_numbered = line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    is_numbered || line.starts_with("- ") || line.starts_with("* ")
}
