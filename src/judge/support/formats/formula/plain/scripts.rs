//! Writes scripts: `a_i`, `a_(i+1)`, `2ⁿ⁺¹`, and `2^(n/2)` where Unicode lacks a raised character.
//!
//! A subscript always has its `_`. Unicode lowers too few letters, and `aᵢ` beside `a_b` would look
//! like two notations.

use super::piece::{Piece, Shape};
use super::{block, row, text_of, Flattener, Room};
use crate::support::formats::formula::symbols::counterpart;
use crate::support::formats::formula::tree::{Class, Limits, Scripts};

/// The characters that Unicode has raised, and at the same places their raised forms.
const RAISED: (&str, &str) =
    ("0123456789+-−()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ");

impl Flattener {
    /// The scripts go on the last piece of their base, which is where TeX draws them.
    pub(super) fn add_scripts(&mut self, scripts: &Scripts) {
        let start = self.pieces.len();
        self.add(&scripts.base);
        if scripts.limits == Limits::Always {
            let parts = self.pieces.split_off(start);
            self.pieces.extend(row::merge(parts, self.room));
        }
        if self.pieces.len() == start {
            self.push(Piece::new(String::new(), Shape::Simple));
        }
        if let Some(base) = self.pieces.last_mut() {
            attach(base, scripts);
        }
    }
}

fn attach(base: &mut Piece, scripts: &Scripts) {
    let needs_brackets = match base.shape {
        Shape::Simple => false,
        Shape::Subscripted => scripts.below.is_some(),
        Shape::Compound => scripts.limits == Limits::Always && base.class == Class::Ordinary,
        Shape::Superscripted | Shape::Root | Shape::Fraction => true,
    };
    // A bracket with scripts ends a longer base, and cannot be put in brackets alone.
    if needs_brackets && base.class != Class::Close && !base.text.contains('\n') {
        base.text = format!("({})", base.text);
        base.shape = Shape::Simple;
    }
    let mut suffix = "'".repeat(scripts.primes);
    let mut shape = base.shape;
    let below = scripts.below.as_ref().map(|below| text_of(below, Room::Script));
    if let Some(below) = below.filter(|text| !text.is_empty()) {
        suffix += &marked('_', &below);
        shape = Shape::Subscripted;
    }
    let above = scripts.above.as_ref().map(|above| text_of(above, Room::Script));
    if let Some(above) = above.filter(|text| !text.is_empty()) {
        // The upper limit of a sum is no power, and neither is a label.
        let is_limit = scripts.limits == Limits::Always || base.is_large_operator();
        let follows_power = base.shape == Shape::Superscripted;
        match raised(&above) {
            Some(raised) if !is_limit && !follows_power => suffix += &raised,
            _ => suffix += &marked('^', &above),
        }
        shape = Shape::Superscripted;
    }
    if base.shape != Shape::Compound {
        base.shape = shape;
    }
    base.text = block::beside(&base.text, &suffix);
}

/// A superscript that is already plain text: `ᵏ`, `^N` or `^(n/2)`.
pub fn superscript_text(script: &str) -> String {
    raised(script).unwrap_or_else(|| marked('^', script))
}

/// A subscript that is already plain text: `_i` or `_(i+1)`.
pub fn subscript_text(script: &str) -> String {
    marked('_', script)
}

/// A script after its `_` or `^`, in brackets unless it is one sign, number or word.
fn marked(mark: char, script: &str) -> String {
    let is_word = script.chars().all(|c| c.is_alphanumeric() && !RAISED.1.contains(c));
    if is_word || script.chars().count() == 1 {
        format!("{mark}{script}")
    } else {
        format!("{mark}({script})")
    }
}

fn raised(script: &str) -> Option<String> {
    if script == "∘" {
        return Some("°".to_string());
    }
    script.chars().map(|character| counterpart(RAISED, character)).collect()
}
