//! Notices saves by polling, which works the same on every system and file system.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::WatchList;
use crate::support::disk::files::FileState;
use crate::support::process::Session;

const POLL_PERIOD: Duration = Duration::from_millis(15);
/// A save is over when nothing has changed for this long.
const QUIET_TIME: Duration = Duration::from_millis(35);
/// An editor that has emptied or removed a file gets this long to write it again.
const TIME_TO_REWRITE: Duration = Duration::from_millis(1000);

/// The state of each watched file that exists.
#[derive(Default, PartialEq)]
pub struct Snapshot {
    files: BTreeMap<PathBuf, FileState>,
}

impl Snapshot {
    pub fn take(list: &WatchList) -> Snapshot {
        let mut files = BTreeMap::new();
        for path in list.paths() {
            let Ok(metadata) = path.metadata() else { continue };
            if metadata.is_file() {
                files.insert(path, FileState::of(&metadata));
            }
        }
        Snapshot { files }
    }

    pub fn differs_at(&self, path: &Path, other: &Snapshot) -> bool {
        self.files.get(path) != other.files.get(path)
    }

    /// Whether a file that had text in an earlier snapshot is now empty or gone.
    fn has_lost_text_since(&self, earlier: &Snapshot) -> bool {
        let is_empty_or_gone = |path: &Path| match self.files.get(path) {
            Some(file) => file.size == 0,
            // A file also leaves the list when the user turns to another problem.
            None => !path.exists(),
        };
        earlier.files.iter().any(|(path, file)| file.size > 0 && is_empty_or_gone(path))
    }
}

/// Waits for the files to differ from the snapshot, or for Ctrl-C.
pub fn wait_for_change(list: &WatchList, known: &Snapshot) {
    while !Session::interrupted() {
        let started = Instant::now();
        if Snapshot::take(list) != *known {
            return;
        }
        // With thousands of cases a poll is slow. Sleeping four times as long keeps polling to a
        // fifth of one processor, so that it does not slow the solution down.
        sleep(POLL_PERIOD.max(4 * started.elapsed()));
    }
}

/// Waits for the save that followed the `earlier` snapshot to be complete, or for Ctrl-C.
pub fn wait_until_saved(list: &WatchList, earlier: &Snapshot) -> Snapshot {
    let mut latest = Snapshot::take(list);
    let mut last_change = Instant::now();
    loop {
        let required_quiet =
            if latest.has_lost_text_since(earlier) { TIME_TO_REWRITE } else { QUIET_TIME };
        if last_change.elapsed() >= required_quiet || Session::interrupted() {
            return latest;
        }
        sleep(POLL_PERIOD / 2);
        let now = Snapshot::take(list);
        if now != latest {
            latest = now;
            last_change = Instant::now();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_no_longer_watched_is_not_waited_for() {
        let was_lost = |name: &str| {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
            let files = BTreeMap::from([(path, FileState { size: 1, modified: None })]);
            Snapshot::default().has_lost_text_since(&Snapshot { files })
        };
        assert!(!was_lost("Cargo.toml"));
        assert!(was_lost("removed.rs"));
    }
}
