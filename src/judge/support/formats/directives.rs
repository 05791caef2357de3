//! A C or C++ file as the preprocessor sees it: lines, some of which are directives.

use super::lex::{Kind, Token};

/// A line with its line end. A backslash or a comment may join several lines of the file into one.
pub struct Line<'a> {
    pub tokens: &'a [Token<'a>],
    pub directive: Directive,
}

#[derive(Debug, PartialEq)]
pub enum Directive {
    /// The line is not a directive.
    None,
    /// `#include`. It has no name here if a macro gives the name, as in `#include HEADER`.
    Include(Option<Name>),
    /// `#if`, `#ifdef` or `#ifndef`.
    If,
    /// `#else`, or any kind of `#elif`.
    Else,
    EndIf,
    PragmaOnce,
    Other,
}

/// The name of a header, as an `#include` gives it.
#[derive(Debug, PartialEq)]
pub struct Name {
    pub path: String,
    /// True for `"name"`, and false for `<name>`.
    pub is_quoted: bool,
}

impl Line<'_> {
    /// The text of each token that is neither a space nor a comment.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter(|token| token.is_code()).map(|token| token.text)
    }
}

/// Groups a file's tokens into lines.
pub fn lines<'a>(tokens: &'a [Token<'a>]) -> Vec<Line<'a>> {
    tokens
        .split_inclusive(|token| token.kind == Kind::Newline)
        .map(|tokens| Line { tokens, directive: directive(tokens) })
        .collect()
}

fn directive(line: &[Token]) -> Directive {
    let mut code_indexes = (0..line.len()).filter(|&index| line[index].is_code());
    let starts_with_hash = code_indexes.next().is_some_and(|index| line[index].text == "#");
    if !starts_with_hash {
        return Directive::None;
    }
    let Some(keyword) = code_indexes.next() else { return Directive::Other };
    let argument = code_indexes.next();
    match (line[keyword].text, argument) {
        ("include", Some(index)) => match name_at(line, index) {
            Some((name, _end)) => Directive::Include(Some(name)),
            None => Directive::Include(None),
        },
        ("include", None) => Directive::Include(None),
        ("if" | "ifdef" | "ifndef", _) => Directive::If,
        ("else" | "elif" | "elifdef" | "elifndef", _) => Directive::Else,
        ("endif", _) => Directive::EndIf,
        ("pragma", Some(index)) if line[index].text == "once" => Directive::PragmaOnce,
        _ => Directive::Other,
    }
}

/// Reads the `"name"` or `<name>` that starts at an index. Also returns the index after it.
pub fn name_at(tokens: &[Token], start: usize) -> Option<(Name, usize)> {
    let first = tokens.get(start)?.text;
    if first == "<" {
        let end = start + tokens[start..].iter().position(|token| token.text == ">")?;
        let path = tokens[start + 1..end].iter().map(|token| token.text).collect();
        return Some((Name { path, is_quoted: false }, end + 1));
    }
    let path = first.strip_prefix('"')?.strip_suffix('"')?;
    Some((Name { path: path.to_string(), is_quoted: true }, start + 1))
}

/// Whether `#ifndef X`, with `#define X` inside, and `#endif` enclose all of the file's code.
pub fn is_guarded(lines: &[Line]) -> bool {
    let mut code_lines = lines
        .iter()
        .filter(|line| line.code().next().is_some() && line.directive != Directive::PragmaOnce);
    let Some(guard) = code_lines.next().and_then(guard_macro) else { return false };

    let mut is_defined = false;
    // How many conditionals are open inside the guard's own.
    let mut depth = 0;
    while let Some(line) = code_lines.next() {
        match line.directive {
            Directive::If => depth += 1,
            Directive::EndIf if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            Directive::Else => return false,
            Directive::EndIf => return is_defined && code_lines.next().is_none(),
            _ if line.code().take(3).eq(["#", "define", guard]) => is_defined = true,
            _ => {}
        }
    }
    false
}

/// The `X` of `#ifndef X` or of `#if !defined(X)`.
fn guard_macro<'a>(line: &'a Line) -> Option<&'a str> {
    let words: Vec<&str> = line.code().filter(|word| !matches!(*word, "(" | ")")).collect();
    match words[..] {
        ["#", "ifndef", name] | ["#", "if", "!", "defined", name] => Some(name),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::formats::lex::c::tokens;

    #[test]
    fn a_guard_must_enclose_everything() {
        for (text, expected) in [
            ("// c\n#ifndef A\n#define A\n#if B\n#else\n#endif\n#endif // A\n\n", true),
            ("#if !defined(A)\n#include <b>\n# define A 1\n#endif", true),
            ("#ifndef A\n#define A\n#endif\nint x;", false),
            ("#ifndef A\n#define B\n#endif", false),
            ("#ifndef A\n#define A\n#else\n#endif", false),
        ] {
            assert_eq!(is_guarded(&lines(&tokens(text))), expected, "{text}");
        }
    }
}
