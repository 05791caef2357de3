//! Reads HTML, and keeps only what a document can hold. Formulas are those that MathJax would set.

mod elements;
pub mod entities;
mod numbering;
mod role;
mod style;
mod tag;

pub use elements::OpenElements;
pub use tag::Tag;

use super::builder::Builder;
use super::{Block, Document, Samples};
use crate::support::formats::formula::Placement;
use crate::support::formats::scanner::Scanner;

/// The elements whose content is not HTML.
const RAW_ELEMENTS: [&str; 2] = ["script", "style"];

/// What opens and what closes a formula, the longest first. Polygon and Code Jam both use three
/// dollar signs. For a formula on its own line, Polygon uses six and Code Jam four.
const FORMULA_DELIMITERS: [(&str, &str, Placement); 5] = [
    ("$$$$$$", "$$$$$$", Placement::Display),
    ("$$$$", "$$$$", Placement::Display),
    ("$$$", "$$$", Placement::Inline),
    ("\\(", "\\)", Placement::Inline),
    ("\\[", "\\]", Placement::Display),
];

pub fn read(html: &str, samples: Samples) -> Document {
    let mut builder = Builder::new();
    let mut elements = OpenElements::new(samples);
    read_into(html, &mut elements, &mut builder);
    elements.close_all(&mut builder);
    let mut document = builder.finish();
    remove_title(&mut document.blocks);
    document
}

pub fn read_into(html: &str, elements: &mut OpenElements, builder: &mut Builder) {
    let mut scanner = Scanner::new(html);
    let mut text = String::new();
    while !scanner.is_at_end() {
        text += scanner.take_while(|c| c != '<');
        if scanner.eat("<!--") {
            skip_past(&mut scanner, "-->");
        } else if scanner.eat("<!") || scanner.eat("<?") {
            skip_past(&mut scanner, ">");
        } else if let Some((tag, length)) = Tag::at_start(scanner.rest()) {
            scanner.take(length);
            add_text(&std::mem::take(&mut text), builder);
            if RAW_ELEMENTS.contains(&tag.name.as_str()) && !tag.is_closing && !tag.is_empty {
                skip_raw_content(&mut scanner, &tag.name);
            } else {
                elements.apply(&tag, builder);
            }
        } else {
            text.extend(scanner.next_char());
        }
    }
    add_text(&text, builder);
}

/// Whether a tag in Markdown may be meant as HTML. `vector<int>` and `a<b and c>d` are not.
pub fn is_markup(tag: &Tag) -> bool {
    if role::PAGE_PARTS.contains(&tag.name.as_str()) {
        return false;
    }
    match role::of(tag) {
        None => false,
        Some(role::Role::Mark(_)) => !tag.has_bare_word(),
        Some(_) => tag.name.len() > 1 || !tag.has_bare_word(),
    }
}

fn skip_past(scanner: &mut Scanner, end: &str) {
    let rest = scanner.rest();
    scanner.take(rest.find(end).unwrap_or(rest.len()));
    scanner.eat(end);
}

fn skip_raw_content(scanner: &mut Scanner, name: &str) {
    while !scanner.is_at_end() {
        skip_past(scanner, "</");
        if scanner.take_while(|c| c.is_ascii_alphabetic()).eq_ignore_ascii_case(name) {
            return skip_past(scanner, ">");
        }
    }
}

fn add_text(written: &str, builder: &mut Builder) {
    let text = entities::decoded(written);
    // MathJax passes over a block of code, where dollar signs may be a map.
    if builder.is_in_code() {
        return builder.text(&text);
    }
    let mut scanner = Scanner::new(&text);
    while !scanner.is_at_end() {
        builder.text(scanner.take_while(|c| c != '$' && c != '\\'));
        let rest = scanner.rest();
        let found = FORMULA_DELIMITERS.iter().find(|(opener, ..)| rest.starts_with(opener));
        let Some(&(opener, closer, placement)) = found else {
            builder.text(scanner.take(rest.len().min(1)));
            continue;
        };
        let Some((source, _)) = rest[opener.len()..].split_once(closer) else {
            return builder.text(rest);
        };
        builder.formula(source, placement);
        scanner.take(opener.len() + source.len() + closer.len());
    }
}

/// Removes the page's only `h1` if nothing but headings come before it, and those too.
fn remove_title(blocks: &mut Vec<Block>) {
    let is_title = |block: &Block| matches!(block, Block::Heading { level: 1, .. });
    if blocks.iter().filter(|block| is_title(block)).count() != 1 {
        return;
    }
    let mut headings = blocks.iter().take_while(|block| matches!(block, Block::Heading { .. }));
    if let Some(index) = headings.position(is_title) {
        blocks.drain(..=index);
    }
}
