//! The parts of a `style` attribute that change what a text says.

use super::tag::Tag;
use crate::support::formats::document::Mark;

pub fn is_hidden(tag: &Tag) -> bool {
    tag.has_attribute("hidden")
        || tag.style("display").as_deref() == Some("none")
        || tag.style("visibility").as_deref() == Some("hidden")
}

pub fn marks(tag: &Tag) -> Vec<Mark> {
    let decoration = tag.style("text-decoration").or_else(|| tag.style("text-decoration-line"));
    let mut marks = Vec::new();
    for word in decoration.unwrap_or_default().split_whitespace() {
        match word {
            "overline" => marks.push(Mark::Overline),
            "underline" => marks.push(Mark::Underline),
            "line-through" => marks.push(Mark::Struck),
            _ => {}
        }
    }
    match tag.style("vertical-align").as_deref() {
        Some("super") if tag.name == "span" => marks.push(Mark::Superscript),
        Some("sub") if tag.name == "span" => marks.push(Mark::Subscript),
        _ => {}
    }
    marks
}
