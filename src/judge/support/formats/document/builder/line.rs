//! The inline text of the paragraph that is being read.

use std::mem;

use crate::support::formats::document::{Inline, Mark};

/// Takes pieces that each have a list of marks, and nests them: neighbours share the marks that
/// their lists start with.
#[derive(Default)]
pub struct OpenLine {
    inlines: Vec<Inline>,
    /// A space is only added once something follows it. Until then, this is how many marks it has.
    pending_space: Option<usize>,
}

impl OpenLine {
    pub fn add_space(&mut self, marks: &[Mark]) {
        if !self.is_at_line_start() {
            self.pending_space = Some(marks.len().min(self.pending_space.unwrap_or(usize::MAX)));
        }
    }

    pub fn add_break(&mut self) {
        self.pending_space = None;
        if !self.is_at_line_start() {
            self.inlines.push(Inline::LineBreak);
        }
    }

    pub fn add(&mut self, inline: Inline, marks: &[Mark]) {
        add_nested(&mut self.inlines, inline, marks, self.pending_space.take());
    }

    pub fn take(&mut self) -> Vec<Inline> {
        self.pending_space = None;
        if self.inlines.last() == Some(&Inline::LineBreak) {
            self.inlines.pop();
        }
        mem::take(&mut self.inlines)
    }

    fn is_at_line_start(&self) -> bool {
        matches!(self.inlines.last(), None | Some(Inline::LineBreak))
    }
}

/// A space keeps only the marks that both its neighbours have. One that has fewer parts them.
fn add_nested(inlines: &mut Vec<Inline>, inline: Inline, marks: &[Mark], space: Option<usize>) {
    if let Some(Inline::Marked(mark, content)) = inlines.last_mut() {
        if marks.first() == Some(mark) && space != Some(0) {
            return add_nested(content, inline, &marks[1..], space.map(|count| count - 1));
        }
    }
    if space.is_some() {
        add_joined(inlines, Inline::Text(" ".to_string()));
    }
    let mut marked = inline;
    for mark in marks.iter().rev() {
        marked = Inline::Marked(mark.clone(), vec![marked]);
    }
    add_joined(inlines, marked);
}

fn add_joined(inlines: &mut Vec<Inline>, inline: Inline) {
    match (inlines.last_mut(), inline) {
        (Some(Inline::Text(text)), Inline::Text(more)) => *text += &more,
        (_, inline) => inlines.push(inline),
    }
}
