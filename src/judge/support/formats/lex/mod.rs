//! Lexers that know just enough to tell code from comments and literals.
//!
//! None of them fails: the tokens of any text, joined, are that text again.

pub mod c;
pub mod go;
pub mod python;
pub mod rust;
#[cfg(test)]
mod tests;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Space,
    Newline,
    Comment,
    /// A name, a keyword or a number.
    Word,
    /// A string, a character or a lifetime.
    Literal,
    /// Any other single character.
    Sign,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The byte at which the token starts.
    pub offset: usize,
    /// The line on which the token starts, from 1.
    pub line: usize,
}

impl Token<'_> {
    pub fn is_code(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Literal | Kind::Sign)
    }
}

/// The kind and the length of the token that a text starts with.
struct Lexeme {
    kind: Kind,
    /// In bytes, as is every length in this folder.
    length: usize,
}

impl Kind {
    fn of_length(self, length: usize) -> Lexeme {
        Lexeme { kind: self, length }
    }
}

/// Cuts a text into tokens.
///
/// `language_token` recognises the tokens that are particular to a language, such as its comments.
fn split(text: &str, language_token: fn(&str) -> Option<Lexeme>) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut offset = 0;
    let mut line = 1;
    loop {
        let rest = &text[offset..];
        let Some(lexeme) = language_token(rest).or_else(|| common_token(rest)) else {
            return tokens;
        };
        let token = Token { kind: lexeme.kind, text: &rest[..lexeme.length], offset, line };
        tokens.push(token);
        line += token.text.bytes().filter(|&byte| byte == b'\n').count();
        offset += lexeme.length;
    }
}

/// Recognises the tokens that every language has. `None` if the text is empty.
fn common_token(text: &str) -> Option<Lexeme> {
    let first = text.chars().next()?;
    let lexeme = if first == '\n' {
        Kind::Newline.of_length(1)
    } else if is_space(first) {
        Kind::Space.of_length(length_while(text, is_space))
    } else if is_word_part(first) {
        Kind::Word.of_length(length_while(text, is_word_part))
    } else {
        Kind::Sign.of_length(first.len_utf8())
    };
    Some(lexeme)
}

fn is_space(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || c == '\u{feff}')
}

pub fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The length of the run of wanted characters that the text starts with.
fn length_while(text: &str, is_wanted: fn(char) -> bool) -> usize {
    text.find(|c| !is_wanted(c)).unwrap_or(text.len())
}

/// The length through the first `closing` at or after `start`, or the whole length if none follows.
fn length_through(text: &str, start: usize, closing: &str) -> usize {
    match text[start..].find(closing) {
        Some(distance) => start + distance + closing.len(),
        None => text.len(),
    }
}

/// Whether a quoted literal may go on past the end of its line.
#[derive(PartialEq)]
enum LiteralSpan {
    /// If its quote is never closed, the literal ends with its line.
    OneLine,
    ManyLines,
}

/// The length of a literal whose contents begin at `start`. A backslash escapes the next character.
fn quoted_length(text: &str, start: usize, closing: &str, span: LiteralSpan) -> usize {
    const ESCAPED_CRLF: &[u8] = b"\\\r\n";
    let bytes = text.as_bytes();
    let mut at = start;
    while at < bytes.len() {
        match bytes[at] {
            b'\\' if bytes[at..].starts_with(ESCAPED_CRLF) => at += ESCAPED_CRLF.len(),
            b'\\' => at += 2,
            b'\n' if span == LiteralSpan::OneLine => return at,
            _ if bytes[at..].starts_with(closing.as_bytes()) => return at + closing.len(),
            _ => at += 1,
        }
    }
    text.len()
}
