//! What a line of a document is made of.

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
        if !LINK_SCHEMES.iter().any(|scheme| lower_case.starts_with(scheme)) {
            return None;
        }
        Some(Mark::Link(address.to_string()))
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

pub fn add_images<'a>(inlines: &'a [Inline], images: &mut Vec<&'a Image>) {
    for inline in inlines {
        match inline {
            Inline::Image(image) => images.push(image),
            Inline::Marked(_, content) => add_images(content, images),
            _ => {}
        }
    }
}
