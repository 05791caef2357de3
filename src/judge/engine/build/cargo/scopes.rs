//! Finds the first name of each Rust path, such as `rand` in `rand::random`, and tells whether a
//! module hides a crate of that name.
//!
//! As in Rust, a module hides a crate of the same name. After `use std::io;` the path `io::stdin`
//! means std's module. But `::io::read`, and a path in another module, still mean a crate `io`.

use std::collections::BTreeSet;

use crate::engine::build::rust_names::{is_std_module, STD_CRATES, STD_MODULES};

/// Stands for a `::` that starts a path, as in `::rand::random`.
pub const GLOBAL: &str = "::global";

/// How sure it is that a word names a crate, given that there is a crate of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// After `use a::x;`, the path `x::f` means a crate only if `a::x` is not a module.
    Possible,
    Certain,
}

/// A module or a block.
#[derive(Default)]
struct NameScope<'a> {
    /// The scope around a block. A module sees nothing of the scope around it.
    outer: Option<usize>,
    /// The names that are modules here.
    modules: BTreeSet<&'a str>,
    /// The names that may be modules here.
    possible_modules: BTreeSet<&'a str>,
    /// Whether there is a `use a::*`, which may bring in any name.
    has_glob: bool,
}

/// The first word of a path.
pub struct PathStart<'a> {
    pub word: &'a str,
    /// The index of the scope in which the word is looked up. It is `None` if only a crate can be
    /// meant, as in `::rand` or `extern crate rand`.
    scope: Option<usize>,
}

#[derive(Default)]
pub struct PathScanner<'a> {
    scopes: Vec<NameScope<'a>>,
    pub starts: Vec<PathStart<'a>>,
}

impl<'a> PathScanner<'a> {
    /// `code` is a file's tokens, as `mentions::code_of` gives them: `::` is one token, and a `::`
    /// that starts a path is [`GLOBAL`].
    pub fn scan_file(&mut self, code: &[&'a str]) {
        // An index before the start or past the end gives "".
        let word_at = |at: usize| code.get(at).copied().unwrap_or_default();
        let mut scope = self.add_scope(None);
        let mut enclosing_scopes = Vec::new();
        // Whether the item that is being read has a `#[cfg]`, and so may not be there.
        let mut is_conditional = false;
        let mut at = 0;
        while let Some(&word) = code.get(at) {
            let before = word_at(at.wrapping_sub(1));
            match word {
                "{" => {
                    enclosing_scopes.push(scope);
                    let is_module = word_at(at.wrapping_sub(2)) == "mod";
                    scope = self.add_scope(if is_module { None } else { Some(scope) });
                }
                "}" => scope = enclosing_scopes.pop().unwrap_or(scope),
                "cfg" => is_conditional = true,
                "mod" => self.declare_module(scope, word_at(at + 1), is_conditional),
                "crate" if before == "extern" => {
                    self.starts.push(PathStart { word: word_at(at + 1), scope: None });
                }
                // `use<T>` lists the generics that an `impl Trait` captures, and imports nothing.
                "use" if word_at(at + 1) != "<" => {
                    let length = code[at..].iter().take_while(|word| **word != ";").count();
                    self.scan_use(&code[at + 1..at + length], scope, is_conditional);
                    // Stop just before the `;`, so that the next round resets `is_conditional`.
                    at += length - 1;
                }
                // A word before `::` may start a path. In `parse::<u8>` it is only a function.
                _ if word_at(at + 1) == "::" && word_at(at + 2) != "<" => match before {
                    GLOBAL => self.starts.push(PathStart { word, scope: None }),
                    // The word is in the middle of a path, or is a macro's variable.
                    "::" | "$" => {}
                    _ => self.starts.push(PathStart { word, scope: Some(scope) }),
                },
                _ => {}
            }
            if matches!(word, ";" | "{" | "}") {
                is_conditional = false;
            }
            at += 1;
        }
    }

    /// Reads what stands between `use` and its semicolon, such as `a::{b, c::*}`.
    fn scan_use(&mut self, tree: &[&'a str], scope: usize, is_conditional: bool) {
        let mut path: Vec<&str> = Vec::new();
        let mut alias = None;
        // For each open brace, how much of the path stands before it.
        let mut prefix_lengths = Vec::new();
        let mut before = "";
        // The added comma ends the last import as it ends the others.
        for &word in tree.iter().chain(&[","]) {
            match word {
                "{" => prefix_lengths.push(path.len()),
                "," | "}" => {
                    if !matches!(before, "," | "{" | "}") {
                        self.note_import(&path, alias.take(), scope, is_conditional);
                    }
                    if word == "}" {
                        prefix_lengths.pop();
                    }
                    path.truncate(prefix_lengths.last().copied().unwrap_or(0));
                }
                "::" | "as" | "$" => {}
                // `a::{self}` imports `a` itself.
                "self" if !path.is_empty() => {}
                _ if before == "as" => alias = Some(word),
                _ => path.push(word),
            }
            before = word;
        }
    }

    fn note_import(
        &mut self,
        path: &[&'a str],
        alias: Option<&'a str>,
        scope: usize,
        is_conditional: bool,
    ) {
        let is_global = path.first() == Some(&GLOBAL);
        let path = if is_global { &path[1..] } else { path };
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return };
        let name = alias.unwrap_or(last);
        let lookup_scope = if is_global { None } else { Some(scope) };
        self.starts.push(PathStart { word: first, scope: lookup_scope });

        // The modules of std are known, so an import from std is certain.
        if STD_CRATES.contains(&first) {
            if let [_std, "*"] = path {
                self.scopes[scope].modules.extend(STD_MODULES);
            } else if is_std_module(last) {
                self.declare_module(scope, name, is_conditional);
            }
            return;
        }
        if last == "*" {
            self.scopes[scope].has_glob = true;
        } else if name != first {
            // An import does not hide the start of its own path, as in `use gcd::gcd`.
            self.scopes[scope].possible_modules.insert(name);
        }
    }

    fn add_scope(&mut self, outer: Option<usize>) -> usize {
        self.scopes.push(NameScope { outer, ..NameScope::default() });
        self.scopes.len() - 1
    }

    fn declare_module(&mut self, scope: usize, name: &'a str, is_conditional: bool) {
        let scope = &mut self.scopes[scope];
        if is_conditional {
            scope.possible_modules.insert(name);
        } else {
            scope.modules.insert(name);
        }
    }

    /// Gives `None` if a module hides any crate of that name.
    pub fn certainty_of(&self, start: &PathStart) -> Option<Certainty> {
        let mut certainty = Certainty::Certain;
        let mut next_scope = start.scope;
        while let Some(index) = next_scope {
            let scope = &self.scopes[index];
            if scope.modules.contains(start.word) {
                return None;
            }
            let may_come_by_glob = scope.has_glob && self.is_module_anywhere(start.word);
            if may_come_by_glob || scope.possible_modules.contains(start.word) {
                certainty = Certainty::Possible;
            }
            next_scope = scope.outer;
        }
        Some(certainty)
    }

    fn is_module_anywhere(&self, name: &str) -> bool {
        self.scopes.iter().any(|scope| scope.modules.contains(name))
    }
}
