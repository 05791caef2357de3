//! Writes the leaves of a formula: numbers, names, text, signs and spaces.

use crate::support::formats::formula::font::Font;
use crate::support::formats::formula::symbols;
use crate::support::formats::formula::tree::{Class, Height, Mu, QUAD};
use crate::support::formats::html::{element, Element};

const NO_BREAK_SPACE: char = '\u{a0}';

pub fn number(digits: &str, font: Font) -> Element {
    // Digits stay upright in `\boldsymbol`.
    let font = if font == Font::BoldItalic { Font::Bold } else { font };
    in_font(element("mn"), font).text(font.spell(digits))
}

pub fn name(name: &str, font: Font) -> Element {
    let mut identifier = element("mi");
    // A browser makes a lone letter italic.
    if font != Font::Math && name.chars().count() == 1 {
        identifier = identifier.attribute("mathvariant", "normal");
    }
    in_font(identifier, font).text(font.spell(name))
}

/// A browser drops a space at either end, and the second of two. Only those are replaced, so that a
/// copied string has ordinary spaces.
pub fn text(text: &str, font: Font) -> Element {
    let mut kept = String::new();
    for (offset, character) in text.char_indices() {
        let is_at_end = offset == 0 || offset + 1 == text.len();
        let would_be_dropped = character == ' ' && (is_at_end || kept.ends_with(' '));
        kept.push(if would_be_dropped { NO_BREAK_SPACE } else { character });
    }
    in_font(element("mtext"), font).text(font.spell(&kept))
}

fn in_font(token: Element, font: Font) -> Element {
    match font {
        Font::Italic => token.class("italic"),
        Font::Bold => token.class("bold"),
        Font::BoldItalic => token.class("bold italic"),
        Font::SansSerif => token.class("sans-serif"),
        Font::Typewriter => token.class("typewriter"),
        Font::Math | Font::Roman | Font::Blackboard | Font::Calligraphic | Font::Fraktur => token,
    }
}

/// An operator or a bracket, with the space on each side of it.
pub fn sign(sign: char, height: Option<Height>, before: Mu, after: Mu) -> Element {
    let operator = element("mo").attribute("lspace", ems(before)).attribute("rspace", ems(after));
    let stretched =
        |operator: Element| operator.attribute("stretchy", true).attribute("symmetric", true);
    let operator = match height {
        Some(Height::Stretched) => stretched(operator),
        Some(Height::Ems(ems)) => stretched(operator)
            .attribute("minsize", format!("{ems}em"))
            .attribute("maxsize", format!("{ems}em")),
        None if symbols::is_delimiter(sign) => operator.attribute("stretchy", false),
        // Whether the limits go beside it has been decided already.
        None if symbols::class_of(sign) == Class::Operator => {
            operator.attribute("movablelimits", false)
        }
        None => operator,
    };
    let typeset = match sign {
        '-' => '−',
        '*' => '∗',
        '·' => '⋅',
        '`' => '‘',
        _ => sign,
    };
    operator.text(typeset.to_string())
}

pub fn unspaced_sign(character: char, height: Option<Height>) -> Element {
    sign(character, height, 0, 0)
}

pub fn primes(count: usize) -> Element {
    let primes = match count {
        2 => "″".to_string(),
        3 => "‴".to_string(),
        _ => "′".repeat(count),
    };
    element("mo").attribute("lspace", 0).attribute("rspace", 0).text(primes)
}

pub fn space(width: Mu) -> Element {
    element("mspace").attribute("width", ems(width))
}

/// A browser draws no negative space.
fn ems(width: Mu) -> String {
    if width <= 0 {
        return "0".to_string();
    }
    format!("{:.2}em", width as f32 / QUAD as f32)
}
