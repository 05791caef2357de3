//! The few things that are taken from a manifest's text, because Cargo cannot be asked for them.
//!
//! No command of Cargo's prints a workspace's `[patch]` tables or its `resolver`. And where Cargo is
//! missing or rejects the manifest, a solution that needs no crate should still get its edition.

use std::fs;
use std::path::Path;

use crate::support::formats::lex::{self, Kind, Token};
use crate::support::formats::toml::{self, Value};

pub struct ManifestText<'a> {
    path: &'a Path,
    text: String,
}

impl ManifestText<'_> {
    /// A file that cannot be read counts as empty.
    pub fn read(path: &Path) -> ManifestText<'_> {
        ManifestText { path, text: fs::read_to_string(path).unwrap_or_default() }
    }

    /// The value on the first line of the form `key = "value"`.
    pub fn first_value_of(&self, key: &str) -> Option<String> {
        for line in self.lines() {
            match code_of(&line)[..] {
                [name, "=", literal] if name == key => return string_in(literal),
                _ => {}
            }
        }
        None
    }

    /// Every word that could be the name of a package.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(|c| !lex::is_word_part(c) && c != '-')
    }

    /// The `[patch]` and `[replace]` tables, with their paths made absolute so that they mean the
    /// same in a manifest elsewhere. They must go at the top of that manifest.
    pub fn patch_and_replace_tables(&self) -> String {
        let is_override =
            |name: &str| matches!(name.trim_matches(['"', '\'']), "patch" | "replace");
        let mut copied = String::new();
        let mut current_table = None;
        for line in self.lines() {
            let code = code_of(&line);
            if let ["[", name, ..] = code[..] {
                current_table = Some(name);
            }
            // Before the first table, `patch.crates-io.rand = …` names its table by itself.
            let table = current_table.or(code.first().copied());
            if table.is_some_and(is_override) {
                copied += &self.with_absolute_paths(&line);
            }
        }
        copied + "\n"
    }

    fn with_absolute_paths(&self, line: &[Token]) -> String {
        let mut rewritten = String::new();
        for (index, token) in line.iter().enumerate() {
            let follows_path_key = code_of(&line[..index]).ends_with(&["path", "="]);
            match string_in(token.text) {
                Some(path) if follows_path_key && token.kind == Kind::Literal => {
                    let absolute = self.path.with_file_name("").join(path);
                    rewritten += &toml::quote(&absolute.to_string_lossy());
                }
                _ => rewritten += token.text,
            }
        }
        rewritten
    }

    /// The tokens of each line. Python's lexer is used, since TOML has the same comments and quotes.
    /// A string of several lines stays one token.
    fn lines(&self) -> Vec<Vec<Token<'_>>> {
        let tokens = lex::python::tokens(self.text.trim_start_matches('\u{feff}'));
        tokens.split_inclusive(|token| token.kind == Kind::Newline).map(<[Token]>::to_vec).collect()
    }
}

fn code_of<'a>(line: &[Token<'a>]) -> Vec<&'a str> {
    line.iter().filter(|token| token.is_code()).map(|token| token.text).collect()
}

/// What a TOML string holds.
fn string_in(literal: &str) -> Option<String> {
    match toml::parse(&format!("key = {literal}")).ok()?.pop()?.value {
        Value::Text(text) => Some(text),
        _ => None,
    }
}
