//! C and C++. A backslash that joins two lines is a space, so a `Newline` ends a directive.

use super::{is_word_part, quoted, span, split, through, Kind, Token};

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    split(text, next)
}

fn next(rest: &str) -> Option<(Kind, usize)> {
    match rest.as_bytes() {
        [b'/', b'*', ..] => Some((Kind::Comment, through(rest, 2, "*/"))),
        [b'/', b'/', ..] => {
            let mut ends = rest.match_indices('\n').map(|(at, _)| at);
            let is_joined =
                |at: usize| rest[..at].trim_end_matches([' ', '\t', '\r']).ends_with('\\');
            Some((Kind::Comment, ends.find(|&at| !is_joined(at)).unwrap_or(rest.len())))
        }
        [b'\\', ..] => {
            let after = rest[1..].trim_start_matches([' ', '\t', '\r']).strip_prefix('\n')?;
            Some((Kind::Space, rest.len() - after.len()))
        }
        [b'"' | b'\'', ..] => Some((Kind::Literal, quoted(rest, 1, &rest[..1], false))),
        [b'0'..=b'9', ..] => {
            Some((Kind::Word, span(rest, |c| is_word_part(c) || c == '\'' || c == '.')))
        }
        [b'R' | b'L' | b'u' | b'U', ..] => raw_string(rest).map(|length| (Kind::Literal, length)),
        _ => None,
    }
}

/// `R"tag(…)tag"`.
fn raw_string(rest: &str) -> Option<usize> {
    let after =
        ["R\"", "LR\"", "uR\"", "UR\"", "u8R\""].iter().find_map(|it| rest.strip_prefix(it))?;
    let tag = &after[..after.bytes().take(17).position(|byte| byte == b'(')?];
    Some(through(rest, rest.len() - after.len() + tag.len(), &format!("){tag}\"")))
}
