//! The directives with which a source opens, if reading them twice is sure to change nothing.

use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::build::local_files;
use crate::engine::build::recipe::Recipe;
use crate::support::formats::directives::{is_guarded, lines, Directive, Name};
use crate::support::formats::lex;

const LARGE_HEADERS: [&str; 2] = ["bits/stdc++.h", "bits/extc++.h"];
const HARMLESS_PRAGMAS: [&str; 7] =
    ["optimize", "target", "diagnostic", "comment", "region", "endregion", "warning"];

/// They end with the large header, which may be included from one of the user's own.
pub fn of(recipe: &Recipe) -> Option<String> {
    let search = local_files::search_folders(recipe.language, recipe.folder).own;
    let mut reader =
        Reader { search: [search, recipe.source.search.clone()].concat(), ..Reader::default() };
    let is_complete = reader.read(
        &String::from_utf8_lossy(&recipe.stage.files[0].text),
        &recipe.source.main,
        0,
    )?;
    // A condition on a macro that these lines or the header define would go the other way next time.
    let flips = |name: &String| {
        reader.defined.contains(name) || (name.starts_with('_') && !name.starts_with("__"))
    };
    (is_complete && !reader.tested.iter().any(flips)).then_some(reader.opening)
}

#[derive(Default)]
struct Reader {
    search: Vec<PathBuf>,
    opening: String,
    defined: Vec<String>,
    tested: Vec<String>,
}

impl Reader {
    /// Tells whether it got as far as the large header. `None` if something is in the way.
    fn read(&mut self, text: &str, path: &Path, nesting: usize) -> Option<bool> {
        let tokens = lex::c::tokens(text);
        let mut lines = lines(&tokens);
        let has_guard = is_guarded(&lines);
        lines
            .retain(|line| line.code().next().is_some() && line.directive != Directive::PragmaOnce);
        let (mut depth, body) =
            (0, if has_guard { &lines[1..lines.len() - 1] } else { &lines[..] });
        for line in body {
            let words: Vec<&str> = line.code().collect();
            let mut is_last = false;
            match (&line.directive, &words[1..]) {
                (Directive::Include(Some(name)), _) => match self.own_header(name, path) {
                    Some(header) if depth == 0 && nesting < 8 => {
                        if self.read(&fs::read_to_string(&header).ok()?, &header, nesting + 1)? {
                            return Some(true);
                        }
                        // It could not be read a second time, and here it would be.
                        return None;
                    }
                    Some(_) => return None,
                    None => is_last = LARGE_HEADERS.contains(&&*name.path),
                },
                (Directive::If | Directive::Else, [_, condition @ ..]) => {
                    depth += i32::from(line.directive == Directive::If);
                    self.tested.extend(condition.iter().map(|word| word.to_string()));
                }
                (Directive::EndIf, _) => depth -= 1,
                // A guard's own macro must not be defined before its header is really read.
                (_, ["define", name, ..]) if has_guard && lines[0].code().any(|it| it == *name) => {
                    continue
                }
                (Directive::Other, ["define", name, ..]) => self.defined.push(name.to_string()),
                (
                    Directive::Other,
                    ["pragma", "GCC" | "clang", kind, ..] | ["pragma", kind, ..],
                ) if HARMLESS_PRAGMAS.contains(kind) => {}
                _ => return None,
            }
            let code =
                line.tokens
                    .iter()
                    .map(|it| if it.kind == lex::Kind::Comment { " " } else { it.text });
            self.opening.extend([String::from_iter(code).trim(), "\n"]);
            if is_last {
                return (depth == 0).then_some(true);
            }
        }
        Some(false)
    }

    fn own_header(&self, name: &Name, includer: &Path) -> Option<PathBuf> {
        let beside = name.is_quoted.then(|| includer.with_file_name(""));
        beside.iter().chain(&self.search).map(|it| it.join(&name.path)).find(|path| path.is_file())
    }
}
