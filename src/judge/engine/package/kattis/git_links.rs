//! On Windows, git writes a symbolic link as a small file that holds the target's path. Packages use
//! links to share a case among groups, so such a file must not be taken for the case itself.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::disk::files;

/// How many links are followed in a row.
const MOST_LINKS: usize = 8;
/// A file of this many bytes or more is not taken for a link.
const LONGEST_LINK: u64 = 256;

/// The file that a path leads to. This is the path itself, unless the file there is a link that git
/// wrote as text.
pub fn follow(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        match link_target(&path) {
            Some(target) => path = target,
            None => break,
        }
    }
    path
}

/// A file is taken for a link if it is one short line that names a file with the same extension.
/// The target need not exist if the line begins with `../`: the case is then reported as missing.
fn link_target(path: &Path) -> Option<PathBuf> {
    let metadata = path.metadata().ok()?;
    if !metadata.is_file() || metadata.len() >= LONGEST_LINK {
        return None;
    }
    let text = fs::read_to_string(path).ok()?;
    let target = files::without_dots(&path.with_file_name("").join(&text));
    let looks_like_a_path = !text.contains('\n') && target.extension() == path.extension();
    if looks_like_a_path && (text.starts_with("../") || target.is_file()) {
        Some(target)
    } else {
        None
    }
}
