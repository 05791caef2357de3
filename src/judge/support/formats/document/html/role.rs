//! What each element means in a document. An attribute that is not read here is lost.

use super::numbering::Numbering;
use super::tag::Tag;
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::{Alignment, CellLayout, Image, Mark, Position};

/// What a whole page has around its text. Markdown that names one of these is speaking of it.
pub const PAGE_PARTS: [&str; 5] = ["title", "template", "button", "select", "textarea"];

pub enum Role {
    Mark(Mark),
    Container(Container),
    /// Starts and ends a paragraph.
    Division,
    /// A division with a word before it.
    Labelled(&'static str),
    /// A division that holds samples.
    Samples,
    NumberedList(Numbering),
    Item,
    Row,
    Cell(CellLayout),
    Image(Image),
    LineBreak,
    Rule,
    /// Is left out, and this note stands in its place.
    Omitted(&'static str),
    /// Only its content counts.
    Transparent,
}

/// `None` if the name is not one of HTML's that a statement may use.
pub fn of(tag: &Tag) -> Option<Role> {
    if let Some(role) = tag.classes().find_map(of_class) {
        return Some(role);
    }
    let role = match tag.name.as_str() {
        "b" | "strong" => Role::Mark(Mark::Strong),
        "i" | "em" | "var" | "cite" | "dfn" => Role::Mark(Mark::Emphasis),
        "code" | "tt" | "kbd" | "samp" => Role::Mark(Mark::Typewriter),
        "u" | "ins" => Role::Mark(Mark::Underline),
        "s" | "del" | "strike" => Role::Mark(Mark::Struck),
        "sup" => Role::Mark(Mark::Superscript),
        "sub" => Role::Mark(Mark::Subscript),
        "a" => match tag.attribute("href").and_then(Mark::link) {
            Some(link) => Role::Mark(link),
            None => Role::Transparent,
        },
        "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
            Role::Container(Container::Heading(tag.name[1..].parse().ok()?))
        }
        "pre" => Role::Container(Container::Code),
        "ul" => Role::Container(Container::List),
        "ol" => Role::NumberedList(Numbering::of(tag)),
        "blockquote" | "dd" => Role::Container(Container::Quote),
        "table" => Role::Container(Container::Table),
        "center" | "figure" => Role::Container(Container::Figure(Position::Centered)),
        "p" | "div" if alignment(tag) == Alignment::Center => {
            Role::Container(Container::Figure(Position::Centered))
        }
        "caption" | "figcaption" => Role::Container(Container::Caption),
        "script" | "style" => Role::Container(Container::Hidden),
        name if PAGE_PARTS.contains(&name) => Role::Container(Container::Hidden),
        "p" | "div" | "section" | "article" | "main" | "header" | "footer" | "details"
        | "summary" | "dl" | "dt" => Role::Division,
        "li" => Role::Item,
        "tr" => Role::Row,
        "td" | "th" => Role::Cell(cell_layout(tag)),
        "img" => Role::Image(image(tag)),
        "br" => Role::LineBreak,
        "hr" => Role::Rule,
        "svg" | "canvas" => Role::Omitted("a drawing is left out here"),
        "math" => Role::Omitted("a formula in MathML is left out here"),
        "iframe" | "object" | "video" | "audio" => {
            Role::Omitted("embedded content is left out here")
        }
        "span" | "font" | "small" | "big" | "nobr" | "mark" | "abbr" | "thead" | "tbody"
        | "tfoot" | "colgroup" | "col" => Role::Transparent,
        _ => return None,
    };
    Some(role)
}

/// Polygon and Code Jam say with classes what others say with elements.
fn of_class(class: &str) -> Option<Role> {
    let role = match class {
        "title" => Role::Container(Container::Heading(1)),
        "section-title" => Role::Container(Container::Heading(2)),
        "tex-font-style-bf" => Role::Mark(Mark::Strong),
        "tex-font-style-it" | "tex-font-style-sl" => Role::Mark(Mark::Emphasis),
        "tex-font-style-tt" => Role::Mark(Mark::Typewriter),
        "tex-font-style-underline" => Role::Mark(Mark::Underline),
        "tex-font-style-striked" => Role::Mark(Mark::Struck),
        "upper-index" => Role::Mark(Mark::Superscript),
        "lower-index" => Role::Mark(Mark::Subscript),
        "time-limit" | "memory-limit" | "input-file" | "output-file" | "material-icons" => {
            Role::Container(Container::Hidden)
        }
        "sample-tests" | "problem-io-wrapper" | "problem-io-wrapper-new" => Role::Samples,
        "sample-header-text" | "io-table-header" => Role::Mark(Mark::Strong),
        "sample-header-copy-button" | "sample-interaction-judge-solution-labels" => {
            Role::Container(Container::Hidden)
        }
        "sample-interaction-header-text" => Role::Container(Container::Heading(3)),
        "sample-interaction-judge-output-box" => Role::Labelled("Judge:"),
        "sample-interaction-solution-output-box" => Role::Labelled("Solution:"),
        _ => return None,
    };
    Some(role)
}

fn alignment(tag: &Tag) -> Alignment {
    match tag.attribute("align") {
        Some("center") => Alignment::Center,
        Some("right") => Alignment::Right,
        _ => Alignment::Left,
    }
}

fn cell_layout(tag: &Tag) -> CellLayout {
    CellLayout {
        is_header: tag.name == "th",
        alignment: alignment(tag),
        columns: tag.number("colspan").unwrap_or(1).into(),
        rows: tag.number("rowspan").unwrap_or(1).into(),
    }
}

fn image(tag: &Tag) -> Image {
    Image {
        name: tag.attribute("src").unwrap_or_default().trim().to_string(),
        description: tag.attribute("alt").unwrap_or_default().trim().to_string(),
        width: tag.number("width").map(u32::from),
        is_statement: false,
    }
}
