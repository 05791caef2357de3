//! Lexers that know just enough to tell code from comments and literals.
//!
//! None of them fails: the tokens of any text, joined, are that text again.

pub mod c;
pub mod python;
pub mod rust;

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
    /// Where it starts: the byte, and the line from 1.
    pub offset: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn is_code(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Literal | Kind::Sign)
    }
}

/// `next` gives the kind and the length of a token that is particular to the language.
fn split(text: &str, next: fn(&str) -> Option<(Kind, usize)>) -> Vec<Token<'_>> {
    let (mut tokens, mut offset, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let (kind, length) = next(rest).unwrap_or_else(|| match first {
            '\n' => (Kind::Newline, 1),
            _ if is_blank(first) => (Kind::Space, span(rest, is_blank)),
            _ if is_word_part(first) => (Kind::Word, span(rest, is_word_part)),
            _ => (Kind::Sign, first.len_utf8()),
        });
        tokens.push(Token { kind, text: &rest[..length], offset, line });
        line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        offset += length;
    }
    tokens
}

fn is_blank(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || c == '\u{feff}')
}

pub fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// How many bytes at the start are wanted.
fn span(text: &str, is_wanted: fn(char) -> bool) -> usize {
    text.find(|c| !is_wanted(c)).unwrap_or(text.len())
}

/// The length up to and with the first `end` from `start` on, or else that of the text.
fn through(text: &str, start: usize, end: &str) -> usize {
    text[start..].find(end).map_or(text.len(), |at| start + at + end.len())
}

/// The same, where a backslash hides the next character. Unless it `spans_lines`, a quote that is
/// never closed ends with its line.
fn quoted(text: &str, start: usize, end: &str, spans_lines: bool) -> usize {
    let (bytes, mut at) = (text.as_bytes(), start);
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += if bytes[at + 1..].starts_with(b"\r\n") { 3 } else { 2 },
            b'\n' if !spans_lines => return at,
            _ if bytes[at..].starts_with(end.as_bytes()) => return at + end.len(),
            _ => at += 1,
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{rounds, Random};

    type Lexer = fn(&str) -> Vec<Token>;

    /// Each language, with whole tokens that are easy to cut in the wrong place.
    const SAMPLES: [(Lexer, &[&str]); 3] = [
        (
            c::tokens,
            &[
                "1'000'000",
                "'\\''",
                "u8R\"x(a)\"\n)x\"",
                "\"/*\\\"\"",
                "/* \" */",
                "0x1'F",
                "// a \\\n b",
                "\\\n",
                "별",
                "#",
            ],
        ),
        (
            rust::tokens,
            &[
                "/* /* */ \" */",
                "r#\"a\"b\"#",
                "br\"\\\"",
                "'a'",
                "'a",
                "'\\''",
                "'별'",
                "\"a\n//\"",
                "r#type",
                "// '",
                "$",
            ],
        ),
        (
            python::tokens,
            &[
                "'''a\n'b'''",
                "\"#\\\"\"",
                "# '",
                "''",
                "\\\n",
                "f\"{a[\"#\"]}{{\"",
                "rb'\\''",
                "x_1",
            ],
        ),
    ];

    #[test]
    fn any_tokens_on_lines_of_their_own_are_found_again() {
        let mut random = Random(9);
        for _ in 0..rounds(3_000) {
            let (lex, samples) = random.pick(&SAMPLES);
            let wanted: Vec<&str> = (0..random.below(8)).map(|_| random.pick(samples)).collect();
            let text = wanted.join("\n");
            let found = lex(&text).into_iter().filter(|token| token.kind != Kind::Newline);
            assert_eq!(Vec::from_iter(found.map(|token| token.text)), wanted);
        }
    }

    #[test]
    fn the_tokens_of_a_mutated_text_cover_it_and_know_their_places() {
        let mut random = Random(10);
        for _ in 0..rounds(20_000) {
            let (lex, samples) = random.pick(&SAMPLES);
            let text =
                String::from_utf8_lossy(&random.mutate(samples.join(" ").as_bytes())).into_owned();
            let mut joined = String::new();
            for token in lex(&text) {
                assert_eq!(
                    (token.offset, token.line),
                    (joined.len(), 1 + joined.matches('\n').count())
                );
                joined += token.text;
            }
            assert_eq!(joined, text);
        }
    }
}
