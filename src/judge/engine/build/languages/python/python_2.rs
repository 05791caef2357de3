//! Tells Python 2 from Python 3, and runs it. Old packages have programs in both, and both end in `.py`.

use std::path::{Path, PathBuf};

use super::{interpreter, modules, pyenv};
use crate::engine::build::languages::rules::{BuildRules, HintRules, RunRules, SubmitRules};
use crate::engine::build::{Builder, Language};
use crate::support::error::Result;
use crate::support::formats::lex::{self, Kind, Token};

/// Built-in functions that Python 3 no longer has.
const REMOVED_FUNCTIONS: [&str; 2] = ["raw_input", "xrange"];

/// Only a package's scripts are run in it. `-B` keeps compiled modules out of the package.
pub fn language_2() -> Language {
    Language::new("py2", &Python2).run_by("python2 -B {source}")
}

struct Python2;

impl BuildRules for Python2 {
    fn mentioned_files(&self, text: &str, file: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
        modules::imported_files(text, file, search)
    }

    /// Those who install Python 2 with pyenv seldom select it, and its shim then fails.
    fn real_executable(&self, executable: PathBuf, builder: &Builder) -> Result<PathBuf> {
        let selected = interpreter::behind(executable.clone(), builder);
        selected.or_else(|error| pyenv::newest_behind(&executable).ok_or(error))
    }
}

impl RunRules for Python2 {}

impl HintRules for Python2 {}

impl SubmitRules for Python2 {}

/// As [`is_python_2`], but a first line that names `pypy` also counts, since `pypy3` is another command.
pub fn is_script_for_2(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default().trim_end();
    let names_pypy_2 = first_line.ends_with("pypy") || first_line.ends_with("pypy2");
    (first_line.starts_with("#!") && names_pypy_2) || is_python_2(text)
}

pub fn is_python_2(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    if first_line.starts_with("#!") {
        if first_line.contains("python3") || first_line.contains("pypy3") {
            return false;
        }
        if first_line.contains("python2") {
            return true;
        }
    }
    let mut tokens = lex::python::tokens(text);
    tokens.retain(|token| token.is_code() || token.kind == Kind::Newline);
    has_print_statement(&tokens)
        || REMOVED_FUNCTIONS.iter().any(|name| calls(&tokens, name) && !defines(&tokens, name))
}

/// `print x` and `print "a"` are statements. `print (x)` is also a call in Python 3.
fn has_print_statement(tokens: &[Token]) -> bool {
    for statement in tokens.split(|token| matches!(token.text, "\n" | ";" | ":")) {
        let [first, second, ..] = statement else { continue };
        // In `lambda: print if x else log`, the word is the function of Python 3.
        let is_value = matches!(second.kind, Kind::Word | Kind::Literal) && second.text != "if";
        if first.text == "print" && is_value {
            return true;
        }
    }
    false
}

fn calls(tokens: &[Token], function: &str) -> bool {
    tokens.windows(2).any(|pair| pair[0].text == function && pair[1].text == "(")
}

/// A program for both versions supplies the function itself, as in `xrange = range`.
fn defines(tokens: &[Token], function: &str) -> bool {
    tokens.windows(2).any(|pair| match [pair[0].text, pair[1].text] {
        [name, "="] | ["def" | "as", name] => name == function,
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_that_names_pypy_is_for_python_2() {
        assert!(is_script_for_2("#!/usr/bin/env pypy\r\nprint(1)"));
        assert!(!is_script_for_2("#!/usr/bin/env pypy3\nprint(1)"));
        assert!(!is_script_for_2("#!/usr/bin/env python\nprint(1)"));
    }

    #[test]
    fn python_2_is_told_by_its_first_line_or_by_what_only_it_has() {
        for (text, expected) in [
            ("#!/usr/bin/env python2\nprint(1)", true),
            ("if 1:\n  print 'a'", true),
            ("print(raw_input())", true),
            ("xrange = range\nxrange(3)", false),
            ("if 1: print 'a'", true),
            ("c = '#'; print c", true),
            ("'''Read n, and\nprint the answer.'''\nprint(1)", false),
            ("def read_raw_input(): pass\nread_raw_input()", false),
            ("# print x\nprint (x)", false),
        ] {
            assert_eq!(is_python_2(text), expected, "{text}");
        }
    }
}
