//! What TeX numbers: footnotes, and the figures, tables and items that `\ref` can name.

use std::collections::{HashMap, VecDeque};

use super::{syntax, Reader};
use crate::support::formats::document::builder::Container;
use crate::support::formats::scanner::Scanner;

#[derive(Default)]
pub struct References {
    /// Whether the text has a `\ref`. Only then do captions show their numbers.
    has_ref: bool,
    has_footnote_mark: bool,
    labels: HashMap<String, Target>,
    /// What a `\label` would name now.
    latest: Option<Target>,
    figures: usize,
    tables: usize,
    pub is_in_table: bool,
    /// The text of each `\footnotetext`. The first run finds them, and the second uses them up.
    footnote_texts: VecDeque<String>,
    is_second_run: bool,
    /// How many marks have got their text, and wait for their `\footnotetext` to be passed.
    texts_used_early: usize,
}

#[derive(Clone)]
struct Target {
    noun: &'static str,
    number: String,
}

impl References {
    pub fn are_used(&self) -> bool {
        self.has_ref || self.has_footnote_mark
    }

    pub fn for_second_run(self) -> References {
        References {
            has_ref: self.has_ref,
            labels: self.labels,
            footnote_texts: self.footnote_texts,
            is_second_run: true,
            ..References::default()
        }
    }

    pub fn define(&mut self, label: &str) {
        if let Some(target) = self.latest.take() {
            self.labels.insert(label.to_string(), target);
        }
    }

    pub fn note_item(&mut self, number: String) {
        self.latest = Some(Target { noun: "item", number });
    }

    fn count_caption(&mut self) -> Target {
        let noun = if self.is_in_table { "Table" } else { "Figure" };
        let count = if self.is_in_table { &mut self.tables } else { &mut self.figures };
        *count += 1;
        let target = Target { noun, number: count.to_string() };
        self.latest = Some(target.clone());
        target
    }
}

impl Reader<'_> {
    pub(super) fn caption(&mut self, scanner: &mut Scanner) {
        let is_numbered = !scanner.eat("*");
        syntax::option(scanner);
        let depth = self.builder.open(Container::Caption);
        if is_numbered {
            let Target { noun, number } = self.references.count_caption();
            if self.references.has_ref {
                self.builder.text(&format!("{noun} {number}: "));
            }
        }
        self.group(syntax::argument(scanner));
        self.builder.close_to(depth);
    }

    /// `\ref` gives a number, and a command such as `\cref` a noun too.
    pub(super) fn reference(&mut self, command: &str, scanner: &mut Scanner) {
        self.references.has_ref = true;
        let label = syntax::argument(scanner);
        match self.references.labels.get(label) {
            None => self.source(&format!("\\{command}{{{label}}}")),
            Some(Target { number, .. }) if command == "ref" => self.builder.text(number),
            Some(Target { noun, number }) => self.builder.text(&format!("{noun} {number}")),
        }
    }

    pub(super) fn footnote(&mut self, scanner: &mut Scanner) {
        syntax::option(scanner);
        self.add_footnote(syntax::argument(scanner));
    }

    pub(super) fn footnote_mark(&mut self, scanner: &mut Scanner) {
        syntax::option(scanner);
        self.references.has_footnote_mark = true;
        if !self.references.is_second_run {
            return;
        }
        if let Some(text) = self.references.footnote_texts.pop_front() {
            self.references.texts_used_early += 1;
            self.add_footnote(&text);
        }
    }

    /// A text that no mark has used becomes a footnote where it stands.
    pub(super) fn footnote_text(&mut self, scanner: &mut Scanner) {
        syntax::option(scanner);
        let text = syntax::argument(scanner);
        let references = &mut self.references;
        if references.texts_used_early > 0 {
            references.texts_used_early -= 1;
            return;
        }
        if references.is_second_run {
            references.footnote_texts.pop_front();
        } else {
            references.footnote_texts.push_back(text.to_string());
        }
        self.add_footnote(text);
    }

    fn add_footnote(&mut self, tex: &str) {
        let marks = self.builder.marks();
        self.builder.set_marks(Vec::new());
        self.contained_group(Container::Footnote, tex);
        self.builder.set_marks(marks);
    }
}
