//! Which crates a solution names, so that only those are built and bundled.
//!
//! A crate is named by the first word of a path, as `rand` is in `rand::random()`.

use std::collections::{BTreeMap, BTreeSet};

use super::scopes::{Certainty, PathScanner, GLOBAL};
use crate::engine::build::rust_names::{is_std_module, KEYWORDS_BEFORE_PATHS, STD_CRATES};
use crate::support::formats::lex::{self, Kind};

/// Words that can start a path and are never the name of a dependency.
const BUILT_IN_STARTS: [&str; 6] = ["crate", "self", "super", "Self", "clippy", "rustfmt"];
/// The words of a `cfg` condition that the compiler or the judge gives a meaning to.
#[rustfmt::skip]
const STANDARD_CONDITIONS: [&str; 14] = [
    "all", "any", "not", "feature", "test", "doc", "debug_assertions", "panic", "unix", "windows",
    "clippy", "miri", "ONLINE_JUDGE", "DEBUG",
];

#[derive(Default)]
pub struct Mentions {
    pub crates: BTreeMap<String, Certainty>,
    /// Whether a `cfg` tests a name that only a build script would set.
    pub has_custom_cfg: bool,
    /// The features that a `cfg` tests.
    pub features: BTreeSet<String>,
}

impl Mentions {
    /// `texts` are the solution's file and those of its modules.
    pub fn in_texts(texts: &[String]) -> Mentions {
        let mut mentions = Mentions::default();
        let mut scanner = PathScanner::default();
        for text in texts {
            let code = code_of(text);
            scanner.scan_file(&code);
            for condition in conditions_in(&code) {
                mentions.add_condition(condition);
            }
        }
        for start in &scanner.starts {
            if STD_CRATES.contains(&start.word) || BUILT_IN_STARTS.contains(&start.word) {
                continue;
            }
            if let Some(certainty) = scanner.certainty_of(start) {
                let known = mentions.crates.entry(start.word.to_string()).or_insert(certainty);
                *known = certainty.max(*known);
            }
        }
        mentions
    }

    fn add_condition(&mut self, condition: &[&str]) {
        if condition.iter().any(|word| is_custom_condition(word)) {
            self.has_custom_cfg = true;
        }
        for words in condition.windows(3) {
            if let ["feature", "=", literal] = words {
                self.features.insert(literal.trim_matches('"').to_string());
            }
        }
    }

    /// Whether the solution names the library of a package, going by the package's name. The
    /// library's name may be only the start of it: the package `ac-library-rs` has `ac_library`.
    pub fn of_package(&self, package_name: &str) -> Option<Certainty> {
        let package_name = package_name.replace('-', "_");
        let mut highest_certainty = None;
        for (word, &certainty) in &self.crates {
            if package_name == *word || package_name.starts_with(&format!("{word}_")) {
                highest_certainty = highest_certainty.max(Some(certainty));
            }
        }
        highest_certainty
    }

    /// Whether some path starts at a crate, and not at a type as `Vec::new` and `u32::MAX` do.
    pub fn has_any_crate(&self) -> bool {
        self.crates.iter().any(|(word, &certainty)| {
            // Each primitive type but `bool` has a module of its name in std.
            let is_primitive = word == "bool" || is_std_module(word);
            let is_type = is_primitive || !word.starts_with(char::is_lowercase);
            certainty == Certainty::Certain && !is_type
        })
    }
}

/// The tokens of a text without comments and spaces. Two colons in a row become one token.
fn code_of(text: &str) -> Vec<&str> {
    let mut code: Vec<&str> = Vec::new();
    let mut follows_name = false;
    let mut second_colon_offset = None;
    for token in lex::rust::tokens(text) {
        if !token.is_code() || second_colon_offset == Some(token.offset) {
            continue;
        }
        if text[token.offset..].starts_with("::") {
            // `Vec::<u8>::new` goes on after the `>`, and `-> ::rand::Rng` does not.
            let continues_path = follows_name || text[..token.offset].ends_with('>');
            code.push(if continues_path { "::" } else { GLOBAL });
            second_colon_offset = Some(token.offset + 1);
        } else {
            code.push(token.text.strip_prefix("r#").unwrap_or(token.text));
        }
        follows_name = token.kind == Kind::Word && !KEYWORDS_BEFORE_PATHS.contains(&token.text);
    }
    code
}

/// The condition of each `cfg`, `cfg!` and `cfg_attr` in the code.
fn conditions_in<'a>(code: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let mut conditions = Vec::new();
    for index in 0..code.len() {
        if let ["cfg" | "cfg_attr", "(", rest @ ..] | ["cfg", "!", "(", rest @ ..] = &code[index..]
        {
            conditions.push(leading_condition(rest));
        }
    }
    conditions
}

/// The condition at the start of `code`, which follows `cfg(` or `cfg_attr(`. It ends at the closing
/// parenthesis or at a comma: in `cfg_attr(all(a, b), inline)` it is `all(a, b)`.
fn leading_condition<'a>(code: &'a [&'a str]) -> &'a [&'a str] {
    let mut open_parentheses = 0;
    for (index, &word) in code.iter().enumerate() {
        match word {
            ")" | "," if open_parentheses == 0 => return &code[..index],
            "(" => open_parentheses += 1,
            ")" => open_parentheses -= 1,
            _ => {}
        }
    }
    code
}

fn is_custom_condition(word: &str) -> bool {
    word.starts_with(lex::is_word_part)
        && !word.starts_with("target_")
        && !STANDARD_CONDITIONS.contains(&word)
}

#[cfg(test)]
mod tests {
    use super::Certainty::{Certain, Possible};
    use super::*;

    #[test]
    fn a_crate_is_named_unless_a_module_in_scope_hides_it() {
        for (text, expected) in [
            ("use io::read;", Some(Certain)),
            ("use {std::fmt, io};", Some(Certain)),
            ("use io::io;", Some(Certain)),
            ("extern crate io as other;", Some(Certain)),
            ("fn io() { io::read() }", Some(Certain)),
            ("mod io {} fn f() -> ::io::Input {}", Some(Certain)),
            ("mod io {} mod other { use io::read; }", Some(Certain)),
            ("fn f() { use std::io; } fn g() { io::read() }", Some(Certain)),
            ("use std::io; fn f() { io::stdin(); }", None),
            ("use std::{fmt, io::{self, Read}}; fn f() { io::stdin(); }", None),
            ("use std::*; fn f() { io::stdin(); }", None),
            ("fn f() { std::io::stdin(); } // io::read", None),
            ("use io::io; mod io {}", None),
            ("use mine::io; fn f() { io::read() }", Some(Possible)),
            ("#[cfg(unix)] mod io; use io::read;", Some(Possible)),
            ("mod io {} mod other { use super::*; use io::read; }", Some(Possible)),
        ] {
            let mentions = Mentions::in_texts(&[text.to_string()]);
            assert_eq!(mentions.crates.get("io").copied(), expected, "{text}");
        }
    }

    #[test]
    fn a_path_that_starts_at_a_type_names_no_crate() {
        let has_any_crate = |text: &str| Mentions::in_texts(&[text.to_string()]).has_any_crate();
        assert!(!has_any_crate("f(u128::MAX, bool::from(x), Vec::new())"));
        assert!(has_any_crate("f(rand::random())"));
    }

    #[test]
    fn only_an_unknown_name_in_a_condition_is_custom() {
        for (text, expected) in [
            ("#[cfg(fast)]", true),
            ("cfg!(all(unix, not(fast)))", true),
            ("#[cfg(any(test, target_os = \"linux\", feature = \"fast\"))] fn fast() {}", false),
            ("#[cfg_attr(test, inline)]", false),
            ("let cfg = f(fast);", false),
        ] {
            let mentions = Mentions::in_texts(&[text.to_string()]);
            assert_eq!(mentions.has_custom_cfg, expected, "{text}");
        }
    }
}
