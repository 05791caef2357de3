//! What the leader of a study group does: judges other people's files on one machine.
//!
//! [`collect`] and [`rejudge`] each make a [`Batch`] of submissions, and [`marking`] judges it. All
//! that a member has written is untrusted, so whatever is wrong with one file stays with that file.

pub mod collect;
pub mod marking;
pub mod rejudge;

use std::path::{Path, PathBuf};

use crate::engine::build::Languages;
use crate::engine::contest::{ContestProblem, Ruling, SubmissionId};
use crate::features::submit::Upload;
use crate::support::error::{fault, Error, FileContext, Result};
use crate::support::limits::Size;

/// No online judge takes more, and a copy of each file goes into the group's repository.
const LARGEST_FILE: Size = Size::from_mib(1);

#[derive(Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    /// Why each file that is no submission was left out.
    pub left_out: Vec<Error>,
    /// How many files were passed over, since they have been judged as they are.
    pub unchanged: usize,
    /// How many were passed over, since they are still a blank template.
    pub blank: usize,
}

/// One submission that is to be judged.
pub struct Entry {
    pub id: SubmissionId,
    pub problem: ContestProblem,
    /// The file that was read.
    pub path: PathBuf,
    /// Its text, or why it cannot be judged.
    pub upload: Result<Upload>,
    /// The result that it has had until now.
    pub earlier: Option<Ruling>,
}

/// Reads a member's file as an online judge would take it: alone, with no library beside it.
fn read_upload(path: &Path, languages: &Languages) -> Result<Upload> {
    let metadata = path.symlink_metadata().reading(path)?;
    if !metadata.is_file() {
        return Err(fault!(Invalid, "is not a plain file").about(path));
    }
    if Size(metadata.len()) > LARGEST_FILE {
        return Err(fault!(Unsupported, "is larger than {LARGEST_FILE}").about(path));
    }
    let upload = Upload::unbundled(path)?;
    languages.of(&upload.source).map_err(|error| error.in_file(path))?;
    Ok(upload)
}
