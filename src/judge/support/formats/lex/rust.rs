//! The tokens of Rust.

use super::{is_word_part, length_through, length_while, quoted_length, split};
use super::{Kind, Lexeme, LiteralSpan, Token};

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    split(text, rust_token)
}

fn rust_token(text: &str) -> Option<Lexeme> {
    let lexeme = match text.as_bytes() {
        [b'/', b'/', ..] => Kind::Comment.of_length(length_while(text, |c| c != '\n')),
        [b'/', b'*', ..] => Kind::Comment.of_length(block_comment_length(text)),
        [b'"', ..] => Kind::Literal.of_length(quoted_length(text, 1, "\"", LiteralSpan::ManyLines)),
        [b'\'', ..] => Kind::Literal.of_length(character_or_lifetime_length(text)),
        [b'r', b'"' | b'#', ..] | [b'b' | b'c', b'r', b'"' | b'#', ..] => raw_string_or_name(text),
        _ => return None,
    };
    Some(lexeme)
}

/// Block comments nest: `/* /* */ */` is one comment.
fn block_comment_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut depth = 1;
    let mut at = "/*".len();
    while depth > 0 && at < bytes.len() {
        if bytes[at..].starts_with(b"/*") {
            depth += 1;
            at += 2;
        } else if bytes[at..].starts_with(b"*/") {
            depth -= 1;
            at += 2;
        } else {
            at += 1;
        }
    }
    at
}

/// `'a'` is a character, and `'a` is a lifetime.
fn character_or_lifetime_length(text: &str) -> usize {
    let name_length = length_while(&text[1..], is_word_part);
    let name_end = 1 + name_length;
    if name_length > 0 && !text[name_end..].starts_with('\'') {
        return name_end;
    }
    quoted_length(text, 1, "'", LiteralSpan::OneLine)
}

/// `r#"…"#` is a raw string, and `r#type` is a raw name.
fn raw_string_or_name(text: &str) -> Lexeme {
    let after_letters = text.trim_start_matches(['b', 'c', 'r']);
    let hashes = &after_letters[..length_while(after_letters, |c| c == '#')];
    let after_hashes = &after_letters[hashes.len()..];
    let prefix_length = text.len() - after_hashes.len();
    if after_hashes.starts_with('"') {
        let closing = format!("\"{hashes}");
        return Kind::Literal.of_length(length_through(text, prefix_length + 1, &closing));
    }
    Kind::Word.of_length(prefix_length + length_while(after_hashes, is_word_part))
}
