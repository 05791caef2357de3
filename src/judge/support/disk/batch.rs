//! Changes several files of a folder as one.
//!
//! The new files are written in a draft folder, which one rename then makes *pending*. A kill
//! before that changes nothing. After it, whoever next calls [`finish`] completes the change.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::files;
use crate::support::error::{FileContext, Result};

const PENDING: &str = ".dojang-pending";
/// The names to remove, one to a line.
const REMOVALS: &str = ".removals";

/// Only for files that are the judge's own, or names that are free.
pub fn change(folder: &Path, writes: &[(String, &[u8])], removals: &[String]) -> Result<()> {
    // Beside the folder, where nothing takes its files for cases.
    let draft = folder.with_file_name(format!(".{}.draft", files::name(folder)));
    let _ = fs::remove_dir_all(&draft);
    let write = || {
        fs::create_dir(&draft)?;
        writes.iter().try_for_each(|(name, bytes)| fs::write(draft.join(name), bytes))?;
        fs::write(draft.join(REMOVALS), removals.join("\n"))?;
        fs::rename(&draft, folder.join(PENDING))
    };
    let written = write().writing(folder);
    let _ = fs::remove_dir_all(&draft);
    written.and_then(|()| finish(folder))
}

/// Completes a change that was cut short, if there is one. Two judges may do so at once.
pub fn finish(folder: &Path) -> Result<()> {
    let pending = folder.join(PENDING);
    if !pending.is_dir() {
        return Ok(());
    }
    let unless_done = |result: io::Result<()>| match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.writing(folder),
    };
    let removals = fs::read_to_string(pending.join(REMOVALS)).unwrap_or_default();
    for name in removals.lines().filter(|name| files::is_plain_file_name(name)) {
        unless_done(fs::remove_file(folder.join(name)))?;
    }
    unless_done(fs::remove_file(pending.join(REMOVALS)))?;
    for path in files::list(&pending)? {
        unless_done(fs::rename(&path, folder.join(files::name(&path))))?;
    }
    unless_done(fs::remove_dir(&pending))
}
