//! A statement as a document of blocks, inline text and formulas.
//!
//! Markdown, TeX and HTML each have a reader, and all three fill a [`builder::Builder`]. No reader
//! fails: what it does not understand stays visible as text. Each takes time in proportion to the
//! length of its text. A document can hold no script and no style, and names its pictures without
//! opening them.

mod builder;
mod html;
mod inline;
mod list;
mod markdown;
mod plain;
#[cfg(test)]
mod tests;
mod tex;
mod write;

pub use super::Alignment;
pub use inline::{Image, Inline, Mark};
pub use list::Item;
pub use markdown::{with_plain_formulas, FormulasInCode};
pub use plain::{gap_before, overlined_text, plain_text, script_text};
pub use tex::{NoFiles, TexFiles};
pub use write::{HtmlOptions, MarkdownStyle};

use crate::support::formats::formula::Formula;

/// The extensions that a picture may have, in the order in which TeX's missing one is looked for.
pub const PICTURE_EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "svg", "gif", "webp", "pdf"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// Footnote 1 comes first.
    pub footnotes: Vec<Vec<Block>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The level is the source's own, from 1 to 6.
    Heading {
        level: usize,
        text: Vec<Inline>,
    },
    Paragraph(Vec<Inline>),
    /// Text whose spaces and line ends count. It may have formulas, as the format of an input does.
    Code(Vec<Inline>),
    /// A formula on a line of its own.
    Formula(Formula),
    List(Vec<Item>),
    Quote(Vec<Block>),
    /// The rows, which may differ in length.
    Table(Vec<Vec<Cell>>),
    Figure {
        position: Position,
        content: Vec<Block>,
    },
    Caption(Vec<Inline>),
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    Centered,
    /// Beside the text, which flows around it.
    Aside,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub layout: CellLayout,
    pub content: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLayout {
    pub is_header: bool,
    pub alignment: Alignment,
    /// How many columns the cell spans.
    pub columns: usize,
    /// How many rows the cell spans.
    pub rows: usize,
}

/// What becomes of the samples that are written in a statement's text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Samples {
    #[default]
    Keep,
    /// They are shown apart from the statement, from their own files.
    LeaveOut,
}

impl Default for CellLayout {
    fn default() -> CellLayout {
        CellLayout { is_header: false, alignment: Alignment::Left, columns: 1, rows: 1 }
    }
}

impl Document {
    pub fn from_markdown(text: &str) -> Document {
        Document::from_markdown_with(text, FormulasInCode::Nowhere)
    }

    pub fn from_markdown_with(text: &str, formulas_in_code: FormulasInCode) -> Document {
        markdown::read(&with_plain_line_ends(text), formulas_in_code)
    }

    /// Leaves out the title and the limits.
    pub fn from_tex(text: &str, files: &dyn TexFiles, samples: Samples) -> Document {
        tex::read(&with_plain_line_ends(text), files, samples).without_empty_sample_sections()
    }

    /// Leaves out the title and the limits.
    pub fn from_html(text: &str, samples: Samples) -> Document {
        html::read(&with_plain_line_ends(text), samples).without_empty_sample_sections()
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Every picture, in the order of the text. One that is shown twice is listed twice.
    pub fn images(&self) -> Vec<&Image> {
        let mut images = Vec::new();
        add_images(&self.blocks, &mut images);
        for footnote in &self.footnotes {
            add_images(footnote, &mut images);
        }
        images
    }

    /// Removes a heading such as `Examples` if nothing is left under it.
    fn without_empty_sample_sections(mut self) -> Document {
        let mut kept = Vec::new();
        let mut blocks = self.blocks.into_iter().peekable();
        while let Some(block) = blocks.next() {
            if let Block::Heading { level, text } = &block {
                let is_empty = match blocks.peek() {
                    Some(Block::Heading { level: next_level, .. }) => next_level <= level,
                    Some(_) => false,
                    None => true,
                };
                let title = plain_text(text).to_lowercase();
                if is_empty && (title.contains("sample") || title.contains("example")) {
                    continue;
                }
            }
            kept.push(block);
        }
        self.blocks = kept;
        self
    }
}

fn add_images<'a>(blocks: &'a [Block], images: &mut Vec<&'a Image>) {
    for block in blocks {
        match block {
            Block::Heading { text, .. }
            | Block::Paragraph(text)
            | Block::Code(text)
            | Block::Caption(text) => inline::add_images(text, images),
            Block::Quote(content) | Block::Figure { content, .. } => add_images(content, images),
            Block::List(items) => {
                for item in items {
                    add_images(&item.content, images);
                }
            }
            Block::Table(rows) => {
                for cell in rows.iter().flatten() {
                    add_images(&cell.content, images);
                }
            }
            Block::Formula(_) | Block::Rule => {}
        }
    }
}

/// The text with no byte order mark, and with LF for each CRLF.
fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// Whether a name is in a list of names that has a space between each two.
fn is_listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}
