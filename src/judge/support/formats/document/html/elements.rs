//! Turns tags into calls of the builder, and forgives those that are never opened or never closed.

use super::numbering::Numbering;
use super::role::{self, Role};
use super::style;
use super::tag::Tag;
use crate::support::formats::document::builder::{Builder, Container};
use crate::support::formats::document::{Block, Mark, Samples};
use crate::support::formats::DEEPEST;

const MOST_OPEN_ELEMENTS: usize = 4 * DEEPEST;
/// Elements with no content.
const VOID_ELEMENTS: [&str; 10] =
    ["br", "hr", "img", "meta", "link", "input", "col", "wbr", "source", "embed"];

#[derive(Default)]
pub struct OpenElements {
    /// The innermost is the last.
    open: Vec<OpenElement>,
    samples: Samples,
}

struct OpenElement {
    name: String,
    ending: Ending,
    /// The marks that its style has added.
    marks: Vec<Mark>,
    is_hidden: bool,
}

/// What happens when an element is closed.
enum Ending {
    Nothing,
    RemoveMark(Mark),
    EndParagraph,
    CloseTo(usize),
    CloseList(usize, Numbering),
}

impl OpenElements {
    pub fn new(samples: Samples) -> OpenElements {
        OpenElements { open: Vec::new(), samples }
    }

    pub fn apply(&mut self, tag: &Tag, builder: &mut Builder) {
        if tag.is_closing {
            return self.close(&tag.name, builder);
        }
        self.close_implied(&tag.name, builder);
        let mut role = role::of(tag).unwrap_or(Role::Transparent);
        let is_hidden = style::is_hidden(tag);
        if self.open.iter().any(|element| element.is_hidden) {
            // An item or a cell would close the container that hides it.
            role = Role::Transparent;
        } else if is_hidden {
            role = Role::Container(Container::Hidden);
        }
        if matches!(role, Role::Samples) && self.samples == Samples::LeaveOut {
            role = Role::Container(Container::Hidden);
            // Code Jam's "additional samples" have no files among the cases.
            self.samples = Samples::Keep;
        }
        if matches!(role, Role::Item) {
            self.count_item(tag);
        }
        let Some(ending) = start(role, builder) else { return };
        let mut marks = style::marks(tag);
        marks.retain(|mark| builder.add_mark(mark.clone()));
        let element = OpenElement { name: tag.name.clone(), ending, marks, is_hidden };
        let has_content = !tag.is_empty && !VOID_ELEMENTS.contains(&tag.name.as_str());
        if has_content && self.open.len() < MOST_OPEN_ELEMENTS {
            self.open.push(element);
        } else {
            end(element, builder);
        }
    }

    pub fn close_all(&mut self, builder: &mut Builder) {
        self.close_from(0, builder);
    }

    fn count_item(&mut self, item: &Tag) {
        let list = self.open.iter_mut().rfind(|open| matches!(open.name.as_str(), "ol" | "ul"));
        if let Some(OpenElement { ending: Ending::CloseList(_, numbering), .. }) = list {
            numbering.add_item(item);
        }
    }

    /// The end tag of a paragraph, an item, a cell or a row may be left out.
    fn close_implied(&mut self, next: &str, builder: &mut Builder) {
        while let Some(innermost) = self.open.last() {
            let is_ended = match innermost.name.as_str() {
                "p" => starts_block(next),
                "li" => next == "li",
                "dt" | "dd" => matches!(next, "dt" | "dd"),
                "td" | "th" => matches!(next, "td" | "th" | "tr"),
                "tr" => next == "tr",
                _ => false,
            };
            if !is_ended {
                return;
            }
            self.close_from(self.open.len() - 1, builder);
        }
    }

    fn close(&mut self, name: &str, builder: &mut Builder) {
        match self.open.iter().rposition(|element| element.name == name) {
            Some(index) => self.close_from(index, builder),
            None if name == "p" => builder.end_paragraph(),
            None if name == "br" => builder.line_break(),
            None => {}
        }
    }

    fn close_from(&mut self, index: usize, builder: &mut Builder) {
        for element in self.open.drain(index..).rev() {
            end(element, builder);
        }
    }
}

fn starts_block(name: &str) -> bool {
    let is_heading = matches!(name, "h1" | "h2" | "h3" | "h4" | "h5" | "h6");
    is_heading || matches!(name, "p" | "div" | "ul" | "ol" | "li" | "pre" | "table" | "tr" | "td")
}

/// `None` for an element that has no content.
fn start(role: Role, builder: &mut Builder) -> Option<Ending> {
    let ending = match role {
        Role::Mark(mark) => {
            let is_added = builder.add_mark(mark.clone());
            if is_added {
                Ending::RemoveMark(mark)
            } else {
                Ending::Nothing
            }
        }
        Role::Container(container) => Ending::CloseTo(builder.open(container)),
        Role::Division | Role::Samples => {
            builder.end_paragraph();
            Ending::EndParagraph
        }
        Role::Labelled(label) => {
            builder.end_paragraph();
            builder.marked(Mark::Strong, label);
            Ending::EndParagraph
        }
        Role::NumberedList(numbering) => {
            Ending::CloseList(builder.open(Container::List), numbering)
        }
        Role::Item => {
            builder.start_item(None);
            Ending::CloseTo(builder.depth() - 1)
        }
        Role::Row => {
            builder.start_row();
            Ending::Nothing
        }
        // The next cell or row closes it.
        Role::Cell(layout) => {
            builder.start_cell(layout);
            Ending::Nothing
        }
        Role::Omitted(note) => {
            builder.omission(note);
            Ending::CloseTo(builder.open(Container::Hidden))
        }
        Role::Transparent => Ending::Nothing,
        Role::Image(image) => {
            builder.image(image);
            return None;
        }
        Role::LineBreak => {
            builder.line_break();
            return None;
        }
        Role::Rule => {
            builder.block(Block::Rule);
            return None;
        }
    };
    Some(ending)
}

fn end(element: OpenElement, builder: &mut Builder) {
    for mark in &element.marks {
        builder.remove_mark(mark);
    }
    match element.ending {
        Ending::Nothing => {}
        Ending::RemoveMark(mark) => builder.remove_mark(&mark),
        Ending::EndParagraph => builder.end_paragraph(),
        Ending::CloseTo(depth) => builder.close_to(depth),
        Ending::CloseList(depth, numbering) => builder.close_list(depth, numbering.labels()),
    }
}
