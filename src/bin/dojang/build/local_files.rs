//! The user's own headers and modules that a source file draws in.
//!
//! This reads the text, and does not ask the compiler, so that it costs no process and works with
//! any build command. It errs towards too many files: one too many costs a rebuild, and one too
//! few a verdict on old code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Language;
use crate::problem::{Content, Source};

/// `folder` is where the compiler runs. The source's own parts are not in the result.
pub fn of_source(language: &Language, source: &Source, folder: &Path) -> Vec<PathBuf> {
    let search = [search_folders(language, folder), source.search.clone()].concat();
    let linked = source.linked.iter().filter_map(|part| match &part.content {
        Content::File(path) => Some(path.clone()),
        Content::Text(_) => None,
    });
    let named = named_in_the_command(language, folder, &search);
    let starts = [source.main.clone()].into_iter().chain(linked).chain(named.clone());
    [reachable(language, starts.collect(), &search), named].concat()
}

/// A script of the workspace that the build runs, or a file that it forces in.
fn named_in_the_command(language: &Language, folder: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
    let Some((program, arguments)) = language.build.split_first() else { return Vec::new() };
    let script = Some(folder.join(program)).filter(|path| path.starts_with(folder));
    let names = arguments.iter().map(|word| {
        ["--include=", "-include", "@"]
            .iter()
            .find_map(|sign| word.strip_prefix(sign))
            .unwrap_or(word)
    });
    let places = || [folder].into_iter().chain(search.iter().map(PathBuf::as_path));
    let paths = names.flat_map(|name| places().map(move |place| place.join(name)));
    paths.chain(script).filter(|path| path.is_file()).collect()
}

/// `search` is where headers are looked for, besides next to the file that names them.
pub fn reachable(language: &Language, starts: Vec<PathBuf>, search: &[PathBuf]) -> Vec<PathBuf> {
    let own: BTreeSet<PathBuf> = starts.iter().filter_map(|it| it.canonicalize().ok()).collect();
    let (mut found, mut unread) = (own.clone(), starts);
    while let Some(file) = unread.pop() {
        let text = fs::read(&file).unwrap_or_default();
        let candidates = language.rules.mentioned(&String::from_utf8_lossy(&text), &file, search);
        for path in candidates.into_iter().filter(|path| path.is_file()) {
            if path.canonicalize().is_ok_and(|real| found.insert(real)) {
                unread.push(path);
            }
        }
    }
    found.difference(&own).cloned().collect()
}

fn search_folders(language: &Language, folder: &Path) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for (index, word) in language.build.iter().enumerate() {
        match ["-I", "-iquote", "-isystem"].iter().find_map(|option| word.strip_prefix(option)) {
            Some("") => folders.extend(language.build.get(index + 1).map(PathBuf::from)),
            attached => folders.extend(attached.map(PathBuf::from)),
        }
    }
    for value in
        ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].into_iter().filter_map(env::var_os)
    {
        folders.extend(env::split_paths(&value));
    }
    folders.into_iter().map(|path| folder.join(path)).collect()
}
