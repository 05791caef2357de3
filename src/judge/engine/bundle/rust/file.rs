//! One source file, as a row of tokens whose brackets are matched.

use std::ops::Range;
use std::path::PathBuf;

use crate::engine::bundle::{is_notice, read, Bundled, Failure};
use crate::support::error::shown;
use crate::support::formats::lex::{self, Kind};

pub struct File {
    pub path: PathBuf,
    pub source: String,
    /// Only code. `::` is one token.
    tokens: Vec<Token>,
    /// The blocks of comments that hold a copyright or a licence.
    pub notices: Vec<String>,
}

struct Token {
    bytes: Range<usize>,
    line: usize,
    is_word: bool,
    /// The place after it, or for an opening bracket after the one that closes it.
    end: usize,
}

impl File {
    pub fn read(path: PathBuf) -> Bundled<File> {
        let source = read(&path)?;
        let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
        let (mut notices, mut comments) = (Vec::new(), String::new());
        let unmatched = |line| {
            Failure::Refused(format!("{}:{line}: this bracket has no partner", shown(&path)))
        };
        for token in lex::rust::tokens(&source) {
            if token.kind == Kind::Comment {
                comments.extend([token.text, "\n"]);
            }
            if !token.is_code() {
                continue;
            }
            notices.extend(Some(std::mem::take(&mut comments)).filter(|it| is_notice(it)));
            let (bytes, at) = (token.offset..token.offset + token.text.len(), tokens.len());
            match (token.text, tokens.last_mut()) {
                (":", Some(last))
                    if last.bytes.end == bytes.start && &source[last.bytes.clone()] == ":" =>
                {
                    last.bytes.end = bytes.end;
                    continue;
                }
                ("(" | "[" | "{", _) => open.push(at),
                (")" | "]" | "}", _) => {
                    let partner: usize = open.pop().ok_or_else(|| unmatched(token.line))?;
                    tokens[partner].end = at + 1;
                }
                _ => {}
            }
            let is_word =
                token.kind == Kind::Word && !token.text.starts_with(|c: char| c.is_ascii_digit());
            tokens.push(Token { bytes, line: token.line, is_word, end: at + 1 });
        }
        notices.extend(Some(comments).filter(|it| is_notice(it)));
        match open.pop() {
            Some(at) => Err(unmatched(tokens[at].line)),
            None => Ok(File { path, source, tokens, notices }),
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Empty past either end, so that looking around needs no care.
    pub fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.source[token.bytes.clone()])
    }

    pub fn before(&self, at: usize) -> &str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_word)
    }

    pub fn line(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(0, |token| token.line)
    }

    /// The place after a token, or after the group that it opens.
    pub fn skip(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(at + 1, |token| token.end)
    }

    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.skip(open) - 1
    }

    /// The places in a range that no bracket of that range encloses.
    pub fn top_level(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(range.start), |&at| Some(self.skip(at)))
            .take_while(move |&at| at < range.end)
    }

    /// The parts of a list that commas divide.
    pub fn parts(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let ends =
            self.top_level(range.clone()).filter(|&at| self.text(at) == ",").chain([range.end]);
        let parts =
            ends.scan(range.start, |start, end| Some(std::mem::replace(start, end + 1)..end));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The spaces and comments before a token, or after the last.
    pub fn gap(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |last| self.tokens[last].bytes.end);
        &self.source
            [start..self.tokens.get(at).map_or(self.source.len(), |token| token.bytes.start)]
    }

    /// What a plain string literal holds.
    pub fn string(&self, at: usize) -> Option<&str> {
        self.text(at).trim_start_matches('r').trim_matches('#').strip_prefix('"')?.strip_suffix('"')
    }

    /// The place of the semicolon that ends what starts here.
    pub fn end_of_statement(&self, start: usize) -> usize {
        let mut places = self.top_level(start..self.tokens.len());
        places
            .find(|&at| matches!(self.text(at), ";" | "}" | ")" | "]"))
            .unwrap_or(self.tokens.len())
    }

    /// The file that an `include!` or the like names, if one starts here.
    pub fn included(&self, at: usize) -> Option<PathBuf> {
        let is_call = matches!(self.text(at), "include" | "include_str" | "include_bytes")
            && self.text(at + 1) == "!";
        Some(self.path.with_file_name("").join(self.string(at + 3).filter(|_| is_call)?))
    }

    /// Whether a word begins a path, and is no later part of one, a field or a macro's variable.
    pub fn begins_path(&self, at: usize) -> bool {
        let earlier = self.before(at.wrapping_sub(1));
        match self.before(at) {
            "." => earlier == ".",
            "$" => self.text(at) == "crate",
            "::" => self.is_global(at - 1),
            _ => true,
        }
    }

    /// Whether a `::` has nothing before it to continue, as in `::std::mem`.
    pub fn is_global(&self, at: usize) -> bool {
        const KEYWORDS: [&str; 11] =
            ["use", "as", "for", "impl", "in", "mut", "dyn", "return", "if", "match", "let"];
        let continues = self.is_word(at.wrapping_sub(1)) && !KEYWORDS.contains(&self.before(at));
        self.text(at) == "::" && !continues && (self.before(at) != ">" || !self.gap(at).is_empty())
    }
}
