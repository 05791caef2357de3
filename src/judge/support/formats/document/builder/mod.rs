//! Puts a document together from what a reader finds, in the order of the text.
//!
//! Any sequence of calls gives a sound document, so a reader need not check that its text is well
//! nested. The builder also bounds the depth, and with it the recursion of every renderer.

mod container;
mod line;

pub use container::Container;

use super::{Block, CellLayout, Document, Image, Inline, Mark};
use crate::support::formats::formula::{Formula, Placement};
use crate::support::formats::DEEPEST;
use container::OpenContainer;

const MOST_MARKS: usize = 8;
/// The most columns or rows that one cell spans.
const WIDEST_SPAN: usize = 64;
const LONGEST_IMAGE_NAME: usize = 300;

pub struct Builder {
    /// The body, and each container that is open inside the one before it.
    open: Vec<OpenContainer>,
    /// The marks that new text gets, the outermost first.
    marks: Vec<Mark>,
    footnotes: Vec<Vec<Block>>,
}

impl Builder {
    pub fn new() -> Builder {
        let body = OpenContainer::new(Container::Plain);
        Builder { open: vec![body], marks: Vec::new(), footnotes: Vec::new() }
    }

    pub fn finish(mut self) -> Document {
        self.close_to(1);
        self.end_paragraph();
        Document { blocks: self.open.remove(0).blocks, footnotes: self.footnotes }
    }

    /// Adds text in which each run of white space is one space, unless a block of code is open.
    pub fn text(&mut self, text: &str) {
        if self.is_in_code() {
            return self.verbatim(text);
        }
        for (index, word) in text.split(|c: char| c.is_ascii_whitespace()).enumerate() {
            if index > 0 {
                self.space();
            }
            self.verbatim(word);
        }
    }

    fn space(&mut self) {
        let innermost = self.open.len() - 1;
        self.open[innermost].line.add_space(&self.marks);
    }

    /// Adds text with its spaces as they are.
    pub fn verbatim(&mut self, text: &str) {
        if !text.is_empty() {
            self.inline(Inline::Text(text.to_string()));
        }
    }

    pub fn marked(&mut self, mark: Mark, text: &str) {
        let marks = self.marks();
        self.add_mark(mark);
        self.verbatim(text);
        self.set_marks(marks);
    }

    pub fn inline(&mut self, inline: Inline) {
        let innermost = self.open.len() - 1;
        self.open[innermost].line.add(inline, &self.marks);
    }

    pub fn formula(&mut self, source: &str, placement: Placement) {
        let source = source.trim();
        if source.is_empty() {
            return;
        }
        let formula = Formula::read(source, placement);
        match placement {
            Placement::Inline => self.inline(Inline::Formula(formula)),
            Placement::Display => self.block(Block::Formula(formula)),
        }
    }

    pub fn image(&mut self, image: Image) {
        if image.name.len() > LONGEST_IMAGE_NAME || image.name.starts_with("data:") {
            self.omission("a picture is left out here");
        } else {
            self.inline(Inline::Image(image));
        }
    }

    pub fn omission(&mut self, words: &str) {
        self.inline(Inline::Omission(words.to_string()));
    }

    pub fn line_break(&mut self) {
        if self.is_in_code() {
            self.verbatim("\n");
        } else {
            self.innermost().line.add_break();
        }
    }

    /// A link ends with its paragraph. Otherwise one long address could be copied without bound.
    pub fn end_paragraph(&mut self) {
        self.innermost().end_paragraph();
        self.marks.retain(|mark| !mark.is_link());
    }

    pub fn block(&mut self, block: Block) {
        self.end_paragraph();
        self.innermost().blocks.push(block);
    }

    /// Adds a whole block of code.
    pub fn code(&mut self, code: &str) {
        let depth = self.open(Container::Code);
        self.verbatim(code);
        self.close_to(depth);
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.marks.clone()
    }

    pub fn has_mark(&self, mark: &Mark) -> bool {
        self.marks.contains(mark)
    }

    /// This does not bring back a link that has ended.
    pub fn set_marks(&mut self, mut marks: Vec<Mark>) {
        marks.retain(|mark| !mark.is_link() || self.marks.contains(mark));
        self.marks = marks;
    }

    /// Returns whether the mark was added. Only a superscript or a subscript can be there twice.
    pub fn add_mark(&mut self, mark: Mark) -> bool {
        let is_repeated = match mark {
            Mark::Superscript | Mark::Subscript => false,
            Mark::Link(_) => self.marks.iter().any(Mark::is_link),
            _ => self.marks.contains(&mark),
        };
        if is_repeated || self.marks.len() == MOST_MARKS {
            return false;
        }
        self.marks.push(mark);
        true
    }

    pub fn remove_mark(&mut self, mark: &Mark) {
        if let Some(index) = self.marks.iter().rposition(|other| other == mark) {
            self.marks.remove(index);
        }
    }

    /// Returns the depth at which [`Builder::close_to`] closes it. A container that would lie too
    /// deep is not opened, and its content goes to the one around it.
    pub fn open(&mut self, kind: Container) -> usize {
        let depth = self.depth();
        if !matches!(kind, Container::Footnote | Container::Hidden) {
            self.end_paragraph();
        }
        if depth < DEEPEST {
            self.open.push(OpenContainer::new(kind));
        }
        depth
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn close_to(&mut self, depth: usize) {
        while self.open.len() > depth.max(1) {
            let Some(mut closed) = self.open.pop() else { return };
            closed.end_paragraph();
            if closed.kind == Container::Footnote {
                self.footnotes.push(closed.blocks);
                self.inline(Inline::Footnote(self.footnotes.len()));
            } else {
                self.innermost().absorb(closed);
            }
        }
    }

    pub fn footnote_count(&self) -> usize {
        self.footnotes.len()
    }

    /// Ends the item that is open, and starts the next of the innermost list.
    pub fn start_item(&mut self, label: Option<String>) {
        self.close_inside(|kind| kind == Container::List);
        let depth = self.open(Container::Item);
        if let Some(item) = self.open.get_mut(depth) {
            item.label = label;
        }
    }

    /// Closes the list that was opened at this depth, and gives its items these labels.
    pub fn close_list(&mut self, depth: usize, labels: Vec<String>) {
        self.close_to(depth + 1);
        if let Some(list) = self.open.get_mut(depth) {
            for (item, label) in list.items.iter_mut().zip(labels) {
                item.label = Some(label);
            }
        }
        self.close_to(depth);
    }

    pub fn start_row(&mut self) {
        if self.close_inside(|kind| kind == Container::Table) {
            self.innermost().rows.push(Vec::new());
        }
    }

    /// Ends the cell that is open, and starts the next of the innermost table.
    pub fn start_cell(&mut self, mut layout: CellLayout) {
        layout.columns = layout.columns.clamp(1, WIDEST_SPAN);
        layout.rows = layout.rows.clamp(1, WIDEST_SPAN);
        if !self.close_inside(|kind| kind == Container::Table) {
            return self.end_paragraph();
        }
        if self.innermost().rows.is_empty() {
            self.start_row();
        }
        self.open(Container::Cell(layout));
    }

    /// Closes all that is open inside the innermost container of a kind. Returns whether there is
    /// such a container.
    fn close_inside(&mut self, is_wanted: impl Fn(Container) -> bool) -> bool {
        let found = self.open.iter().rposition(|container| is_wanted(container.kind));
        if let Some(index) = found {
            self.close_to(index + 1);
        }
        found.is_some()
    }

    pub fn is_in_code(&self) -> bool {
        self.open.last().is_some_and(|container| container.kind == Container::Code)
    }

    fn innermost(&mut self) -> &mut OpenContainer {
        self.open.last_mut().expect("the body is never closed")
    }
}
