//! Splits Java source into words and single symbols, and leaves out comments and literals.

/// A kind of comment or literal.
struct Delimited {
    open: &'static str,
    close: &'static str,
    /// Whether a backslash escapes the next character.
    has_escapes: bool,
}

/// A text block comes before a string, since it starts with the same character.
const COMMENTS_AND_LITERALS: [Delimited; 5] = [
    Delimited { open: "//", close: "\n", has_escapes: false },
    Delimited { open: "/*", close: "*/", has_escapes: false },
    Delimited { open: "\"\"\"", close: "\"\"\"", has_escapes: true },
    Delimited { open: "\"", close: "\"", has_escapes: true },
    Delimited { open: "'", close: "'", has_escapes: true },
];

pub fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        if let Some(kind) = COMMENTS_AND_LITERALS.iter().find(|kind| rest.starts_with(kind.open)) {
            rest = kind.skip(rest);
            continue;
        }
        let length = if is_word_part(first) {
            rest.find(|character| !is_word_part(character)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            tokens.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    tokens
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(is_word_part)
}

fn is_word_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

impl Delimited {
    /// What follows the comment or literal that `text` starts with.
    fn skip<'a>(&self, text: &'a str) -> &'a str {
        let mut characters = text[self.open.len()..].chars();
        loop {
            if let Some(after) = characters.as_str().strip_prefix(self.close) {
                return after;
            }
            let Some(character) = characters.next() else { return "" };
            if character == '\\' && self.has_escapes {
                characters.next();
            }
        }
    }
}
