//! Makes a folder fit to stand in a list of paths, such as Java's class path or `PYTHONPATH`.
//!
//! Such a list is split at each `:`, or at each `;` on Windows, and has no way to escape that
//! character. A program in `/home/kim/a:b` would not find its classes, and would get RE. So the list
//! is given a symbolic link that has a plain name.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::support::disk::cache::{self, Digest};
use crate::support::error::{fault, Result};
use crate::support::process::Session;

const SEPARATOR: char = if cfg!(windows) { ';' } else { ':' };

/// A path to `folder` that has no separator in it. Nearly always that is `folder` itself.
pub fn without_separator(folder: &Path, session: &Session) -> Result<PathBuf> {
    if !has_separator(folder) {
        return Ok(folder.to_path_buf());
    }
    // A link in the cache has the same path in every run, so a program's fingerprint stays the same.
    let mut links_folder = cache::folder("links")?;
    if has_separator(&links_folder) {
        links_folder = session.folder()?;
    }
    let link = links_folder.join(Digest::of(folder).to_hex());
    if has_separator(&link) || ensure_link(folder, &link).is_err() {
        let error =
            fault!(Machine, "has `{SEPARATOR}` in its path, so it cannot be searched for code");
        return Err(error.about(folder).next_step(format!(
            "use folders without `{SEPARATOR}` in their names, also for DOJANG_CACHE and TMPDIR"
        )));
    }
    Ok(link)
}

fn has_separator(path: &Path) -> bool {
    path.to_string_lossy().contains(SEPARATOR)
}

/// The link's name is a digest of its target, so a link that exists already is the right one.
fn ensure_link(folder: &Path, link: &Path) -> io::Result<()> {
    fs::create_dir_all(link.with_file_name(""))?;
    match link_to_folder(folder, link) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        result => result,
    }
}

#[cfg(unix)]
fn link_to_folder(folder: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(folder, link)
}

#[cfg(windows)]
fn link_to_folder(folder: &Path, link: &Path) -> io::Result<()> {
    std::os::windows::fs::symlink_dir(folder, link)
}
