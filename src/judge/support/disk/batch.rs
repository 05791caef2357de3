//! Changes several files of a folder as one.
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

/// `writes` holds each new file's name and contents. Every name in `writes` and `removals` must be
/// free, or belong to a file that is the judge's own.
pub fn change(folder: &Path, writes: &[(String, &[u8])], removals: &[String]) -> Result<()> {
    // The draft lies beside the folder, where nothing takes its files for cases.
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
    // Two judges may finish a change at once. A missing file means that the other took the step.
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
