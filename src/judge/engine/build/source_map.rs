//! Finds the user's own line that a frame of a [`Backtrace`](super::Backtrace) stands for.
//!
//! A frame names the file that the compiler read. That may be the user's file, by its full path or
//! from the folder where the compiler ran. It may be a renamed copy in a build's folder. And the copy
//! may be a bundle, whose lines come from many files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::cache::BUILDS_FOLDER;
use super::languages::rules_for;
use super::languages::text::words;
use super::recipe::Recipe;
use super::stage::{StagedFile, MAIN_FILE};
use super::{local_files, Builder, Frame, Language, Purpose};
use crate::engine::problem::{Merged, Source};
use crate::support::disk::files;
use crate::support::error::Result;

/// A line of one of the user's files.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub path: PathBuf,
    /// Counted from 1.
    pub number: usize,
    /// Without its indentation and its line end.
    pub text: String,
}

pub struct SourceMap<'a> {
    language: &'a Language,
    source: Source,
    /// Where the compiler ran.
    folder: PathBuf,
    /// The files that were built in a copy. It is empty if the compiler read the user's own file.
    copies: Vec<StagedFile>,
    /// The sources of the user's own crates.
    crate_files: Vec<PathBuf>,
    /// The real paths of the user's headers and modules. Few crashes need them.
    library_files: OnceLock<BTreeSet<PathBuf>>,
}

impl<'a> SourceMap<'a> {
    pub fn new(builder: &Builder<'a>, source: &Source, purpose: Purpose) -> Result<SourceMap<'a>> {
        let language = builder.languages.of(source)?;
        let recipe = Recipe::new(builder, language, source, purpose)?;
        Ok(SourceMap {
            language,
            source: source.clone(),
            folder: builder.folder.clone(),
            crate_files: recipe.linkage.map(|linkage| linkage.files()).unwrap_or_default(),
            copies: if recipe.is_copied { recipe.stage.files } else { Vec::new() },
            library_files: OnceLock::new(),
        })
    }

    /// `None` if the frame is not the user's, or if its line cannot be told for certain.
    pub fn line_of(&self, frame: &Frame) -> Option<SourceLine> {
        let printed = Path::new(&frame.file);
        let Some(index) = self.copies.iter().position(|copy| is_copy(printed, &copy.place)) else {
            return read_line(&self.own_file(printed)?, frame.line);
        };
        match &self.source.merged {
            Some(bundle) if index == MAIN_FILE && !bundle.origins.is_empty() => {
                line_behind_bundle(bundle, frame.line)
            }
            _ => read_line(self.copies[index].original.as_ref()?, frame.line),
        }
    }

    /// Whether a line is in the solution's own file, and not in a library or a grader.
    pub fn is_in_solution(&self, line: &SourceLine) -> bool {
        files::is_same_file(&line.path, &self.source.main)
    }

    fn own_file(&self, printed: &Path) -> Option<PathBuf> {
        // A bundle is built with none of the user's files, whatever a frame's name suggests.
        if self.source.merged.is_some() {
            return None;
        }
        let main = &self.source.main;
        let path = self.folder.join(printed);
        // On macOS a sanitizer prints only the name of a file.
        if printed == Path::new(&files::name(main)) || files::is_same_file(&path, main) {
            return Some(main.clone());
        }
        let real_path = path.canonicalize().ok()?;
        if !self.library_files().contains(&real_path) {
            return None;
        }
        Some(files::without_dots(&path))
    }

    fn library_files(&self) -> &BTreeSet<PathBuf> {
        self.library_files.get_or_init(|| {
            let included = local_files::scan(self.language, &self.source, &self.folder);
            let paths = included.iter().chain(&self.crate_files);
            paths.filter_map(|path| path.canonicalize().ok()).collect()
        })
    }
}

/// A copy's path is `builds/KEY/PLACE` in the cache. A JVM prints only the file's name.
fn is_copy(printed: &Path, place: &str) -> bool {
    let place = Path::new(place);
    if printed == Path::new(&files::name(place)) {
        return true;
    }
    let cache = printed.ancestors().nth(place.components().count() + 1);
    printed.ends_with(place) && cache.is_some_and(|folder| folder.ends_with(BUILDS_FOLDER))
}

/// A bundler also writes lines of its own, which belong to no file. So the bundle's line must read
/// like the original, apart from a comment that was dropped or a path that was lengthened.
fn line_behind_bundle(bundle: &Merged, number: usize) -> Option<SourceLine> {
    let (path, original_number) = bundle.origin_of(number)?;
    let original = read_line(path, original_number)?;
    let bundled = bundle.text.lines().nth(number.checked_sub(1)?)?;
    let bundled_words: BTreeSet<&str> = words(bundled).collect();
    let original_words: BTreeSet<&str> = words(&original.text).collect();
    let shared = bundled_words.intersection(&original_words).count();
    let are_alike = bundled_words == original_words
        || (shared > 0 && shared == bundled_words.len().min(original_words.len()));
    are_alike.then_some(original)
}

fn read_line(path: &Path, number: usize) -> Option<SourceLine> {
    let bytes = fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().collect();
    let rules = rules_for(path);
    // Some compilers count a lone CR as the end of a line, and some do not.
    if lines.iter().any(|line| line.contains('\r') || rules.renumbers_lines(line)) {
        return None;
    }
    let line = lines.get(number.checked_sub(1)?)?.trim();
    if line.is_empty() {
        return None;
    }
    Some(SourceLine { path: path.to_path_buf(), number, text: line.to_string() })
}
