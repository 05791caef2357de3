//! What a line of a document is made of, and how it reads as plain text.

use super::scripts::{gap_before, script_text};
use crate::support::formats::formula::Formula;

const LINK_SCHEMES: [&str; 3] = ["http://", "https://", "mailto:"];
const LONGEST_ADDRESS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Inline {
    Text(String),
    Marked(Mark, Vec<Inline>),
    Formula(Formula),
    Image(Image),
    /// A reference to the footnote with this number, from 1.
    Footnote(usize),
    LineBreak,
    /// The reader's own words on something that it leaves out, such as a drawing.
    Omission(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Strong,
    Emphasis,
    /// Code between backticks, which plain text keeps.
    Code,
    /// Code that only its font sets apart.
    Typewriter,
    Underline,
    Overline,
    Struck,
    Superscript,
    Subscript,
    /// Made by [`Mark::link`], which checks the address.
    Link(String),
    /// TeX that the reader does not know, shown as it was written.
    Source,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    /// The file's path from the statement's folder. Nothing has checked it.
    pub name: String,
    pub description: String,
    /// In pixels.
    pub width: Option<u32>,
    /// Whether it is the PDF of the whole statement, which is pointed at and not shown.
    pub is_statement: bool,
}

impl Mark {
    /// `None` unless the address is on the web or is one for mail.
    pub fn link(address: &str) -> Option<Mark> {
        let address = address.trim();
        if address.len() > LONGEST_ADDRESS || address.contains(char::is_control) {
            return None;
        }
        let lower_case = address.to_ascii_lowercase();
        let is_allowed = LINK_SCHEMES.iter().any(|scheme| lower_case.starts_with(scheme));
        is_allowed.then(|| Mark::Link(address.to_string()))
    }

    pub fn is_link(&self) -> bool {
        matches!(self, Mark::Link(_))
    }
}

impl Image {
    pub fn is_pdf(&self) -> bool {
        self.name.to_ascii_lowercase().ends_with(".pdf")
    }
}

/// The words and formulas alone, on one line.
pub fn plain_text(inlines: &[Inline]) -> String {
    let mut text = String::new();
    for (index, inline) in inlines.iter().enumerate() {
        text += gap_before(inlines, index);
        match inline {
            Inline::Text(words) => text += &words.replace('\u{a0}', " "),
            Inline::Marked(mark @ (Mark::Superscript | Mark::Subscript), content) => {
                text += &script_text(mark, &plain_text(content));
            }
            Inline::Marked(Mark::Overline, content) => text += &overlined_text(content),
            Inline::Marked(_, content) => text += &plain_text(content),
            Inline::Formula(formula) => text += &formula.to_text().replace('\n', " "),
            Inline::Image(image) => text += &image.description,
            Inline::Footnote(number) => text += &format!("[{number}]"),
            Inline::LineBreak => text.push(' '),
            Inline::Omission(words) => text += &format!("({words})"),
        }
    }
    text
}

/// Text under a bar, as a formula writes it: `a̅b̅`, or `overline(a + b)`.
pub fn overlined_text(content: &[Inline]) -> String {
    let text = plain_text(content);
    if text.chars().all(char::is_alphanumeric) {
        text.chars().flat_map(|character| [character, '\u{305}']).collect()
    } else {
        format!("overline({text})")
    }
}

pub fn add_images<'a>(inlines: &'a [Inline], images: &mut Vec<&'a Image>) {
    for inline in inlines {
        match inline {
            Inline::Image(image) => images.push(image),
            Inline::Marked(_, content) => add_images(content, images),
            _ => {}
        }
    }
}
