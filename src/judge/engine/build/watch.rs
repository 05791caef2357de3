//! The files whose saving should make `--watch` judge a solution again.
//!
//! A scan of the source finds most of them, even before the first build and after a failed one. What
//! else a build turned out to need, such as a header that a macro names, is noted in the cache.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::cache::BUILDS_FOLDER;
use super::compile::Compilation;
use super::recipe::Recipe;
use super::stamp::{self, Stamp};
use super::{local_files, Languages, Linkage};
use crate::engine::problem::Source;
use crate::support::disk::cache::{self, Digest};

/// Each file that the scan misses, with its stamp when it was first noted. A file has no stamp if it
/// was missing then, or had just been saved.
type NotedFiles = BTreeMap<PathBuf, Option<Stamp>>;

/// The headers, modules and crates that a solution uses. `folder` is where its compiler runs.
/// This is called many times a second, so it starts no process.
pub fn files_to_watch(languages: &Languages, solution: &Path, folder: &Path) -> Vec<PathBuf> {
    let source = Source::file(solution);
    let Ok(language) = languages.of(&source) else { return Vec::new() };
    let mut paths = local_files::scan(language, &source, folder);
    if let Ok(Some(linkage)) = Linkage::of(language, &source, None) {
        paths.extend(linkage.files());
    }

    // The watcher treats a new entry in this list as a save, and judges again. So a noted file is
    // listed only once it has really changed. A file that was removed cannot be watched, so the file
    // of notes is listed in its place, which has the same effect.
    let Some(notes) = notes_path(solution) else { return paths };
    for (path, first_stamp) in read_notes(&notes) {
        match Stamp::of(&path) {
            stamp if stamp == first_stamp => {}
            Some(_) => paths.push(path),
            None => paths.push(notes.clone()),
        }
    }
    paths
}

/// Notes the user's files that a build read or could not find, unless the scan finds them anyway.
pub fn note_needed_files(recipe: &Recipe, compilation: &Compilation, started: SystemTime) {
    if !recipe.purpose.is_users || recipe.source.merged.is_some() {
        return;
    }
    let mut needed = users_files(recipe, compilation);
    if needed.is_empty() {
        return;
    }
    let scanned = local_files::scan(recipe.language, recipe.source, recipe.folder);
    needed.retain(|path| !path.canonicalize().is_ok_and(|real| scanned.contains(&real)));

    let Some(notes) = notes_path(&recipe.source.main) else { return };
    let mut noted = read_notes(&notes);
    needed.retain(|path| !noted.contains_key(path));
    if needed.is_empty() {
        return;
    }
    for path in needed {
        let first_stamp = match path.metadata() {
            Ok(metadata) if !stamp::changed_since(&metadata, started) => {
                Some(Stamp::from_metadata(&metadata))
            }
            _ => None,
        };
        noted.insert(path, first_stamp);
    }
    write_notes(&notes, &noted);
}

/// The user's files that the compiler read, and every place where a missing header could be put.
fn users_files(recipe: &Recipe, compilation: &Compilation) -> Vec<PathBuf> {
    let Some(reporting) = recipe.language.rules.reporting() else { return Vec::new() };
    let lookup = recipe.lookup(reporting);
    let mut paths = Vec::new();
    if let Some(report) = &compilation.report {
        paths.extend(report.files.iter().map(|path| recipe.folder.join(path)));
    }
    for name in reporting.missing_names(&compilation.messages) {
        paths.push(recipe.folder.join(&name));
        paths.extend(lookup.search.all().map(|folder| folder.join(&name)));
    }
    // The cache, which holds the copy of a source, may lie inside the workspace.
    let builds = cache::folder(BUILDS_FOLDER).unwrap_or_default();
    paths.retain(|path| {
        lookup.is_users(path) && *path != recipe.source.main && !path.starts_with(&builds)
    });
    paths
}

fn notes_path(solution: &Path) -> Option<PathBuf> {
    Some(cache::folder("watched").ok()?.join(Digest::of(solution).to_hex()))
}

/// Each line holds a stamp or `-`, a space, and a path.
fn read_notes(notes: &Path) -> NotedFiles {
    let mut noted = NotedFiles::new();
    for line in fs::read_to_string(notes).unwrap_or_default().lines() {
        if let Some((stamp, path)) = line.split_once(' ') {
            noted.insert(path.into(), Stamp::from_text(stamp));
        }
    }
    noted
}

/// A failure is ignored, since it does not affect the build.
fn write_notes(notes: &Path, noted: &NotedFiles) {
    let mut text = String::new();
    for (path, stamp) in noted {
        text += &format!("{} {}\n", Stamp::to_text(*stamp), path.display());
    }
    let _ = cache::write(notes, text.as_bytes());
}
