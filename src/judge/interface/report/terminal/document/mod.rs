//! Renders a document for the terminal. Paragraphs are wrapped to the given width, and code is not.

mod paragraph;
mod table;

use super::line::{Line, Style};
use crate::engine::package::Picture;
use crate::support::formats::document::{plain_text, Block, Document, Item};

const CODE_INDENT: &str = "    ";
const QUOTE_BAR: &str = "> ";
const RIGHT_MARGIN: usize = 2;
/// Text that is indented further sticks out on the right.
const NARROWEST_TEXT: usize = 20;

/// Each block follows a blank line. The footnotes come last.
pub fn render(document: &Document, pictures: &[Picture], width: usize) -> Vec<Line> {
    let renderer = Renderer { pictures, width: width.saturating_sub(RIGHT_MARGIN) };
    let mut lines = Vec::new();
    for block in &document.blocks {
        lines.push(Line::default());
        lines.extend(renderer.block(block));
    }
    if !document.footnotes.is_empty() {
        lines.push(Line::default());
    }
    for (number, footnote) in (1..).zip(&document.footnotes) {
        lines.extend(renderer.item(&format!("[{number}] "), footnote));
    }
    lines
}

#[derive(Clone, Copy)]
struct Renderer<'a> {
    pictures: &'a [Picture],
    width: usize,
}

impl<'a> Renderer<'a> {
    /// A blank line parts the blocks, except that an inner list stays with the text before it.
    fn blocks(self, blocks: &[Block]) -> Vec<Line> {
        let mut lines = Vec::new();
        for block in blocks {
            if !lines.is_empty() && !matches!(block, Block::List(_) | Block::Caption(_)) {
                lines.push(Line::default());
            }
            lines.extend(self.block(block));
        }
        lines
    }

    fn block(self, block: &Block) -> Vec<Line> {
        match block {
            Block::Heading { text, .. } => self.paragraph(text, Style::Strong),
            Block::Paragraph(text) => self.paragraph(text, Style::Plain),
            Block::Caption(text) => self.paragraph(text, Style::Faint),
            Block::Code(code) => indented(CODE_INDENT, &plain_text(code)),
            Block::Formula(formula) => indented(CODE_INDENT, &formula.to_text()),
            Block::List(items) => self.list(items),
            Block::Quote(content) => {
                let lines = self.narrowed(QUOTE_BAR.len()).blocks(content);
                let bar = Line::styled(Style::Faint, QUOTE_BAR);
                lines.into_iter().map(|line| bar.clone().join(line)).collect()
            }
            Block::Table(rows) => self.table(rows),
            Block::Figure { content, .. } => self.blocks(content),
            Block::Rule => vec![Line::styled(Style::Faint, "---")],
        }
    }

    fn list(self, items: &[Item]) -> Vec<Line> {
        let mut lines = Vec::new();
        for item in items {
            lines.extend(self.item(&format!("{} ", item.label_or_dash()), &item.content));
        }
        lines
    }

    fn item(self, label: &str, content: &[Block]) -> Vec<Line> {
        let indent = Line::new(label).width();
        let mut text = self.narrowed(indent).blocks(content).into_iter();
        let mut lines = vec![Line::new(label).join(text.next().unwrap_or_default())];
        lines.extend(text.map(|line| Line::default().pad_to(indent).join(line)));
        lines
    }

    fn narrowed(self, columns: usize) -> Renderer<'a> {
        Renderer { width: self.width.saturating_sub(columns).max(NARROWEST_TEXT), ..self }
    }
}

fn indented(indent: &str, text: &str) -> Vec<Line> {
    let shown = |line: &str| paragraph::with_plain_spaces(&line.replace('\t', "    "));
    text.lines().map(|line| Line::new(indent).text(shown(line))).collect()
}
