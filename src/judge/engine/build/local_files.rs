//! Finds the user's own headers and modules without running a compiler.
//!
//! A build is keyed by what its compiler reports. [`scan`] reads the source's text instead, and
//! serves where there is no report: for a compiler that gives none, and for `--watch` before a
//! build has succeeded. In doubt it lists a file, since an extra file only costs a rebuild.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Language;
use crate::engine::problem::{Content, Source};
use crate::support::limits::Size;

const LARGEST_SCANNED: Size = Size::from_mib(256);

/// Where a language looks for libraries, in order.
#[derive(Clone, Default)]
pub struct Folders {
    /// The folders of the user's own libraries, which go into a bundle.
    pub own: Vec<PathBuf>,
    /// The folders that the user has named with `-isystem`. The online judge has these libraries too.
    pub system: Vec<PathBuf>,
}

impl Folders {
    pub fn all(&self) -> impl Iterator<Item = &PathBuf> {
        self.own.iter().chain(&self.system)
    }
}

/// The folders that the language's flags, `[library]` and the environment name. `folder` is where
/// the compiler runs.
pub fn search_folders(language: &Language, folder: &Path) -> Folders {
    let mut folders = language.rules.folders_in_command(&configured_words(language), folder);
    folders.own.extend_from_slice(&language.library);
    for name in language.rules.all_search_variables() {
        let Some(list) = env::var_os(name) else { continue };
        // An empty entry means the current folder, but a variable that is wholly empty means none.
        if !list.is_empty() {
            folders.own.extend(env::split_paths(&list).map(|path| folder.join(path)));
        }
    }
    folders
}

/// Those of the [`search_folders`] that a source may use. A bundle must build without the user's own
/// libraries, as it will on the online judge.
pub fn configured_folders(language: &Language, source: &Source, folder: &Path) -> Folders {
    let mut folders = search_folders(language, folder);
    if source.merged.is_some() {
        folders.own.clear();
    }
    folders
}

/// The files that the build command names: a script of the workspace, a header that it forces in,
/// a file of options, a library.
pub fn named_in_the_command(language: &Language, source: &Source, folder: &Path) -> Vec<PathBuf> {
    let words = configured_words(language);
    let Some((program, arguments)) = words.split_first() else { return Vec::new() };
    let search = folders_to_scan(language, source, folder);

    let mut paths = Vec::new();
    for word in arguments {
        // A path may be a word of its own, or the end of `@options.txt` or of `name=libname.rlib`.
        paths.push(folder.join(word));
        if let Some((_, path)) = word.rsplit_once(['@', '=']) {
            paths.push(folder.join(path));
        }
    }
    paths.extend(language.rules.files_in_command(arguments, folder, &search));
    // The program may be a script of the workspace, such as `./build.sh`.
    if Path::new(program).is_relative() {
        paths.push(folder.join(program));
    }
    paths.retain(|path| path.is_file());
    paths
}

/// The files that a source seems to include or import. The source's own parts are not among them.
pub fn scan(language: &Language, source: &Source, folder: &Path) -> Vec<PathBuf> {
    let search = folders_to_scan(language, source, folder);
    // The files that the command names, and those that a bundle still includes.
    let mut direct = named_in_the_command(language, source, folder);
    let mut starts = Vec::new();
    match &source.merged {
        None => starts.push(source.main.clone()),
        Some(bundle) => {
            // A bundle must not find the headers beside the solution. So it is scanned as if it were
            // in the folder `a.cpp/`, which cannot exist.
            let nowhere = source.main.join("bundle");
            direct.extend(language.rules.mentioned_files(&bundle.text, &nowhere, &search));
            direct.retain(|path| may_be_source(path));
        }
    }
    for part in &source.linked {
        if let Content::File(path) = &part.content {
            starts.push(path.clone());
        }
    }
    starts.extend_from_slice(&direct);
    // `reachable` leaves out the files that it starts from, so the direct ones are added back.
    let mut found = reachable(language, starts, &search);
    found.extend(direct);
    found
}

/// The headers beside which the user keeps a `.gch` file. GCC reads that file in place of the
/// header, and then reports neither.
pub fn precompiled_by_the_user(
    language: &Language,
    source: &Source,
    folder: &Path,
) -> Vec<PathBuf> {
    let mut headers = scan(language, source, folder);
    headers.retain(|header| {
        let mut precompiled = header.clone().into_os_string();
        precompiled.push(".gch");
        Path::new(&precompiled).exists()
    });
    headers
}

/// The canonical paths of all the files that `starts` include or import, directly or indirectly.
/// `starts` themselves are left out.
///
/// `search` is where a file is looked for, besides next to the file that names it.
pub fn reachable(language: &Language, starts: Vec<PathBuf>, search: &[PathBuf]) -> Vec<PathBuf> {
    let real_starts: BTreeSet<PathBuf> =
        starts.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut found = real_starts.clone();
    let mut unread = starts;
    while let Some(file) = unread.pop() {
        let text = fs::read(&file).unwrap_or_default();
        for path in language.rules.mentioned_files(&String::from_utf8_lossy(&text), &file, search) {
            if !may_be_source(&path) {
                continue;
            }
            let Ok(real_path) = path.canonicalize() else { continue };
            if found.insert(real_path) {
                unread.push(path);
            }
        }
    }
    found.difference(&real_starts).cloned().collect()
}

/// A source can name any path, and the judge must not hang in reading it, as it would on `/dev/stdin`
/// or on some of the kernel's own files.
pub fn may_be_source(path: &Path) -> bool {
    let Ok(real_path) = path.canonicalize() else { return false };
    if real_path.starts_with("/proc") || real_path.starts_with("/sys") {
        return false;
    }
    path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() <= LARGEST_SCANNED.0)
}

fn folders_to_scan(language: &Language, source: &Source, folder: &Path) -> Vec<PathBuf> {
    configured_folders(language, source, folder).all().chain(&source.search).cloned().collect()
}

/// The build command with all of the user's flags. It is empty if the language has no build.
fn configured_words(language: &Language) -> Vec<String> {
    if language.build.is_empty() {
        return Vec::new();
    }
    [language.build.as_slice(), &language.flags, &language.local_flags].concat()
}
