//! Learns which files Cargo read to build a crate.

use std::fs;
use std::path::{Path, PathBuf};

use super::messages::{BuiltLibrary, ScriptRun};
use crate::support::disk::files;

/// The modules and the included files of a library and of its local dependencies.
///
/// Cargo lists them in a dep-info file beside the library. Its one line is `LIBRARY: SOURCE SOURCE`,
/// where a backslash comes before each space in a path.
pub fn read_by_library(library: &BuiltLibrary) -> Option<Vec<PathBuf>> {
    let dep_info = fs::read_to_string(library.file.with_extension("d")).ok()?;
    let (_, list) = dep_info.lines().next()?.split_once(": ")?;
    // No path holds a NUL, so it can stand for an escaped space while the list is split.
    const ESCAPED_SPACE: &str = "\0";
    let list = list.replace("\\ ", ESCAPED_SPACE);
    Some(list.split(' ').map(|path| path.replace(ESCAPED_SPACE, " ").into()).collect())
}

/// The files that a build script named with `rerun-if-changed`. If it named none, Cargo takes it to
/// read its whole package.
pub fn read_by_script(run: &ScriptRun, manifest: &Path) -> Vec<PathBuf> {
    let package_folder = manifest.with_file_name("");
    let printed = fs::read_to_string(run.out_dir.with_file_name("output")).unwrap_or_default();
    let mut sources = Vec::new();
    for line in printed.lines() {
        if let Some((_, path)) = line.split_once(":rerun-if-changed=") {
            sources.push(package_folder.join(path));
        }
    }
    if sources.is_empty() {
        sources = files::list(&package_folder).unwrap_or_default();
        sources.retain(|path| path.is_file());
        sources.extend(files_of_library(&package_folder.join("src")));
    }
    sources
}

/// Every file in and under a library's folder, apart from solutions and their cases.
pub fn files_of_library(folder: &Path) -> Vec<PathBuf> {
    const NOT_OF_THE_LIBRARY: [&str; 5] = ["bin", "main.rs", "target", "testdata", ".git"];
    let mut found = Vec::new();
    for path in files::list(folder).unwrap_or_default() {
        if NOT_OF_THE_LIBRARY.contains(&files::name(&path).as_str()) {
            continue;
        }
        if path.is_dir() {
            found.extend(files::all_under(&path));
        } else {
            found.push(path);
        }
    }
    found
}
