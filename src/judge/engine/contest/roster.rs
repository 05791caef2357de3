//! Remembers which contests this user has started in a workspace, and under which name.
//!
//! A group shares its workspace, so this is kept outside it. It is not kept in the cache either,
//! since clearing the cache must not end a contest.

use std::env;
use std::path::{Path, PathBuf};

use crate::support::disk::files::{self, is_plain_file_name};
use crate::support::disk::journal::Journal;
use crate::support::error::{fault, FileContext, Result};

const VERSION: usize = 1;

/// The environment variables that can locate the rosters, each with their path relative to its
/// value. The first variable that is set decides.
const STATE_VARIABLES: [(&str, &str); 3] = [
    ("XDG_STATE_HOME", "dojang"),
    ("LOCALAPPDATA", "dojang-state"),
    ("HOME", ".local/state/dojang"),
];

pub struct Roster {
    /// `None` if the user has no home folder.
    path: Option<PathBuf>,
    /// The oldest first.
    entries: Vec<RosterEntry>,
}

pub struct RosterEntry {
    pub contest: String,
    pub person: String,
}

impl Roster {
    /// The roster for the workspace at `root`.
    pub fn read(root: &Path) -> Result<Roster> {
        let root = root.canonicalize().reading(root)?;
        let key = files::checksum(root.as_os_str().as_encoded_bytes());
        let path = state_folder().map(|folder| folder.join(format!("{key:016x}.jsonl")));
        let entries = match &path {
            Some(path) => read_entries(path)?,
            None => Vec::new(),
        };
        Ok(Roster { path, entries })
    }

    /// Only the contest that was started last can be running.
    pub fn latest(&self) -> Option<&RosterEntry> {
        self.entries.last()
    }

    /// The name under which a contest was started last.
    pub fn person_in(&self, contest: &str) -> Option<&str> {
        let entry = self.entries.iter().rfind(|entry| entry.contest == contest)?;
        Some(&entry.person)
    }

    pub fn has(&self, contest: &str, person: &str) -> bool {
        self.entries.iter().any(|entry| entry.contest == contest && entry.person == person)
    }

    pub fn entries(&self) -> &[RosterEntry] {
        &self.entries
    }

    pub fn add(&self, contest: &str, person: &str) -> Result<()> {
        let journal = Journal { path: self.path()?, version: VERSION };
        journal.append(vec![("contest", contest.into()), ("person", person.into())])
    }

    pub fn path(&self) -> Result<&Path> {
        self.path.as_deref().ok_or_else(|| {
            fault!(Machine, "there is no home folder in which to remember who you are")
                .next_step("set XDG_STATE_HOME to a folder")
        })
    }
}

/// A line that lacks a name, or has one that could be a path, is left out.
fn read_entries(path: &Path) -> Result<Vec<RosterEntry>> {
    let journal = Journal { path, version: VERSION };
    let mut entries = Vec::new();
    for line in journal.read()? {
        let Some(contest) = line.value.get("contest").text() else { continue };
        let Some(person) = line.value.get("person").text() else { continue };
        if is_plain_file_name(contest) && is_plain_file_name(person) {
            entries.push(RosterEntry { contest: contest.into(), person: person.into() });
        }
    }
    Ok(entries)
}

fn state_folder() -> Option<PathBuf> {
    for (variable, below) in STATE_VARIABLES {
        let base = PathBuf::from(env::var_os(variable).unwrap_or_default());
        if base.is_absolute() {
            return Some(base.join(below).join("contests"));
        }
    }
    None
}
