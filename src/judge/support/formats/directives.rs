//! A C or C++ file as the preprocessor sees it: lines, some of which are directives.

use crate::support::formats::lex::{Kind, Token};

/// With those that backslashes or a comment join to it, and its end.
pub struct Line<'a> {
    pub tokens: &'a [Token<'a>],
    pub directive: Directive,
}

#[derive(Debug, PartialEq)]
pub enum Directive {
    None,
    /// With no name if a macro gives that.
    Include(Option<Name>),
    If,
    Else,
    EndIf,
    PragmaOnce,
    Other,
}

#[derive(Debug, PartialEq)]
pub struct Name {
    pub path: String,
    pub is_quoted: bool,
}

pub fn lines<'a>(tokens: &'a [Token<'a>]) -> Vec<Line<'a>> {
    let line = |tokens| Line { tokens, directive: directive(tokens) };
    tokens.split_inclusive(|token| token.kind == Kind::Newline).map(line).collect()
}

fn directive(tokens: &[Token]) -> Directive {
    let mut code = tokens.iter().enumerate().filter(|(_, token)| token.is_code());
    let mut next = || code.next().map_or((0, ""), |(at, token)| (at, token.text));
    match (next().1, next().1, next()) {
        ("#", "include", (at, _)) => Directive::Include(name_at(tokens, at).map(|(name, _)| name)),
        ("#", "if" | "ifdef" | "ifndef", _) => Directive::If,
        ("#", "else" | "elif" | "elifdef" | "elifndef", _) => Directive::Else,
        ("#", "endif", _) => Directive::EndIf,
        ("#", "pragma", (_, "once")) => Directive::PragmaOnce,
        ("#", ..) => Directive::Other,
        _ => Directive::None,
    }
}

/// `"name"` or `<name>`, and the place of the token after it.
pub fn name_at(tokens: &[Token], at: usize) -> Option<(Name, usize)> {
    let first = tokens.get(at)?.text;
    if let Some(path) = first.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        return Some((Name { path: path.to_string(), is_quoted: true }, at + 1));
    }
    let length =
        tokens[at..].iter().position(|token| token.text == ">").filter(|_| first == "<")?;
    let path = tokens[at + 1..at + length].iter().map(|token| token.text).collect();
    Some((Name { path, is_quoted: false }, at + length + 1))
}

impl Line<'_> {
    pub fn code(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter(|token| token.is_code()).map(|token| token.text)
    }
}

/// Whether `#ifndef X`, with `#define X` inside, and `#endif` enclose all of the file's code.
pub fn is_guarded(lines: &[Line]) -> bool {
    let counts =
        |line: &&Line| line.code().next().is_some() && line.directive != Directive::PragmaOnce;
    let lines: Vec<&Line> = lines.iter().filter(counts).collect();
    let opening =
        lines.first().map(|line| Vec::from_iter(line.code().filter(|it| !"()".contains(it))));
    let Some(["#", "ifndef", name] | ["#", "if", "!", "defined", name]) = opening.as_deref() else {
        return false;
    };
    let (mut depth, mut is_defined) = (0, false);
    for (index, line) in lines.iter().enumerate() {
        match line.directive {
            Directive::If => depth += 1,
            Directive::Else if depth == 1 => return false,
            Directive::EndIf if depth == 1 => return is_defined && index + 1 == lines.len(),
            Directive::EndIf => depth -= 1,
            _ => is_defined |= depth == 1 && line.code().take(3).eq(["#", "define", *name]),
        }
    }
    false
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
