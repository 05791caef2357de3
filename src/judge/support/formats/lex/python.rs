//! The tokens of Python. A backslash that joins two lines is a `Space` together with its line end.

use super::{length_while, quoted_length, split, Kind, Lexeme, LiteralSpan, Token};

const LINE_CONTINUATIONS: [&str; 2] = ["\\\n", "\\\r\n"];
/// The letters that may stand before a string's quote, as in `rb"…"`.
const PREFIX_LETTERS: &[u8] = b"rRbBuUfF";
const LONGEST_PREFIX: usize = 2;
/// The triple quotes come first, so that they are not taken for an empty string.
const QUOTES: [&str; 4] = ["'''", "\"\"\"", "'", "\""];

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    split(text, python_token)
}

fn python_token(text: &str) -> Option<Lexeme> {
    if text.starts_with('#') {
        return Some(Kind::Comment.of_length(length_while(text, |c| c != '\n')));
    }
    if let Some(continuation) =
        LINE_CONTINUATIONS.iter().find(|continuation| text.starts_with(**continuation))
    {
        return Some(Kind::Space.of_length(continuation.len()));
    }
    Some(Kind::Literal.of_length(string_length(text)?))
}

/// `None` if the text starts with no string.
fn string_length(text: &str) -> Option<usize> {
    let prefix_length =
        text.bytes().take(LONGEST_PREFIX).take_while(|byte| PREFIX_LETTERS.contains(byte)).count();
    let (prefix, from_quote) = text.split_at(prefix_length);
    let quote = QUOTES.into_iter().find(|quote| from_quote.starts_with(quote))?;
    let start = prefix.len() + quote.len();

    let is_triple_quoted = quote.len() == 3;
    if is_triple_quoted {
        return Some(quoted_length(text, start, quote, LiteralSpan::ManyLines));
    }
    if prefix.contains(['f', 'F']) {
        if let Some(length) = f_string_length(text, start, quote) {
            return Some(length);
        }
    }
    Some(quoted_length(text, start, quote, LiteralSpan::OneLine))
}

/// Between its braces, an f-string may hold its own kind of quote: `f"{names["a"]}"`.
/// `None` if the string is not closed on its line.
fn f_string_length(text: &str, start: usize, quote: &str) -> Option<usize> {
    let mut open_braces: usize = 0;
    let mut at = start;
    loop {
        match text.as_bytes().get(at..)? {
            [] | [b'\n', ..] => return None,
            [b'\\', b'\\' | b'"' | b'\'', ..] => at += 2,
            [b'{', b'{', ..] if open_braces == 0 => at += 2,
            [b'{', ..] => {
                open_braces += 1;
                at += 1;
            }
            [b'}', ..] => {
                open_braces = open_braces.saturating_sub(1);
                at += 1;
            }
            [b'"' | b'\'', ..] if open_braces > 0 => {
                let inner_quote = &text[at..at + 1];
                at = quoted_length(text, at + 1, inner_quote, LiteralSpan::OneLine);
            }
            rest if rest.starts_with(quote.as_bytes()) => return Some(at + 1),
            _ => at += 1,
        }
    }
}
