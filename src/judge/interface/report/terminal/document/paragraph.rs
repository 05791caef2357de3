//! Wraps inline text. Strong text is bold, and emphasis has the asterisks that Markdown gives it,
//! which need no colour.

use std::mem;

use super::Renderer;
use crate::interface::report::terminal::line::{Line, Style};
use crate::support::error::shown;
use crate::support::formats::document::{
    gap_before, overlined_text, plain_text, script_text, Image, Inline, Mark,
};

/// A formula or a piece of code up to this length is not broken at its spaces.
const LONGEST_UNBROKEN: usize = 30;

impl Renderer<'_> {
    pub(super) fn paragraph(self, text: &[Inline], style: Style) -> Vec<Line> {
        let mut filler = Filler { width: self.width, ..Filler::default() };
        self.fill(text, style, &mut filler);
        filler.end_line();
        filler.lines
    }

    fn fill(self, text: &[Inline], style: Style, filler: &mut Filler) {
        for (index, inline) in text.iter().enumerate() {
            filler.add_unbroken(style, gap_before(text, index));
            match inline {
                Inline::Text(words) => filler.add_words(style, words),
                Inline::Marked(mark, content) => self.fill_marked(mark, content, style, filler),
                Inline::Formula(formula) => filler.add_formula(style, &formula.to_text()),
                Inline::Image(image) => self.fill_image(image, filler),
                Inline::Footnote(number) => filler.add_unbroken(style, &format!("[{number}]")),
                Inline::LineBreak => filler.end_line(),
                Inline::Omission(words) => filler.add_words(Style::Faint, &format!("({words})")),
            }
        }
    }

    fn fill_marked(self, mark: &Mark, content: &[Inline], style: Style, filler: &mut Filler) {
        let sign = match mark {
            Mark::Strong => return self.fill(content, Style::Strong, filler),
            Mark::Source => return self.fill(content, style, filler),
            Mark::Superscript | Mark::Subscript => {
                return filler.add_phrase(style, &script_text(mark, &plain_text(content)));
            }
            Mark::Overline => return filler.add_phrase(style, &overlined_text(content)),
            Mark::Link(address) => {
                self.fill(content, style, filler);
                if plain_text(content) != *address {
                    filler.add_words(Style::Faint, &format!(" ({address})"));
                }
                return;
            }
            Mark::Typewriter => "",
            Mark::Code => "`",
            Mark::Emphasis | Mark::Underline => "*",
            Mark::Struck => "~~",
        };
        filler.add_unbroken(style, sign);
        match (mark, content) {
            (Mark::Code | Mark::Typewriter, [Inline::Text(code)]) => filler.add_phrase(style, code),
            _ => self.fill(content, style, filler),
        }
        filler.add_unbroken(style, sign);
    }

    fn fill_image(self, image: &Image, filler: &mut Filler) {
        let name = &image.name;
        match self.pictures.iter().find(|picture| picture.name == *name) {
            Some(picture) => {
                let noun = if image.is_pdf() { "PDF" } else { "picture" };
                filler.add_unbroken(Style::Faint, &format!("({noun}: {})", shown(&picture.path)));
            }
            None => filler.add_words(Style::Faint, &format!("(picture not found: {name})")),
        }
    }
}

/// Puts words into lines. A word may have several styles.
#[derive(Default)]
struct Filler {
    width: usize,
    lines: Vec<Line>,
    line: Line,
    word: Line,
}

impl Filler {
    fn add_words(&mut self, style: Style, text: &str) {
        for (index, word) in text.split(' ').enumerate() {
            if index > 0 {
                self.end_word();
            }
            self.add_unbroken(style, word);
        }
    }

    fn add_phrase(&mut self, style: Style, text: &str) {
        if text.chars().count() <= LONGEST_UNBROKEN || text.contains("  ") {
            self.add_unbroken(style, text);
        } else {
            self.add_words(style, text);
        }
    }

    /// A formula of several lines, such as a matrix, gets lines of its own.
    fn add_formula(&mut self, style: Style, text: &str) {
        if !text.contains('\n') {
            return self.add_phrase(style, text);
        }
        self.end_line();
        self.lines.extend(super::indented(super::CODE_INDENT, text));
    }

    fn add_unbroken(&mut self, style: Style, text: &str) {
        let text = with_plain_spaces(text);
        if !text.is_empty() {
            self.word = mem::take(&mut self.word).add(style, text);
        }
    }

    /// A word that is longer than a line gets a line to itself.
    fn end_word(&mut self) {
        let word = mem::take(&mut self.word);
        if word.width() == 0 {
            return;
        }
        let line = mem::take(&mut self.line);
        if line.width() == 0 {
            self.line = word;
        } else if line.width() + 1 + word.width() <= self.width {
            self.line = line.join_after_space(word);
        } else {
            self.lines.push(line);
            self.line = word;
        }
    }

    fn end_line(&mut self) {
        self.end_word();
        if self.line.width() > 0 {
            self.lines.push(mem::take(&mut self.line));
        }
    }
}

/// A statement's special spaces are typography. A [`Line`] would show them as escapes.
pub fn with_plain_spaces(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        match character {
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '\u{ad}' | '\u{200b}' | '\u{2060}' => {}
            _ => plain.push(character),
        }
    }
    plain
}
