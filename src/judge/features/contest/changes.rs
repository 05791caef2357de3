//! Tells whether a contest's files have changed, and reads none of them to find out.

use std::path::{Path, PathBuf};

use crate::engine::contest::{Contest, Record, Sitting};
use crate::features::practice::pasted::Pastes;
use crate::support::disk::files::{self, FileState};

/// A file with its size and its date. A record only grows, so its size tells what a coarse date
/// would miss.
#[derive(PartialEq)]
pub(super) struct Stamp {
    path: PathBuf,
    state: FileState,
}

/// The settings, the ghosts, the leader's results, everybody's record, and the user's own files.
#[derive(Default, PartialEq)]
pub struct ContestFiles {
    stamps: Vec<Stamp>,
}

impl Stamp {
    /// `None` if there is no such file.
    pub(super) fn of(path: &Path) -> Option<Stamp> {
        Some(Stamp { path: path.to_path_buf(), state: FileState::at(path)? })
    }
}

impl ContestFiles {
    pub fn now(contest: &Contest, you: Option<&Sitting>) -> ContestFiles {
        let mut paths = Vec::new();
        for path in files::list(&contest.folder).unwrap_or_default() {
            paths.push(if path.is_dir() { Record::path_in(&path) } else { path });
        }
        if let Some(sitting) = you {
            paths.extend(files::list(&sitting.folder()).unwrap_or_default());
            paths.extend(files::list(&Pastes::folder_in(sitting)).unwrap_or_default());
        }
        ContestFiles { stamps: paths.iter().filter_map(|path| Stamp::of(path)).collect() }
    }
}
