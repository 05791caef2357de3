//! Flattens `use a::{b, c::*}` into one path for each name that it brings in.

use std::ops::Range;

use super::file::RustFile;
use crate::engine::build::rust_names::STD_CRATES;

/// The name of an import that brings in all of a module's names.
pub const GLOB: &str = "*";

#[derive(Clone, Default)]
pub struct UsePath {
    /// For `a::b::*` and `a::b::{self}` these are `a` and `b`.
    pub segments: Vec<String>,
    /// The name that it brings in: the last segment, the name after `as`, or [`GLOB`].
    pub name: String,
    /// Whether the path starts with `::`.
    pub is_global: bool,
    /// The position of its last segment, or of the `self` in `a::b::{self}`.
    pub last_word: usize,
}

/// The part of a `use` that is yet to be read, with the path that leads up to it.
struct UseSubtree {
    prefix: UsePath,
    tokens: Range<usize>,
}

/// The paths that one `use` imports. `tokens` are those between `use` and the semicolon.
pub fn flatten(file: &RustFile, tokens: Range<usize>) -> Vec<UsePath> {
    let mut paths = Vec::new();
    let mut pending = vec![UseSubtree { prefix: UsePath::default(), tokens }];
    while let Some(UseSubtree { prefix: mut path, tokens }) = pending.pop() {
        let brace = tokens.clone().find(|&at| file.text(at) == "{");
        extend_path(&mut path, file, tokens.start..brace.unwrap_or(tokens.end));
        if let Some(brace) = brace {
            for tokens in file.split_at_commas(file.inside(brace)).into_iter().rev() {
                pending.push(UseSubtree { prefix: path.clone(), tokens });
            }
        } else if !path.segments.is_empty() {
            paths.push(path);
        }
    }
    paths
}

/// Adds the tokens of a path with no braces, such as `b::c as d`, to the end of `path`.
fn extend_path(path: &mut UsePath, file: &RustFile, tokens: Range<usize>) {
    for at in tokens {
        match file.text(at) {
            "as" => {
                path.name = file.text(at + 1).to_string();
                return;
            }
            GLOB => path.name = GLOB.to_string(),
            "::" => path.is_global |= path.segments.is_empty(),
            // In a macro, `$crate` counts as `crate`.
            "$" => {}
            "self" if !path.segments.is_empty() => path.last_word = at,
            word => {
                path.segments.push(word.to_string());
                path.name = word.to_string();
                path.last_word = at;
            }
        }
    }
}

impl UsePath {
    pub fn first(&self) -> &str {
        &self.segments[0]
    }

    pub fn is_glob(&self) -> bool {
        self.name == GLOB
    }

    pub fn is_from_std(&self) -> bool {
        STD_CRATES.contains(&self.first())
    }

    /// Whether it brings in the very name that it starts with, as `use gcd::gcd` and `use gcd` do.
    pub fn repeats_its_start(&self) -> bool {
        self.name == self.first()
    }
}
