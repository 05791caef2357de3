//! The tokens of Go. Unlike in C, a backslash at the end of a comment does not continue it.

use super::{length_through, length_while, quoted_length, split};
use super::{Kind, Lexeme, LiteralSpan, Token};

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    split(text, go_token)
}

fn go_token(text: &str) -> Option<Lexeme> {
    let lexeme = match text.as_bytes() {
        [b'/', b'*', ..] => Kind::Comment.of_length(length_through(text, "/*".len(), "*/")),
        [b'/', b'/', ..] => Kind::Comment.of_length(length_while(text, |c| c != '\n')),
        [b'`', ..] => Kind::Literal.of_length(length_through(text, "`".len(), "`")),
        [b'"' | b'\'', ..] => {
            let quote = &text[..1];
            Kind::Literal.of_length(quoted_length(text, 1, quote, LiteralSpan::OneLine))
        }
        _ => return None,
    };
    Some(lexeme)
}
