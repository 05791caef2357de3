//! Makes the paths in a compiler's messages ones that the user's editor can open.

use std::env;
use std::path::Path;

use super::recipe::Recipe;
use crate::engine::problem::Merged;
use crate::support::disk::files;
use crate::support::error::shown;

/// What marks a line that opens a message, or that names the file of the code quoted below it.
const LOCATION_SIGNS: [&str; 4] = [".rs:", ": error", ": note", ": warning"];
/// What stands between a path and its line number. Python writes `File "a.py", line 3`.
const LINE_SEPARATORS: [&str; 2] = [":", "\", line "];
/// What comes before a path that does not start its line.
const PATH_PREFIXES: [&str; 4] = ["--> ", "::: ", " from ", "File \""];

/// Whether the messages name a line of some file, as in `a.cpp:12:`.
pub fn points_at_a_line(messages: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit());
    messages.split(':').any(is_number)
}

/// Replaces the paths of a copy in the folder `built`, or of a bundle, with those of the user's
/// files.
pub fn name_the_originals(messages: &str, recipe: &Recipe, built: &Path) -> String {
    let main = &recipe.source.main;
    let mut messages = messages.replace(&*main.to_string_lossy(), &display_name(main, recipe));
    if recipe.is_copied {
        for file in &recipe.stage.files {
            let original = match &file.original {
                Some(path) => display_name(path, recipe),
                None => file.place.clone(),
            };
            messages = rename_copy(&messages, built, &file.place, &original);
        }
    }
    match &recipe.source.merged {
        Some(merged) => {
            BundleLines { merged, recipe, name: display_name(main, recipe) }.map(&messages)
        }
        None => messages,
    }
}

/// The path by which messages name a file. A temporary main file is named after its original.
fn display_name(path: &Path, recipe: &Recipe) -> String {
    let source = recipe.source;
    let stands_for_origin = path == source.main && !source.origin.is_dir();
    let path = if stands_for_origin { &source.origin } else { path };
    path.strip_prefix(recipe.folder).unwrap_or(path).display().to_string()
}

/// Replaces each path of the copied file at `place` with `original`.
///
/// A compiler prints the copy's full path, or starts a line with a relative path such as
/// `../.cache/builds/KEY/main.go`. A relative path is recognised by its end, `KEY/main.go`.
fn rename_copy(messages: &str, built: &Path, place: &str, original: &str) -> String {
    let full_path = built.join(place);
    let path_end = Path::new(&files::name(built)).join(place);
    let mut renamed = String::new();
    for line in messages.replace(&*full_path.to_string_lossy(), original).split_inclusive('\n') {
        match line.split_once(&*path_end.to_string_lossy()) {
            Some((_, rest)) => renamed += &format!("{original}{rest}"),
            None => renamed += line,
        }
    }
    renamed
}

/// Turns the line numbers of a bundle into those of the files that it was made from.
struct BundleLines<'a> {
    merged: &'a Merged,
    recipe: &'a Recipe<'a>,
    /// The path by which the messages name the bundle.
    name: String,
}

impl BundleLines<'_> {
    fn map(&self, messages: &str) -> String {
        let mut mapped = String::new();
        let mut quotes_the_bundle = false;
        for line in messages.split_inclusive('\n') {
            if quotes_the_bundle {
                if let Some(quoted) = self.map_quoted_code(line) {
                    mapped += &quoted;
                    continue;
                }
            }
            if LOCATION_SIGNS.iter().any(|sign| line.contains(sign)) {
                quotes_the_bundle = line.contains(&self.name);
            }
            mapped += self.map_location(line).as_deref().unwrap_or(line);
        }
        mapped
    }

    /// `  120 | int x = y;` becomes `    7 | int x = y;`.
    fn map_quoted_code(&self, line: &str) -> Option<String> {
        let (margin, code) = line.split_once(" |")?;
        let (bundle_line, _) = split_number(margin.trim_start())?;
        let (_, original_line) = self.merged.origin_of(bundle_line)?;
        Some(format!("{original_line:>width$} |{code}", width = margin.len()))
    }

    /// `a.cpp:120:9: error` becomes `lib/dsu.h:7:9: error`.
    fn map_location(&self, line: &str) -> Option<String> {
        let (before, rest) = line.split_once(&self.name)?;
        let separator =
            LINE_SEPARATORS.into_iter().find(|separator| rest.starts_with(separator))?;
        let (bundle_line, after) = split_number(&rest[separator.len()..])?;
        let (path, original_line) = self.merged.origin_of(bundle_line)?;
        let name = display_name(path, self.recipe);
        Some(format!("{before}{name}{separator}{original_line}{after}"))
    }
}

/// The number that a text starts with, and the rest of the text.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    Some((number, rest))
}

/// The compiler ran in `folder`. This makes its relative paths start at the user's current folder.
pub fn relative_to_here(messages: &str, folder: &Path) -> String {
    let here = match env::current_dir() {
        Ok(here) if here != folder => here,
        _ => return messages.to_string(),
    };
    let mut moved = String::new();
    for line in messages.split_inclusive('\n') {
        // The offsets in the line at which a path may begin.
        let mut starts = vec![0];
        for prefix in PATH_PREFIXES {
            if let Some(offset) = line.find(prefix) {
                starts.push(offset + prefix.len());
            }
        }
        let rewritten =
            starts.into_iter().find_map(|start| rewrite_path(line, start, folder, &here));
        moved += rewritten.as_deref().unwrap_or(line);
    }
    moved
}

/// Rewrites the path at the offset `start` so that it is relative to `here`. The result is `None`
/// unless the text there is the relative path of a file in `folder`.
fn rewrite_path(line: &str, start: usize, folder: &Path, here: &Path) -> Option<String> {
    let (before, rest) = line.split_at(start);
    let (path, after) = rest.split_at(rest.find([':', '"'])?);
    let full_path = folder.join(path);
    if !Path::new(path).is_relative() || !full_path.is_file() {
        return None;
    }
    Some(format!("{before}{}{after}", shown(&files::relative(&full_path, here))))
}
