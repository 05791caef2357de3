//! Tells a formula between dollar signs from a price.

use crate::support::formats::formula::Placement;

/// A formula as the text has it.
pub struct Delimited<'a> {
    pub source: &'a str,
    pub placement: Placement,
    /// With the dollar signs.
    pub length: usize,
}

/// The formula that a text starts with. This reads no further than the next dollar sign.
pub fn at_start(text: &str) -> Option<Delimited<'_>> {
    if let Some(rest) = text.strip_prefix("$$") {
        let source = &rest[..next_dollar(rest)?];
        if source.trim().is_empty() || !rest[source.len()..].starts_with("$$") {
            return None;
        }
        return Some(Delimited { source, placement: Placement::Display, length: source.len() + 4 });
    }
    let rest = text.strip_prefix('$')?;
    let source = &rest[..next_dollar(rest)?];
    let after = &rest[source.len() + 1..];
    if source.trim().is_empty() || source.contains('`') {
        return None;
    }
    // `from $5 to $10` has a space inside only one of its signs, and a digit after the second.
    let is_even = source.starts_with(char::is_whitespace) == source.ends_with(char::is_whitespace);
    let ends_at_price = after.starts_with(|c: char| c.is_ascii_digit());
    let has_tex = source.contains(['\\', '^', '_', '=', '<']);
    let is_one_word = !source.trim().contains(char::is_whitespace);
    if ends_at_price && !source.contains('\\') {
        return None;
    }
    if !is_even && !has_tex && !is_one_word {
        return None;
    }
    Some(Delimited { source, placement: Placement::Inline, length: source.len() + 2 })
}

/// The formula in `\(...\)` or `\[...\]` that a text starts with. Those may also be escaped
/// brackets, so only a text with a command or a power in it counts.
pub fn bracketed_at_start(text: &str) -> Option<Delimited<'_>> {
    let (opener, closer, placement) = match text.get(..2)? {
        "\\(" => ("\\(", "\\)", Placement::Inline),
        "\\[" => ("\\[", "\\]", Placement::Display),
        _ => return None,
    };
    let rest = &text[opener.len()..];
    let before_next_opener = rest.split(opener).next()?;
    let (source, _) = before_next_opener.split_once(closer)?;
    let has_command = source.split('\\').skip(1).any(|name| name.starts_with(char::is_alphabetic));
    if !has_command && !source.contains('^') {
        return None;
    }
    let length = opener.len() + source.len() + closer.len();
    Some(Delimited { source, placement, length })
}

/// The offset of the first dollar sign that has no backslash of its own.
fn next_dollar(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, byte) in text.bytes().enumerate() {
        if byte == b'$' && !is_escaped {
            return Some(index);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

pub enum Piece<'a> {
    Text(&'a str),
    Formula(&'a str),
}

/// Splits a text into its formulas and what is between them.
pub fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(start) = next_dollar(text) {
        match at_start(&text[start..]) {
            Some(found) => {
                pieces.push(Piece::Text(&text[..start]));
                pieces.push(Piece::Formula(found.source));
                text = &text[start + found.length..];
            }
            None => {
                pieces.push(Piece::Text(&text[..=start]));
                text = &text[start + 1..];
            }
        }
    }
    pieces.push(Piece::Text(text));
    pieces
}
