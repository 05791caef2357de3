//! Changes several files of a folder atomically: either all of them change, or none does.
//!
//! The new files are written into a draft folder, and one rename then makes that folder *pending*.
//! If the judge is killed before the rename, nothing has changed. If it is killed later, the next
//! call of [`finish`] completes the change.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use super::{files, write};
use crate::support::error::{FileContext, Result};

const PENDING_FOLDER: &str = ".dojang-pending";
/// This file of the pending folder lists the names to remove, one on each line.
const REMOVALS_FILE: &str = ".removals";

/// Writes and removes files in `folder`. `writes` holds each new file's name and contents. Existing
/// files are replaced or removed without a check, so the caller must not name a file of the user's.
pub fn change(folder: &Path, writes: &[(String, &[u8])], removals: &[String]) -> Result<()> {
    // The draft is next to the folder and not inside it, so that its files are not mistaken for
    // cases.
    let draft = folder.with_file_name(format!(".{}.draft", files::name(folder)));
    let _ = fs::remove_dir_all(&draft);
    let made_pending = write_draft(&draft, writes, removals)
        .and_then(|()| fs::rename(&draft, folder.join(PENDING_FOLDER)));
    let _ = fs::remove_dir_all(&draft);
    made_pending.writing(folder)?;
    finish(folder)
}

fn write_draft(draft: &Path, writes: &[(String, &[u8])], removals: &[String]) -> io::Result<()> {
    fs::create_dir(draft)?;
    for (name, contents) in writes {
        fs::write(draft.join(name), contents)?;
    }
    fs::write(draft.join(REMOVALS_FILE), removals.join("\n"))
}

/// Completes the folder's pending change, if it has one.
pub fn finish(folder: &Path) -> Result<()> {
    let pending = folder.join(PENDING_FOLDER);
    if !pending.is_dir() {
        return Ok(());
    }
    // Two processes may finish the same change at once. A missing file means that the other process
    // has already done this step.
    let check_step = |step: io::Result<()>| match step {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        step => step.writing(folder),
    };
    let removals = fs::read_to_string(pending.join(REMOVALS_FILE)).unwrap_or_default();
    for name in removals.lines().filter(|name| files::is_plain_file_name(name)) {
        check_step(fs::remove_file(folder.join(name)))?;
    }
    check_step(fs::remove_file(pending.join(REMOVALS_FILE)))?;
    for new_file in files::list(&pending)? {
        check_step(write::move_over(&new_file, &folder.join(files::name(&new_file))))?;
    }
    check_step(fs::remove_dir(&pending))
}
