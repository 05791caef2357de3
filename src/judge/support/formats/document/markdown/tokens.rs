//! Splits the text of a paragraph into tokens, in one pass.

use std::collections::{HashMap, VecDeque};

use super::dollars::{self, Delimited};
use super::emphasis::Run;
use crate::support::formats::document::html::{self, entities, Tag};
use crate::support::formats::scanner::Scanner;

const SPECIAL_SIGNS: &str = "\\`$*_~[]!<&\n";
const LONGEST_LABEL: usize = 40;

pub enum Token<'a> {
    Text(&'a str),
    Character(char),
    Code(&'a str),
    Formula(Delimited<'a>),
    /// A run of `*`, `_` or `~`.
    Run(Run),
    LinkStart(&'a str),
    /// A link to a file cannot be followed, so its path is shown, unless the text is that path.
    LinkEnd {
        path_to_show: Option<&'a str>,
    },
    /// An address between `<` and `>`.
    Address(&'a str),
    Image {
        name: &'a str,
        description: &'a str,
    },
    Footnote(&'a str),
    Tag {
        tag: Tag,
        written: &'a str,
    },
    LineBreak,
}

/// A `[` or a `![` that has not been closed yet.
struct Bracket {
    /// The index of its token.
    token: usize,
    /// The offset of the text after it.
    offset: usize,
    is_image: bool,
    follows_word: bool,
}

struct Tokenizer<'a> {
    scanner: Scanner<'a>,
    tokens: Vec<Token<'a>>,
    brackets: Vec<Bracket>,
    /// For each length, the offsets of the runs of that many backticks that lie ahead.
    backtick_runs: HashMap<usize, VecDeque<usize>>,
}

pub fn of(text: &str) -> Vec<Token<'_>> {
    let mut tokenizer = Tokenizer {
        scanner: Scanner::new(text),
        tokens: Vec::new(),
        brackets: Vec::new(),
        backtick_runs: backtick_runs(text),
    };
    while let Some(next) = tokenizer.scanner.peek() {
        let token = tokenizer.token(next);
        tokenizer.tokens.push(token);
    }
    tokenizer.tokens
}

fn backtick_runs(text: &str) -> HashMap<usize, VecDeque<usize>> {
    let mut runs: HashMap<usize, VecDeque<usize>> = HashMap::new();
    let mut scanner = Scanner::new(text);
    while !scanner.is_at_end() {
        scanner.take_while(|c| c != '`');
        let offset = scanner.offset();
        runs.entry(scanner.take_while(|c| c == '`').len()).or_default().push_back(offset);
    }
    runs
}

impl<'a> Tokenizer<'a> {
    fn token(&mut self, next: char) -> Token<'a> {
        let special = match next {
            '\\' => self.escape(),
            '`' => Some(self.code()),
            '$' => self.formula(),
            '*' | '_' | '~' => Some(Token::Run(Run::read(&mut self.scanner, next))),
            '[' | '!' => self.footnote().or_else(|| self.opening_bracket()),
            ']' => self.closing_bracket(),
            '<' => self.angle_bracket(),
            '&' => self.entity(),
            '\n' => self.hard_break(),
            _ => Some(Token::Text(self.scanner.take_while(|c| !SPECIAL_SIGNS.contains(c)))),
        };
        special.unwrap_or_else(|| Token::Text(self.scanner.take(1)))
    }

    fn escape(&mut self) -> Option<Token<'a>> {
        if let Some(found) = dollars::bracketed_at_start(self.scanner.rest()) {
            self.scanner.take(found.length);
            return Some(Token::Formula(found));
        }
        let sign = self.scanner.rest().chars().nth(1)?;
        if !is_escape(self.scanner.line_so_far(), sign) {
            return None;
        }
        self.scanner.take(2);
        Some(if sign == '\n' { Token::LineBreak } else { Token::Character(sign) })
    }

    fn code(&mut self) -> Token<'a> {
        let ticks = self.scanner.take_while(|c| c == '`');
        let start = self.scanner.offset();
        let runs = self.backtick_runs.entry(ticks.len()).or_default();
        while runs.front().is_some_and(|offset| *offset < start) {
            runs.pop_front();
        }
        let Some(end) = runs.pop_front() else { return Token::Text(ticks) };
        let code = self.scanner.take(end - start);
        self.scanner.take(ticks.len());
        match code.strip_prefix(' ').and_then(|rest| rest.strip_suffix(' ')) {
            Some(inner) if !inner.trim().is_empty() => Token::Code(inner),
            _ => Token::Code(code),
        }
    }

    fn formula(&mut self) -> Option<Token<'a>> {
        let found = dollars::at_start(self.scanner.rest())?;
        self.scanner.take(found.length);
        Some(Token::Formula(found))
    }

    fn footnote(&mut self) -> Option<Token<'a>> {
        let rest = self.scanner.rest().strip_prefix("[^")?;
        let length = rest.bytes().take(LONGEST_LABEL).position(|byte| byte == b']')?;
        self.scanner.take("[^]".len() + length);
        Some(Token::Footnote(&rest[..length]))
    }

    /// The bracket is text until a `](...)` closes it.
    fn opening_bracket(&mut self) -> Option<Token<'a>> {
        let follows_word =
            self.scanner.line_so_far().ends_with(|c: char| c.is_ascii_alphanumeric());
        let is_image = self.scanner.eat("![");
        if !is_image && !self.scanner.eat("[") {
            return None;
        }
        let offset = self.scanner.offset();
        self.brackets.push(Bracket { token: self.tokens.len(), offset, is_image, follows_word });
        Some(Token::Text(if is_image { "![" } else { "[" }))
    }

    fn closing_bracket(&mut self) -> Option<Token<'a>> {
        let bracket = self.brackets.pop()?;
        let description = self.scanner.since(bracket.offset);
        let (target, length) = target(self.scanner.rest())?;
        // In `[i](x)` and `dp[i](x/2)`, the brackets are a part of the text.
        let is_address = if bracket.follows_word {
            target.contains("://")
        } else {
            target.contains(['.', ':', '/', '#'])
        };
        if !bracket.is_image && !is_address {
            return None;
        }
        self.scanner.take(length);
        if bracket.is_image {
            self.tokens.truncate(bracket.token);
            return Some(Token::Image { name: target, description });
        }
        self.tokens[bracket.token] = Token::LinkStart(target);
        let is_path = !target.contains(':') && !target.starts_with(['#', '/']);
        let is_shown = is_path && description != target;
        Some(Token::LinkEnd { path_to_show: is_shown.then_some(target) })
    }

    fn angle_bracket(&mut self) -> Option<Token<'a>> {
        let rest = self.scanner.rest();
        if let Some((tag, length)) = Tag::at_start(rest) {
            if html::is_markup(&tag) {
                return Some(Token::Tag { tag, written: self.scanner.take(length) });
            }
        }
        let inside = &rest[1..];
        let length = inside.find(['<', '>'])?;
        let content = &inside[..length];
        let is_comment = content.starts_with("!--") && content.ends_with("--");
        let is_address = content.contains("://") || content.starts_with("mailto:");
        if !inside[length..].starts_with('>') || !(is_comment || is_address) {
            return None;
        }
        self.scanner.take("<>".len() + length);
        Some(if is_comment { Token::Text("") } else { Token::Address(content) })
    }

    fn entity(&mut self) -> Option<Token<'a>> {
        let (character, length) = entities::at_start(self.scanner.rest())?;
        self.scanner.take(length);
        Some(Token::Character(character))
    }

    fn hard_break(&mut self) -> Option<Token<'a>> {
        if !self.scanner.line_so_far().ends_with("  ") {
            return None;
        }
        self.scanner.take(1);
        Some(Token::LineBreak)
    }
}

/// Whether a backslash acts on the sign after it. The one in `'\'`, `(\)` or `\/` is text.
fn is_escape(line_so_far: &str, sign: char) -> bool {
    let before = line_so_far.chars().next_back().unwrap_or(' ');
    match sign {
        '\n' => before.is_alphanumeric() || ".,:;!?)*`$".contains(before),
        '.' | ')' => before.is_ascii_digit(),
        _ => "\\`*_~[]{}<>$|#-+=&!%".contains(sign),
    }
}

/// The address in a text that starts with `](address "title")`, and the length of all that. This
/// reads no further than the next `]`.
fn target(text: &str) -> Option<(&str, usize)> {
    let rest = text.strip_prefix("](")?;
    let mut open_brackets = 0;
    for (index, byte) in rest.bytes().enumerate() {
        match byte {
            b']' => return None,
            b'(' => open_brackets += 1,
            b')' if open_brackets > 0 => open_brackets -= 1,
            b')' => {
                let inside = rest[..index].trim();
                let address = match inside.strip_prefix('<') {
                    Some(bracketed) => bracketed.split('>').next()?,
                    None => inside.split_whitespace().next()?,
                };
                return Some((address, "]()".len() + index));
            }
            _ => {}
        }
    }
    None
}
