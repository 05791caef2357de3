//! Tells whether a file has changed, and does not read it to find out.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

/// The size tells of a change that a coarse date would miss.
#[derive(PartialEq)]
pub struct FileState {
    pub size: u64,
    pub modified: Option<SystemTime>,
}

impl FileState {
    pub fn of(metadata: &Metadata) -> FileState {
        FileState { size: metadata.len(), modified: metadata.modified().ok() }
    }

    /// `None` if there is no such file.
    pub fn at(path: &Path) -> Option<FileState> {
        path.metadata().ok().map(|metadata| FileState::of(&metadata))
    }
}
