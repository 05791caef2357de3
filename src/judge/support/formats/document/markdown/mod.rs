//! Reads Markdown: CommonMark's blocks and inline text, with tables, footnotes and formulas.
//!
//! A list item or a quote is read by taking the indent or the `>` off its lines, and reading those
//! again as a text of their own.

mod blocks;
mod dollars;
mod emphasis;
mod inline;
mod lines;
mod plain_formulas;
mod table;
mod tags;
mod tokens;
mod wrapping;

pub use plain_formulas::with_plain_formulas;

use std::collections::HashMap;

use super::builder::{Builder, Container};
use super::html::OpenElements;
use super::tex::{Expander, NoFiles};
use super::{Document, Inline};
use crate::support::formats::formula::Placement;
use tags::Tags;

/// Where `$N$` in code is a formula. Some packages write the format of a query or an input so.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FormulasInCode {
    #[default]
    Nowhere,
    /// Between backticks, but not in a block, which may hold a map.
    InSpans,
    Everywhere,
}

struct Reader<'a> {
    builder: Builder,
    elements: OpenElements,
    tags: Tags,
    formulas_in_code: FormulasInCode,
    /// One formula may define a macro for the later ones.
    macros: Expander<'static>,
    /// By their labels.
    footnotes: HashMap<&'a str, Footnote<'a>>,
    /// How many lists, quotes and footnotes are being read inside each other.
    depth: usize,
}

enum Footnote<'a> {
    Unread(Vec<&'a str>),
    Numbered(usize),
}

pub fn read(markdown: &str, formulas_in_code: FormulasInCode) -> Document {
    let markdown = lines::with_spaces_for_indents(markdown);
    let lines: Vec<&str> = markdown.lines().collect();
    let mut reader = Reader::read(&lines, formulas_in_code, Tags::default());
    if reader.tags.has_pairs() {
        reader = Reader::read(&lines, formulas_in_code, reader.tags.for_second_run());
    }
    reader.builder.finish()
}

impl<'a> Reader<'a> {
    fn read(lines: &[&'a str], formulas_in_code: FormulasInCode, tags: Tags) -> Reader<'a> {
        let mut reader = Reader {
            builder: Builder::new(),
            elements: OpenElements::default(),
            tags,
            formulas_in_code,
            macros: Expander::new(&NoFiles),
            footnotes: HashMap::new(),
            depth: 0,
        };
        let text = reader.take_footnotes(lines);
        reader.blocks(&text);
        reader.elements.close_all(&mut reader.builder);
        reader
    }

    /// Notes each footnote's definition, and returns the other lines.
    fn take_footnotes(&mut self, mut lines: &[&'a str]) -> Vec<&'a str> {
        let mut others = Vec::new();
        while let Some((first, rest)) = lines.split_first() {
            let mut length = 1;
            if let Some(fence) = lines::Fence::opened_by(first) {
                length += fence.length_of_code(rest);
                others.extend(&lines[..length]);
            } else if let Some((label, text)) = lines::footnote_definition(first) {
                let content = lines::indented_content(text, rest, lines::CODE_INDENT);
                length = content.len();
                self.footnotes.insert(label, Footnote::Unread(content));
            } else {
                others.push(*first);
            }
            lines = &lines[length..];
        }
        others
    }

    fn formula(&mut self, source: &str, placement: Placement) {
        self.builder.formula(&self.macros.expand(source), placement);
    }

    fn cite_footnote(&mut self, label: &str) {
        // It is out of the table while it is read, so a footnote cannot cite itself.
        let Some((label, footnote)) = self.footnotes.remove_entry(label) else {
            return self.builder.text(&format!("[^{label}]"));
        };
        let number = match footnote {
            Footnote::Numbered(number) => {
                self.builder.inline(Inline::Footnote(number));
                number
            }
            Footnote::Unread(lines) => {
                let count_before = self.builder.footnote_count();
                let marks = self.builder.marks();
                self.builder.set_marks(Vec::new());
                let depth = self.builder.open(Container::Footnote);
                self.blocks(&lines);
                self.builder.close_to(depth);
                self.builder.set_marks(marks);
                if self.builder.footnote_count() == count_before {
                    return;
                }
                self.builder.footnote_count()
            }
        };
        self.footnotes.insert(label, Footnote::Numbered(number));
    }
}
