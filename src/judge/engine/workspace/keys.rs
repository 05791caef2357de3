//! Sets keys in a `problem.toml` or another TOML file, and keeps the rest of the file as it is.

use std::fs;
use std::path::Path;

use crate::engine::package::PROBLEM_FILE;
use crate::support::disk::write::Draft;
use crate::support::disk::{files, zips};
use crate::support::error::{fault, FileContext, Result};
use crate::support::formats::toml;

/// Sets the `package` key in the `problem.toml` of `folder`, so that the problem is loaded from
/// that package. A package in a zip is pointed at there, and not in the cache. The other keys stay
/// as they are.
pub fn point_at_package(folder: &Path, package: &Path) -> Result<()> {
    fs::create_dir_all(folder).writing(folder)?;
    let folder = folder.canonicalize().reading(folder)?;
    let package = zips::real_path(&zips::origin_of(package))?;
    let path = files::relative(&package, &folder);
    // On Windows, no relative path leads to another drive.
    let path =
        if path.is_relative() { files::with_slashes(&path) } else { path.display().to_string() };
    set_keys(&folder, &[("package", toml::quote(&path))])
}

/// Sets top-level keys of a folder's `problem.toml`, and keeps the rest of the file. Each pair is a
/// key and its value, which is already written as TOML: `("ignore_unknown", "true")`.
pub fn set_keys(folder: &Path, keys: &[(&str, String)]) -> Result<()> {
    fs::create_dir_all(folder).writing(folder)?;
    let path = match files::named(&files::list(folder)?, PROBLEM_FILE) {
        Some(path) => path.clone(),
        None => folder.join(PROBLEM_FILE),
    };
    set_keys_in(&path, keys)
}

/// Like [`set_keys`], for any TOML file.
pub fn set_keys_in(path: &Path, keys: &[(&str, String)]) -> Result<()> {
    let mut text = String::new();
    if path.exists() {
        text = fs::read_to_string(path).reading(path)?;
    }
    for (key, value) in keys {
        text = toml::with_key(&text, key, value).map_err(|mistake| {
            fault!(Invalid, "{}", mistake.message).at_line(path, mistake.line)
        })?;
    }
    Draft::of(path, text.as_bytes())?.replace(path)
}
