//! Puts texts of several lines side by side, with their first lines level.

use crate::support::columns;
use crate::support::formats::formula::tree::Class;

#[derive(Default)]
pub struct Block {
    lines: Vec<Line>,
    width: usize,
}

#[derive(Default)]
struct Line {
    text: String,
    width: usize,
}

impl Block {
    /// Adds `text` on the right of all that is there.
    pub fn append(&mut self, text: &str) {
        let margin = self.width;
        for (index, more) in text.lines().enumerate() {
            if index == self.lines.len() {
                self.lines.push(Line::default());
            }
            let line = &mut self.lines[index];
            line.text += &" ".repeat(margin - line.width);
            line.text += more;
            line.width = margin + width(more);
            self.width = self.width.max(line.width);
        }
    }

    pub fn into_text(self) -> String {
        let lines: Vec<&str> = self.lines.iter().map(|line| line.text.trim_end()).collect();
        lines.join("\n")
    }
}

pub fn beside(left: &str, right: &str) -> String {
    let mut block = Block::default();
    block.append(left);
    block.append(right);
    block.into_text()
}

/// Draws the first character of `text` over `height` lines. The rest, its scripts, stays on top.
pub fn tall_bracket(text: &str, class: Class, height: usize) -> String {
    let mut characters = text.chars();
    let Some(bracket) = characters.next() else { return String::new() };
    let [top, middle, bottom] = match bracket {
        '(' => ['⎛', '⎜', '⎝'],
        ')' => ['⎞', '⎟', '⎠'],
        '[' => ['⎡', '⎢', '⎣'],
        ']' => ['⎤', '⎥', '⎦'],
        '{' => ['⎧', '⎨', '⎩'],
        '}' => ['⎫', '⎬', '⎭'],
        '|' | '‖' => [bracket; 3],
        _ => return text.to_string(),
    };
    let (before, after) = if class == Class::Open { ("", " ") } else { (" ", "") };
    let mut lines = format!("{before}{top}{}{after}", characters.as_str());
    for line in 1..height {
        let part = if line + 1 == height { bottom } else { middle };
        lines += &format!("\n{before}{part}{after}");
    }
    lines
}

/// The width of the widest line, in a terminal's columns.
pub fn width(text: &str) -> usize {
    text.lines().map(columns::width).max().unwrap_or(0)
}
