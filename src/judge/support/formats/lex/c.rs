//! The tokens of C and C++. A backslash that joins two lines is a `Space` together with its line
//! end, so every `Newline` ends a directive.

use super::{is_word_part, length_through, length_while, quoted_length, split};
use super::{Kind, Lexeme, LiteralSpan, Token};

/// Compilers let these stand between a joining backslash and its line end.
const TRAILING_SPACES: [char; 3] = [' ', '\t', '\r'];
const RAW_STRING_OPENINGS: [&str; 5] = ["R\"", "LR\"", "uR\"", "UR\"", "u8R\""];
/// The standard's limit on the `tag` of `R"tag(…)tag"`.
const LONGEST_RAW_TAG: usize = 16;

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    split(text, c_token)
}

fn c_token(text: &str) -> Option<Lexeme> {
    let lexeme = match text.as_bytes() {
        [b'/', b'*', ..] => Kind::Comment.of_length(length_through(text, "/*".len(), "*/")),
        [b'/', b'/', ..] => Kind::Comment.of_length(line_comment_length(text)),
        [b'\\', ..] => Kind::Space.of_length(line_continuation_length(text)?),
        [b'"' | b'\'', ..] => {
            let quote = &text[..1];
            Kind::Literal.of_length(quoted_length(text, 1, quote, LiteralSpan::OneLine))
        }
        [b'0'..=b'9', ..] => Kind::Word.of_length(length_while(text, is_number_part)),
        [b'R' | b'L' | b'u' | b'U', ..] => Kind::Literal.of_length(raw_string_length(text)?),
        _ => return None,
    };
    Some(lexeme)
}

/// The quotes in `1'000'000` open no literal.
fn is_number_part(c: char) -> bool {
    is_word_part(c) || c == '\'' || c == '.'
}

/// A `//` comment goes on in the next line if its line ends in a backslash.
fn line_comment_length(text: &str) -> usize {
    for (line_end, _) in text.match_indices('\n') {
        if !text[..line_end].trim_end_matches(TRAILING_SPACES).ends_with('\\') {
            return line_end;
        }
    }
    text.len()
}

/// The length of a backslash and its line end. `None` if the line goes on after the backslash.
fn line_continuation_length(text: &str) -> Option<usize> {
    let next_line = text[1..].trim_start_matches(TRAILING_SPACES).strip_prefix('\n')?;
    Some(text.len() - next_line.len())
}

/// The length of `R"tag(…)tag"`. `None` if the text starts with no raw string.
fn raw_string_length(text: &str) -> Option<usize> {
    let opening = RAW_STRING_OPENINGS.iter().find(|opening| text.starts_with(**opening))?;
    let from_tag = &text[opening.len()..];
    let tag_length = from_tag.bytes().take(LONGEST_RAW_TAG + 1).position(|byte| byte == b'(')?;
    let closing = format!("){}\"", &from_tag[..tag_length]);
    Some(length_through(text, opening.len() + tag_length, &closing))
}
