//! A part of the document that has been opened, and what it becomes when it is closed.

use super::line::OpenLine;
use crate::support::formats::document::{
    plain_text, Block, Cell, CellLayout, Inline, Item, Position,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    /// Only its blocks count. The whole document is one.
    Plain,
    Heading(usize),
    Code,
    List,
    Item,
    Quote,
    Table,
    Cell(CellLayout),
    Figure(Position),
    Caption,
    Footnote,
    /// What is put here is thrown away.
    Hidden,
}

pub struct OpenContainer {
    pub kind: Container,
    pub line: OpenLine,
    pub blocks: Vec<Block>,
    /// Only a list has items.
    pub items: Vec<Item>,
    /// Only an item has a label.
    pub label: Option<String>,
    /// Only a table has rows.
    pub rows: Vec<Vec<Cell>>,
}

impl OpenContainer {
    pub fn new(kind: Container) -> OpenContainer {
        OpenContainer {
            kind,
            line: OpenLine::default(),
            blocks: Vec::new(),
            items: Vec::new(),
            label: None,
            rows: Vec::new(),
        }
    }

    pub fn end_paragraph(&mut self) {
        let mut text = self.line.take();
        if self.kind == Container::Code {
            trim_blank_lines(&mut text);
        }
        if is_blank(&text) {
            return;
        }
        match self.kind {
            Container::Code => self.blocks.push(Block::Code(text)),
            _ => self.blocks.push(Block::Paragraph(text)),
        }
    }

    /// Takes in a container that was inside this one.
    pub fn absorb(&mut self, inner: OpenContainer) {
        let mut content = inner.blocks;
        match inner.kind {
            Container::Hidden => return,
            Container::Item if self.kind == Container::List => {
                // What stands between two items, such as an inner list, belongs to the earlier one.
                if let Some(previous) = self.items.last_mut() {
                    previous.content.append(&mut self.blocks);
                }
                return self.items.push(Item { label: inner.label, content });
            }
            Container::Cell(layout) => {
                if let Some(row) = self.rows.last_mut() {
                    return row.push(Cell { layout, content });
                }
            }
            Container::List => {
                let mut items = inner.items;
                if let Some(last) = items.last_mut() {
                    last.content.append(&mut content);
                    content.push(Block::List(items));
                }
            }
            Container::Table => {
                let mut rows = inner.rows;
                rows.retain(|row| row.iter().any(|cell| !cell.content.is_empty()));
                if !rows.is_empty() {
                    content.push(Block::Table(rows));
                }
            }
            _ if content.is_empty() => {}
            Container::Quote => content = vec![Block::Quote(content)],
            Container::Figure(position) => {
                // Figures that hold only each other are one figure.
                if let [Block::Figure { content: inner, .. }] = content.as_mut_slice() {
                    content = std::mem::take(inner);
                }
                content = vec![Block::Figure { position, content }];
            }
            Container::Heading(level) => {
                if let Block::Paragraph(text) = &mut content[0] {
                    content[0] = Block::Heading { level, text: std::mem::take(text) };
                }
            }
            Container::Caption => {
                for block in &mut content {
                    if let Block::Paragraph(text) = block {
                        *block = Block::Caption(std::mem::take(text));
                    }
                }
            }
            Container::Plain | Container::Code | Container::Item | Container::Footnote => {}
        }
        self.blocks.append(&mut content);
    }
}

fn is_blank(text: &[Inline]) -> bool {
    text.iter().all(|inline| match inline {
        Inline::Text(_) | Inline::LineBreak => {
            plain_text(std::slice::from_ref(inline)).trim().is_empty()
        }
        _ => false,
    })
}

fn trim_blank_lines(code: &mut [Inline]) {
    if let Some(Inline::Text(text)) = code.first_mut() {
        *text = text.trim_start_matches('\n').to_string();
    }
    if let Some(Inline::Text(text)) = code.last_mut() {
        text.truncate(text.trim_end().len());
    }
}
