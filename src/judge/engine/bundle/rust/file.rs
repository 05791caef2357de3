//! One Rust source file, as a list of tokens whose brackets are matched.
//!
//! The rest of the bundler refers to a token by its position in the list, which is usually called
//! `at`. So for `feature = "x"` at position `at`, the `=` is at `at + 1` and the string at
//! `at + 2`. The spaces and comments between two tokens are called a gap.

use std::mem;
use std::ops::Range;
use std::path::PathBuf;

use crate::engine::build::rust_names::KEYWORDS_BEFORE_PATHS;
use crate::engine::bundle::{is_notice, read, BundleFailure, BundleResult};
use crate::support::error::shown;
use crate::support::formats::lex::{self, Kind};

pub struct RustFile {
    pub path: PathBuf,
    pub source: String,
    /// Spaces and comments are not tokens here, and `::` is one token.
    tokens: Vec<CodeToken>,
    /// The blocks of comments that hold a copyright or a licence.
    pub notices: Vec<String>,
}

/// A call of `include!`, `include_str!` or `include_bytes!`.
pub struct IncludeCall {
    /// The position of the macro's name.
    pub name: usize,
    /// The position of the bracket before the argument.
    pub opening_bracket: usize,
    /// The file that the argument names.
    pub path: PathBuf,
}

struct CodeToken {
    bytes: Range<usize>,
    line: usize,
    /// Whether it is a name or a keyword.
    is_word: bool,
    /// The position after this token. For an opening bracket, the position after its partner.
    end: usize,
}

impl RustFile {
    pub fn read(path: PathBuf) -> BundleResult<RustFile> {
        let source = read(&path)?;
        let all_tokens = lex::rust::tokens(&source);
        let tokens = code_tokens(&source, &all_tokens);
        let notices = notices_in(&all_tokens);
        let mut file = RustFile { path, source, tokens, notices };
        file.match_brackets()?;
        Ok(file)
    }

    fn match_brackets(&mut self) -> BundleResult<()> {
        let mut open = Vec::new();
        for at in self.all() {
            match self.text(at) {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => match open.pop() {
                    Some(partner) => self.tokens[partner].end = at + 1,
                    None => return Err(self.unmatched_bracket(at)),
                },
                _ => {}
            }
        }
        match open.pop() {
            Some(at) => Err(self.unmatched_bracket(at)),
            None => Ok(()),
        }
    }

    fn unmatched_bracket(&self, at: usize) -> BundleFailure {
        BundleFailure::Refused(format!("{}: this bracket has no partner", self.place_of(at)))
    }

    /// The path and the line of a token, for a message.
    pub fn place_of(&self, at: usize) -> String {
        format!("{}:{}", shown(&self.path), self.line(at))
    }

    pub fn folder(&self) -> PathBuf {
        self.path.with_file_name("")
    }

    /// The positions of all the tokens.
    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The text of a token. It is empty past either end of the file, so no bounds check is needed.
    pub fn text(&self, at: usize) -> &str {
        match self.tokens.get(at) {
            Some(token) => &self.source[token.bytes.clone()],
            None => "",
        }
    }

    /// The text of the token before this one.
    pub fn before(&self, at: usize) -> &str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is_word)
    }

    pub fn line(&self, at: usize) -> usize {
        match self.tokens.get(at) {
            Some(token) => token.line,
            None => 0,
        }
    }

    /// The position after a token, or after the whole group if the token opens one.
    pub fn after_group(&self, at: usize) -> usize {
        match self.tokens.get(at) {
            Some(token) => token.end,
            None => at + 1,
        }
    }

    /// The tokens between an opening bracket and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.after_group(open) - 1
    }

    /// The positions in a range, skipping what is in brackets. `f(a, b);` gives `f`, `(` and `;`.
    pub fn top_level(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(range.start), |&at| Some(self.after_group(at)))
            .take_while(move |&at| at < range.end)
    }

    /// The elements of a list that commas divide.
    pub fn split_at_commas(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let mut elements = Vec::new();
        let mut start = range.start;
        for at in self.top_level(range.clone()) {
            if self.text(at) == "," {
                elements.push(start..at);
                start = at + 1;
            }
        }
        elements.push(start..range.end);
        elements.retain(|element| !element.is_empty());
        elements
    }

    /// The spaces and comments before a token. Past the last token, this is the rest of the file.
    pub fn gap_before(&self, at: usize) -> &str {
        let start = if at == 0 { 0 } else { self.tokens[at - 1].bytes.end };
        let end = match self.tokens.get(at) {
            Some(token) => token.bytes.start,
            None => self.source.len(),
        };
        &self.source[start..end]
    }

    /// What a string literal holds. Escapes are left as they are.
    pub fn string(&self, at: usize) -> Option<&str> {
        let quoted = self.text(at).trim_start_matches('r').trim_matches('#');
        quoted.strip_prefix('"')?.strip_suffix('"')
    }

    /// The position of the semicolon, or of the closing bracket, that ends what starts here.
    pub fn end_of_statement(&self, start: usize) -> usize {
        let end_of_file = self.tokens.len();
        self.top_level(start..end_of_file)
            .find(|&at| matches!(self.text(at), ";" | "}" | ")" | "]"))
            .unwrap_or(end_of_file)
    }

    /// The inside of the innermost braces around a token, if they open at `earliest` or later.
    pub fn block_around(&self, at: usize, earliest: usize) -> Option<Range<usize>> {
        let open =
            (earliest..at).rfind(|&open| self.text(open) == "{" && self.after_group(open) > at)?;
        Some(self.inside(open))
    }

    /// Whether a token is within the parentheses of a `cfg`, a `cfg!` or a `cfg_attr`.
    pub fn is_in_cfg(&self, at: usize) -> bool {
        (0..at).any(|name| {
            let open = if self.text(name + 1) == "!" { name + 2 } else { name + 1 };
            matches!(self.text(name), "cfg" | "cfg_attr") && self.inside(open).contains(&at)
        })
    }

    /// The compiler's lints that the file names in `#[allow(…)]`, `#![allow(…)]` or `#[expect(…)]`.
    pub fn allowed_lints(&self) -> Vec<&str> {
        let mut lints = Vec::new();
        for at in self.all().filter(|&at| matches!(self.text(at), "allow" | "expect")) {
            if self.before(at) != "[" || !matches!(self.before(at - 1), "#" | "!") {
                continue;
            }
            for lint in self.split_at_commas(self.inside(at + 1)) {
                // A longer element is a tool's lint, such as `clippy::all`, or a `reason = "…"`.
                if lint.len() == 1 {
                    lints.push(self.text(lint.start));
                }
            }
        }
        lints
    }

    /// The call of `include!`, `include_str!` or `include_bytes!` that starts here, if there is one.
    /// It may have a path, as in `std::include_str!("a.txt")`.
    pub fn include_call(&self, start: usize) -> Option<IncludeCall> {
        let mut at = start;
        if self.is_global_prefix(at) {
            at += 1;
        }
        if matches!(self.text(at), "std" | "core") && self.text(at + 1) == "::" {
            at += 2;
        }
        let is_include = matches!(self.text(at), "include" | "include_str" | "include_bytes");
        if !is_include || self.text(at + 1) != "!" {
            return None;
        }
        let opening_bracket = at + 2;
        let file_name = self.string(opening_bracket + 1)?;
        Some(IncludeCall { name: at, opening_bracket, path: self.folder().join(file_name) })
    }

    /// Whether a word is followed by the `!` of a macro call, and not by `!=`.
    pub fn is_macro_name(&self, at: usize) -> bool {
        self.text(at + 1) == "!" && self.text(at + 2) != "="
    }

    /// Whether a word is the first of a path. A field, a method and a macro's variable are not.
    pub fn begins_path(&self, at: usize) -> bool {
        match self.before(at) {
            // The `n` of `0..n` is a path.
            "." => self.before(at - 1) == ".",
            "$" => self.text(at) == "crate",
            "::" => self.is_global_prefix(at - 1),
            _ => true,
        }
    }

    /// The words of the path that begins here: `a::b::<T>::c` gives `a` and `b`.
    pub fn path_at(&self, mut at: usize) -> Vec<&str> {
        let mut path = vec![self.text(at)];
        while self.text(at + 1) == "::" && self.is_word(at + 2) {
            at += 2;
            path.push(self.text(at));
        }
        path
    }

    /// Whether a token is a `::` that starts a path, as in `::std::mem`.
    pub fn is_global_prefix(&self, at: usize) -> bool {
        if self.text(at) != "::" {
            return false;
        }
        let before = self.before(at);
        // In `Vec::<u8>::new` a path continues after the `>`, and in `-> ::std::vec::Vec` a new
        // path starts. The space tells them apart.
        if before == ">" {
            return !self.gap_before(at).is_empty();
        }
        !self.is_word(at.wrapping_sub(1)) || KEYWORDS_BEFORE_PATHS.contains(&before)
    }
}

/// Drops the spaces and comments, and joins two colons into one token. Brackets are matched later.
fn code_tokens(source: &str, all_tokens: &[lex::Token]) -> Vec<CodeToken> {
    let mut tokens: Vec<CodeToken> = Vec::new();
    for token in all_tokens.iter().filter(|token| token.is_code()) {
        let bytes = token.offset..token.offset + token.text.len();
        if let Some(last) = tokens.last_mut() {
            if &source[last.bytes.start..bytes.end] == "::" {
                last.bytes.end = bytes.end;
                continue;
            }
        }
        let is_number = token.text.starts_with(|c: char| c.is_ascii_digit());
        let is_word = token.kind == Kind::Word && !is_number;
        tokens.push(CodeToken { bytes, line: token.line, is_word, end: tokens.len() + 1 });
    }
    tokens
}

/// Finds the blocks of comments that hold a notice. A block is comments with no code between them.
fn notices_in(all_tokens: &[lex::Token]) -> Vec<String> {
    let mut blocks = Vec::new();
    let mut block = String::new();
    for token in all_tokens {
        if token.kind == Kind::Comment {
            block += token.text;
            block += "\n";
        } else if token.is_code() && !block.is_empty() {
            blocks.push(mem::take(&mut block));
        }
    }
    blocks.push(block);
    blocks.retain(|block| is_notice(block));
    blocks
}
