//! Rust.

use super::{is_word_part, quoted, span, split, through, Kind, Token};

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    split(text, next)
}

fn next(rest: &str) -> Option<(Kind, usize)> {
    match rest.as_bytes() {
        [b'/', b'/', ..] => Some((Kind::Comment, span(rest, |c| c != '\n'))),
        [b'/', b'*', ..] => Some((Kind::Comment, nested_comment(rest.as_bytes()))),
        [b'"', ..] => Some((Kind::Literal, quoted(rest, 1, "\"", true))),
        [b'\'', ..] => {
            // `'a'` is a character, and `'a` a lifetime.
            let name = 1 + span(&rest[1..], is_word_part);
            let is_lifetime = name > 1 && !rest[name..].starts_with('\'');
            Some((Kind::Literal, if is_lifetime { name } else { quoted(rest, 1, "'", false) }))
        }
        [b'r', b'"' | b'#', ..] | [b'b' | b'c', b'r', b'"' | b'#', ..] => {
            let after = rest.trim_start_matches(['b', 'c', 'r']);
            let hashes = &after[..span(after, |c| c == '#')];
            let start = rest.len() - after.len() + hashes.len();
            Some(match rest[start..].starts_with('"') {
                true => (Kind::Literal, through(rest, start + 1, &format!("\"{hashes}"))),
                false => (Kind::Word, start + span(&rest[start..], is_word_part)),
            })
        }
        _ => None,
    }
}

fn nested_comment(bytes: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < bytes.len() {
        (depth, at) = match bytes[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}
