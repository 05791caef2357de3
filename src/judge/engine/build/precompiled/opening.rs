//! The directives with which a source opens, up to `bits/stdc++.h`, as a header of their own.
//!
//! Many people include that header from one of their own, which also has code in it. Such a header
//! is followed, and only its first directives become part of the opening:
//!
//! ```text
//! a.cpp                mine.h                      the opening
//! #define NDEBUG       #ifndef MINE                #define NDEBUG
//! #include "mine.h"    #define MINE                #ifdef MINE, #error, #endif
//!                      #include <bits/stdc++.h>    #define MINE
//!                      using namespace std;        #include <bits/stdc++.h>
//!                      #endif                      #undef MINE
//! ```

use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::build::recipe::Recipe;
use crate::engine::build::stage::MAIN_FILE;
use crate::support::formats::directives::{is_guarded, lines, Directive, Line, Name};
use crate::support::formats::lex::{self, Kind};

/// The headers that are worth precompiling. The opening ends at the first of them.
const LARGE_HEADERS: [&str; 2] = ["bits/stdc++.h", "bits/extc++.h"];
/// To give one of these pragmas twice means the same as to give it once.
const HARMLESS_PRAGMAS: [&str; 7] =
    ["optimize", "target", "diagnostic", "comment", "region", "endregion", "warning"];
/// Their values depend on the file and the line where they stand.
const POSITIONAL_MACROS: [&str; 3] = ["__INCLUDE_LEVEL__", "__LINE__", "__COUNTER__"];
/// How many of the user's headers are followed, one inside another.
const DEEPEST_NESTING: usize = 8;

#[derive(Clone, Default)]
pub struct Opening {
    pub text: String,
    /// The folders of the headers that it includes by their full paths.
    pub folders_of_headers: Vec<PathBuf>,
}

impl Opening {
    /// `None` if the source has code before the large header, or never includes that header.
    pub fn of(recipe: &Recipe, built: &Path) -> Option<Opening> {
        let mut search = recipe.configured_folders().own;
        search.extend(recipe.folders_of_program(built));
        let reader = OpeningReader {
            search: &search,
            is_copy: recipe.is_copied,
            ..OpeningReader::default()
        };
        let text = String::from_utf8_lossy(&recipe.stage.main_file().text);
        let OpeningReader { mut opening, guards, .. } =
            reader.read(&text, &recipe.path_of(MAIN_FILE, built))?;
        // A guard's macro must be undefined again when its header is really read.
        for guard in guards {
            opening.text += &format!("#undef {guard}\n");
        }
        Some(opening)
    }
}

/// `words` are those after `#pragma`.
pub fn is_harmless_pragma(words: &[&str]) -> bool {
    match words {
        ["GCC" | "clang", kind, ..] | [kind, ..] => HARMLESS_PRAGMAS.contains(kind),
        [] => false,
    }
}

/// Builds an [`Opening`] line by line. Its methods give `None` as soon as they meet something that
/// makes precompiling unsafe, and the build then goes without a precompiled header.
#[derive(Clone, Default)]
struct OpeningReader<'a> {
    /// The user's own folders of headers.
    search: &'a [PathBuf],
    /// Whether the source is built in a copy, whose files have no lasting paths.
    is_copy: bool,
    opening: Opening,
    /// How many of the user's headers are being followed.
    nesting: usize,
    /// The include guards of the headers that are being followed.
    guards: Vec<String>,
    /// The macros that the opening defines or undefines.
    defined: Vec<String>,
    /// The words in the opening's `#if` and `#elif` conditions.
    tested: Vec<String>,
    /// Whether one of the user's headers is included whole.
    has_whole_header: bool,
}

impl<'a> OpeningReader<'a> {
    /// Reads the file at `path` as far as the large header, and the end of any `#if` around that.
    fn read(mut self, text: &str, path: &Path) -> Option<OpeningReader<'a>> {
        let tokens = lex::c::tokens(text.trim_start_matches('\u{feff}'));
        let mut lines = lines(&tokens);
        lines
            .retain(|line| line.code().next().is_some() && line.directive != Directive::PragmaOnce);
        let mut body = lines.as_slice();
        if is_guarded(body) {
            self.enter_guard(&body[0])?;
            body = &body[1..body.len() - 1];
        }

        let mut open_conditions = 0;
        let mut has_large_header = false;
        for line in body {
            match &line.directive {
                Directive::If => open_conditions += 1,
                Directive::EndIf => open_conditions -= 1,
                _ => {}
            }
            if let Directive::Include(Some(name)) = &line.directive {
                if LARGE_HEADERS.contains(&name.path.as_str()) {
                    has_large_header = true;
                } else if open_conditions == 0 {
                    if let Some(finished) = self.follow(name, path) {
                        return Some(finished);
                    }
                }
                self.add_include(line, name, path)?;
            } else {
                self.add_directive(line)?;
            }
            if has_large_header && open_conditions == 0 {
                return self.finish();
            }
        }
        None
    }

    /// The guard's `#ifndef` becomes an error for the case that its macro is defined already.
    fn enter_guard(&mut self, condition: &Line) -> Option<()> {
        // The macro is the last word of both `#ifndef MINE` and `#if !defined(MINE)`.
        let guard = condition.code().filter(|word| *word != ")").last()?;
        self.opening.text += &format!("#ifdef {guard}\n#error\n#endif\n");
        self.guards.push(guard.to_string());
        Some(())
    }

    /// The finished reader, if the header is one of the user's that leads to the large header.
    fn follow(&self, name: &Name, includer: &Path) -> Option<OpeningReader<'a>> {
        // A header that is included whole may have included this one already.
        if self.has_whole_header || self.nesting == DEEPEST_NESTING {
            return None;
        }
        let header = beside(name, includer).or_else(|| self.on_search_path(name))?;
        let text = fs::read_to_string(&header).ok()?;
        OpeningReader { nesting: self.nesting + 1, ..self.clone() }.read(&text, &header)
    }

    /// The opening lies in the cache, so a header beside the includer needs its full path.
    fn add_include(&mut self, line: &Line, name: &Name, includer: &Path) -> Option<()> {
        let neighbour = beside(name, includer);
        if neighbour.is_some() || self.on_search_path(name).is_some() {
            // This header may in turn include the header that is being followed, which would then
            // be read whole.
            if self.nesting > 0 {
                return None;
            }
            self.has_whole_header = true;
        }
        let Some(header) = neighbour else {
            self.add_line(line);
            return Some(());
        };
        if self.is_copy {
            return None;
        }
        self.opening.text += &format!("#include \"{}\"\n", header.to_str()?);
        self.opening.folders_of_headers.push(header.with_file_name(""));
        Some(())
    }

    /// `None` if the line is code, or a directive that may not be read twice.
    fn add_directive(&mut self, line: &Line) -> Option<()> {
        let words: Vec<&str> = line.code().collect();
        match (&line.directive, words.as_slice()) {
            (Directive::If | Directive::Else, ["#", _, condition @ ..]) => {
                self.tested.extend(condition.iter().map(|word| word.to_string()));
            }
            (Directive::EndIf, _) => {}
            (Directive::Other, ["#", "define" | "undef", name, ..]) => {
                self.defined.push(name.to_string());
            }
            (Directive::Other, ["#", "pragma", pragma @ ..]) if is_harmless_pragma(pragma) => {}
            _ => return None,
        }
        self.add_line(line);
        Some(())
    }

    /// Adds a directive as one line with no comments, so that editing a comment needs no new header.
    fn add_line(&mut self, line: &Line) {
        let mut text = String::new();
        for token in line.tokens {
            let is_line_joint = token.kind == Kind::Space && token.text.contains('\n');
            if token.kind == Kind::Comment {
                text += " ";
            } else if !is_line_joint {
                text += token.text;
            }
        }
        self.opening.text += text.trim();
        self.opening.text += "\n";
    }

    /// `None` if a condition may go another way in the opening than in the source.
    fn finish(self) -> Option<OpeningReader<'a>> {
        for word in &self.tested {
            // `__has_include("a.h")` looks beside the file where it stands.
            let is_positional = POSITIONAL_MACROS.contains(&word.as_str()) || word.starts_with('"');
            if is_positional || self.defined.contains(word) {
                return None;
            }
        }
        Some(self)
    }

    fn on_search_path(&self, name: &Name) -> Option<PathBuf> {
        self.search.iter().map(|folder| folder.join(&name.path)).find(|path| path.is_file())
    }
}

/// The header that a name in quotes finds beside the file that includes it.
fn beside(name: &Name, includer: &Path) -> Option<PathBuf> {
    let path = includer.with_file_name(&name.path);
    if name.is_quoted && path.is_file() {
        return Some(path);
    }
    None
}
