//! The user's own headers and modules that a source file draws in.
//!
//! This reads the text, and does not ask the compiler, so that it costs no process and works with
//! any build command. It errs towards too many files: one too many costs a rebuild, and one too
//! few a verdict on old code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Language;
use crate::engine::problem::{Content, Source};

/// Where a language looks for libraries, in order.
#[derive(Default)]
pub struct Folders {
    pub own: Vec<PathBuf>,
    /// Those that the user has said the judge has too, by `-isystem`.
    pub system: Vec<PathBuf>,
}

/// `folder` is where the compiler runs. The source's own parts are not in the result.
pub fn of_source(language: &Language, source: &Source, folder: &Path) -> Vec<PathBuf> {
    let Folders { own, system } = search_folders(language, folder);
    let own = if source.merged.is_some() { Vec::new() } else { own };
    let search = [own, system, source.search.clone()].concat();
    let linked = source.linked.iter().filter_map(|part| match &part.content {
        Content::File(path) => Some(path.clone()),
        Content::Text(_) => None,
    });
    let mut named = named_in_the_command(language, folder, &search);
    // Nothing lies beside a bundle.
    let nowhere = source.main.join("bundle");
    named.extend(
        source
            .merged
            .iter()
            .flat_map(|it| language.rules.mentioned(&it.text, &nowhere, &search))
            .filter(|it| it.is_file()),
    );
    let main = source.merged.is_none().then(|| source.main.clone());
    let starts = main.into_iter().chain(linked).chain(named.clone());
    [reachable(language, starts.collect(), &search), named].concat()
}

/// A script of the workspace that the build runs, or a file that it forces in.
fn named_in_the_command(language: &Language, folder: &Path, search: &[PathBuf]) -> Vec<PathBuf> {
    let Some((program, arguments)) = language.build.split_first() else { return Vec::new() };
    let script = Some(folder.join(program)).filter(|path| path.starts_with(folder));
    let names = arguments.iter().chain(&language.flags).chain(&language.local_flags).map(|word| {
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

pub fn search_folders(language: &Language, folder: &Path) -> Folders {
    let mut folders = Folders::default();
    let words = [&language.build[..], &language.flags, &language.local_flags].concat();
    for (index, word) in words.iter().enumerate() {
        let list =
            if word.starts_with("-isystem") { &mut folders.system } else { &mut folders.own };
        match ["-I", "-iquote", "-isystem"].iter().find_map(|option| word.strip_prefix(option)) {
            Some("") => list.extend(words.get(index + 1).map(|path| folder.join(path))),
            attached => list.extend(attached.map(|path| folder.join(path))),
        }
    }
    let of_variable = |name| {
        env::var_os(name)
            .map(|it| Vec::from_iter(env::split_paths(&it).map(|path| folder.join(path))))
    };
    folders.own.extend_from_slice(&language.library);
    folders.own.extend(language.rules.search_variable().and_then(of_variable).unwrap_or_default());
    for name in language.rules.header_variables() {
        folders.own.extend(of_variable(name).unwrap_or_default());
    }
    folders
}
