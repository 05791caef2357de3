//! Lists and finds files, and works with paths and file names.

use std::cmp::Reverse;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

pub use super::file_state::FileState;
pub use super::hash::checksum;
pub use super::natural_order::natural_order;
pub use super::save_time::{save_time, SaveTime};
use crate::support::error::{FileContext, Result};

/// The entries of a folder, in natural order. A folder that does not exist has no entries.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.reading(folder)?,
    };
    let mut paths = Vec::new();
    for entry in entries {
        paths.push(entry.reading(folder)?.path());
    }
    paths.sort_by(|a, b| {
        natural_order(a.as_os_str().as_encoded_bytes(), b.as_os_str().as_encoded_bytes())
    });
    Ok(paths)
}

/// The files in and under a folder that have one of the extensions.
pub fn under(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut found = all_under(folder);
    found.retain(|path| extensions.contains(&extension(path).as_str()));
    found
}

/// The files in a folder and its subfolders, in no particular order. Hidden files, hidden folders
/// and unreadable folders are left out.
pub fn all_under(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let Ok(entries) = fs::read_dir(folder) else { return found };
    for entry in entries.flatten() {
        let path = entry.path();
        if name(&path).starts_with('.') {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(all_under(&path));
        } else {
            found.push(path);
        }
    }
    found
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The extension in lower case, without its dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a system or an editor has left this file behind. macOS leaves `.DS_Store`, and
/// on foreign disks and in archives a `._1.in` beside each `1.in`. Emacs keeps `.#1.in` as a lock
/// while `1.in` has unsaved changes.
pub fn is_litter(name: &str) -> bool {
    name == ".DS_Store" || name.starts_with("._") || name.starts_with(".#")
}

/// The file of that name, in any letter case.
pub fn named<'a>(paths: &'a [PathBuf], name: &str) -> Option<&'a PathBuf> {
    paths.iter().find(|path| path.file_name().unwrap_or_default().eq_ignore_ascii_case(name))
}

/// The files with that stem and one of those extensions, the newest first.
pub fn sources_named(paths: &[PathBuf], stem: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let mut sources = Vec::new();
    for path in paths {
        let has_stem = path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem));
        if has_stem && extensions.contains(&extension(path).as_str()) && path.is_file() {
            sources.push(path.clone());
        }
    }
    sources.sort_by_cached_key(|path| Reverse(save_time(path)));
    sources
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// Whether both paths exist and lead to the same file, after symbolic links are followed.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let Ok(a) = a.canonicalize() else { return false };
    b.canonicalize().is_ok_and(|b| a == b)
}

/// Whether both paths exist and `inner` is `outer` or lies under it, after symbolic links are followed.
pub fn holds(outer: &Path, inner: &Path) -> bool {
    let Ok(outer) = outer.canonicalize() else { return false };
    inner.canonicalize().is_ok_and(|inner| inner.starts_with(outer))
}

/// Whether two files can be read, and one is a copy of the other.
pub fn have_same_bytes(a: &Path, b: &Path) -> bool {
    let length = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
    length(a) == length(b) && matches!((fs::read(a), fs::read(b)), (Ok(a), Ok(b)) if a == b)
}

/// The relative path that leads from the folder `from` to `path`. Both must be absolute. If they
/// are on different drives, the result is `path` itself.
pub fn relative(path: &Path, from: &Path) -> PathBuf {
    let shared = path.components().zip(from.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return path.to_path_buf();
    }
    let way_up = from.components().skip(shared).map(|_| Component::ParentDir);
    let way_down = path.components().skip(shared);
    way_up.chain(way_down).collect()
}

/// Removes each `..` from a path as the system would resolve it: `a/b/../c` becomes `a/c`.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path.components() {
        if part != Component::ParentDir {
            resolved.push(part);
        } else if resolved.is_symlink() {
            // The parent of a link is the folder that holds its target, not the link itself.
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        } else if resolved.file_name().is_some() {
            resolved.pop();
        } else {
            // There is no name to remove, as in `../a` or `/..`.
            resolved.push(part);
        }
    }
    resolved
}

/// A relative path with `/` between its parts, on every system.
pub fn with_slashes(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// Whether a name is one path component that means the same on Linux, macOS and Windows.
pub fn is_plain_file_name(name: &str) -> bool {
    /// File systems take 255 bytes, and this leaves room for an extension.
    const LONGEST_NAME: usize = 200;
    const FORBIDDEN_ON_WINDOWS: &str = r#"/\:*?"<>|"#;
    let is_forbidden =
        |character: char| character.is_control() || FORBIDDEN_ON_WINDOWS.contains(character);
    // Windows drops a final dot or space.
    (1..=LONGEST_NAME).contains(&name.len())
        && !name.ends_with(['.', ' '])
        && !name.contains(is_forbidden)
        && !is_windows_device(name)
}

/// On Windows, `nul` and `com1` are devices in every folder, whatever extension follows.
fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    match stem.strip_suffix(|last: char| last.is_ascii_digit()) {
        Some(port) => matches!(port, "com" | "lpt"),
        None => matches!(stem.as_str(), "con" | "prn" | "aux" | "nul"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_file_name_stays_in_its_folder() {
        assert!(is_plain_file_name("cow.in"));
        for name in ["", ".", "..", "../a", "/a", "a\\b", "c:a", "nul.txt", "COM1", "a\n"] {
            assert!(!is_plain_file_name(name), "{name}");
        }
    }
}
