//! Small questions about a package's files, which the loaders of several formats ask.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::disk::files;

/// The file at a place such as `gen/a.cpp` inside `folder`. `None` if there is no such file, or if
/// the place has a part such as `..`, which could lead out of the folder.
pub fn file_at(folder: &Path, place: &str) -> Option<PathBuf> {
    let path = folder.join(place);
    if place.split('/').all(files::is_plain_file_name) && path.is_file() {
        Some(path)
    } else {
        None
    }
}

/// The place of a path inside `folder`: the rest of that path, with `/` on every system.
pub fn place_in(folder: &Path, path: &Path) -> String {
    files::with_slashes(path.strip_prefix(folder).unwrap_or(path))
}

/// The first path with the first extension, or else the first with the second, and so on.
pub fn first_by_extension(paths: &[PathBuf], extensions: &[&str]) -> Option<PathBuf> {
    for extension in extensions {
        if let Some(path) = paths.iter().find(|path| files::extension(path) == *extension) {
            return Some(path.clone());
        }
    }
    None
}

/// The newest source that is named `gen`, or else the newest that is named `generator`.
pub fn generator_among(paths: &[PathBuf], extensions: &[&str]) -> Option<PathBuf> {
    newest_source(paths, "gen", extensions)
        .or_else(|| newest_source(paths, "generator", extensions))
}

/// `extensions` are those of the known languages.
pub fn newest_source(paths: &[PathBuf], stem: &str, extensions: &[&str]) -> Option<PathBuf> {
    files::sources_named(paths, stem, extensions).into_iter().next()
}

/// Whether a program is compiled, as `check` and `check.exe` are, and so is no source.
pub fn is_compiled(program: &Path) -> bool {
    matches!(files::extension(program).as_str(), "" | "exe")
}

pub fn is_c_or_cpp(extension: &str) -> bool {
    matches!(extension, "c" | "cpp" | "cc" | "cxx" | "c++")
}

/// The text of a source in any encoding. A file that cannot be read counts as empty here, and the
/// error is reported when it is built.
pub fn read_lossy(source: &Path) -> String {
    String::from_utf8_lossy(&fs::read(source).unwrap_or_default()).into_owned()
}
