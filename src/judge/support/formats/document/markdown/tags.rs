//! Tells HTML from a placeholder: `<b>bold</b>` is markup, and `Print <b>.` is text.
//!
//! A tag is markup if it has its partner. That of an inline element must be in the same paragraph.
//! A block may hold paragraphs, so a text with tags is read twice, and the first run finds which
//! of them are closed.

use std::collections::{HashMap, HashSet};

use crate::support::formats::document::html::{self, Tag};
use crate::support::formats::document::is_listed;

/// The elements that may hold blank lines.
const BLOCKS: &str = "p div center figure figcaption caption blockquote pre section article main \
    header footer details summary ul ol li dl dt dd table thead tbody tfoot colgroup tr td th \
    h1 h2 h3 h4 h5 h6 svg canvas math iframe object video audio";

/// Each tag is known by its number in the order of reading.
#[derive(Default)]
pub struct Tags {
    count: usize,
    first_of_paragraph: usize,
    /// For each name, the tags that wait for their end tags.
    open: HashMap<String, Vec<usize>>,
    closed: HashSet<usize>,
}

impl Tags {
    pub fn has_pairs(&self) -> bool {
        !self.closed.is_empty()
    }

    pub fn for_second_run(self) -> Tags {
        Tags { closed: self.closed, ..Tags::default() }
    }

    pub fn start_paragraph(&mut self) {
        self.first_of_paragraph = self.count;
    }

    /// Takes in the next tag, and returns whether it is markup.
    pub fn accept(&mut self, tag: &Tag) -> bool {
        match tag.name.as_str() {
            "br" | "hr" => true,
            "img" => tag.attribute("src").is_some(),
            _ if tag.is_closing => self.close(&tag.name),
            _ if tag.is_empty => true,
            name => {
                let number = self.count;
                self.count += 1;
                self.open.entry(name.to_string()).or_default().push(number);
                self.closed.contains(&number) || self.is_ended_by_parent(name)
            }
        }
    }

    /// HTML in which each `<` that starts no markup is an entity.
    pub fn with_placeholders_escaped(&mut self, mut text: &str) -> String {
        self.start_paragraph();
        let mut escaped = String::new();
        while let Some(start) = text.find('<') {
            escaped += &text[..start];
            let is_markup = match Tag::at_start(&text[start..]) {
                Some((tag, _)) => html::is_markup(&tag) && self.accept(&tag),
                None => text[start..].starts_with("<!--"),
            };
            escaped += if is_markup { "<" } else { "&lt;" };
            text = &text[start + 1..];
        }
        escaped + text
    }

    fn close(&mut self, name: &str) -> bool {
        let Some(opener) = self.open.get_mut(name).and_then(Vec::pop) else { return false };
        if opener < self.first_of_paragraph && !is_listed(BLOCKS, name) {
            return false;
        }
        self.closed.insert(opener);
        true
    }

    /// An item or a cell needs no end tag inside a list or a table that has one.
    fn is_ended_by_parent(&self, name: &str) -> bool {
        let parents: &[&str] = match name {
            "li" => &["ul", "ol"],
            "dt" | "dd" => &["dl"],
            "tr" | "td" | "th" | "thead" | "tbody" | "tfoot" | "colgroup" | "col" => &["table"],
            _ => &[],
        };
        let mut innermost = parents.iter().filter_map(|parent| self.open.get(*parent)?.last());
        innermost.any(|parent| self.closed.contains(parent))
    }
}
