//! Reads TeX's formulas, and writes them as MathML for a browser or as plain text for a terminal.
//!
//! `read` turns the source into a tree, which `mathml` and `plain` each write. A formula is read
//! whole or not at all: with one unknown command it is shown as its source, so that it never says
//! something else. A statement's own macros must have been expanded before.

mod font;
mod mathml;
mod plain;
mod read;
mod symbols;
#[cfg(test)]
mod tests;
mod tree;

pub use plain::{subscript_text, superscript_text};

use crate::support::formats::html::{element, Html};
use tree::Node;

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    source: String,
    placement: Placement,
    /// `None` if the source could not be read.
    nodes: Option<Vec<Node>>,
}

/// Whether a formula is a part of a sentence, or stands on a line of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Inline,
    Display,
}

impl Formula {
    /// Reads what stands between the dollar signs. It may be an environment, such as `align`.
    pub fn read(source: &str, placement: Placement) -> Formula {
        Formula { source: source.to_string(), placement, nodes: read::formula(source) }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// A `math` element, or a `code` element with the source if that could not be read.
    pub fn to_html(&self) -> Html {
        match &self.nodes {
            Some(nodes) => mathml::formula(nodes, self.placement),
            None => element("code").class("formula-source").text(self.source()).into(),
        }
    }

    /// Unicode text, which has several lines if the formula has. A source that could not be read is
    /// put between dollar signs.
    pub fn to_text(&self) -> String {
        match &self.nodes {
            Some(nodes) => plain::formula(nodes),
            None => format!("${}$", self.source()),
        }
    }
}
