//! Python.

use super::{quoted, span, split, Kind, Token};

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    split(text, next)
}

fn next(rest: &str) -> Option<(Kind, usize)> {
    if rest.starts_with('#') {
        return Some((Kind::Comment, span(rest, |c| c != '\n')));
    } else if let Some(joint) = ["\\\n", "\\\r\n"].iter().find(|it| rest.starts_with(**it)) {
        return Some((Kind::Space, joint.len()));
    }
    let prefix = rest.bytes().take(2).take_while(|byte| b"rRbBuUfF".contains(byte)).count();
    let quote =
        ["'''", "\"\"\"", "'", "\""].into_iter().find(|it| rest[prefix..].starts_with(it))?;
    let start = prefix + quote.len();
    let is_formatted = rest[..prefix].contains(['f', 'F']) && quote.len() == 1;
    let length = is_formatted.then(|| formatted(rest, start, quote)).flatten();
    Some((Kind::Literal, length.unwrap_or_else(|| quoted(rest, start, quote, quote.len() == 3))))
}

/// Between its braces, an f-string may hold its own kind of quote.
fn formatted(text: &str, mut at: usize, quote: &str) -> Option<usize> {
    let mut depth = 0;
    loop {
        at = match text.as_bytes().get(at..)? {
            [] | [b'\n', ..] => return None,
            [b'\\', b'\\' | b'"' | b'\'', ..] => at + 2,
            [b'{', b'{', ..] if depth == 0 => at + 2,
            [b'"' | b'\'', ..] if depth > 0 => quoted(text, at + 1, &text[at..at + 1], false),
            [byte, ..] if *byte == quote.as_bytes()[0] => return Some(at + 1),
            [byte, ..] => {
                depth = (depth + i32::from(*byte == b'{') - i32::from(*byte == b'}')).max(0);
                at + 1
            }
        };
    }
}
