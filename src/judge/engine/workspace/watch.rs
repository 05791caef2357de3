//! Notices saves, by polling: that works the same on every system and file system.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

const POLL_PERIOD: Duration = Duration::from_millis(15);
/// A save is over when nothing has changed for this long.
const QUIET: Duration = Duration::from_millis(35);
/// An editor that has emptied or removed a file gets this long to write it again.
const MID_SAVE: Duration = Duration::from_millis(1000);

/// The size and the time of change of each file that exists.
#[derive(Default, PartialEq)]
pub struct Snapshot(BTreeMap<PathBuf, (u64, Option<SystemTime>)>);

pub struct Watcher<'a> {
    /// Asked each time, since files come and go.
    pub paths: &'a (dyn Fn() -> Vec<PathBuf> + Sync),
    pub gives_up: fn() -> bool,
}

impl Watcher<'_> {
    /// Waits for the files to differ from `known`.
    pub fn wait_for_change(&self, known: &Snapshot) {
        while !(self.gives_up)() {
            let started = Instant::now();
            if self.snapshot() != *known {
                return;
            }
            // With thousands of cases, looking must not take a processor from the solution.
            sleep(POLL_PERIOD.max(4 * started.elapsed()));
        }
    }

    /// Waits for the save that followed `earlier` to be complete.
    pub fn settle(&self, earlier: &Snapshot) -> Snapshot {
        let (mut latest, mut since) = (self.snapshot(), Instant::now());
        loop {
            let has_text =
                |snapshot: &Snapshot, path| snapshot.0.get(path).is_some_and(|(size, _)| *size > 0);
            let mid_save =
                earlier.0.keys().any(|path| has_text(earlier, path) && !has_text(&latest, path));
            if since.elapsed() >= if mid_save { MID_SAVE } else { QUIET } || (self.gives_up)() {
                return latest;
            }
            sleep(POLL_PERIOD / 2);
            let now = self.snapshot();
            if now != latest {
                (latest, since) = (now, Instant::now());
            }
        }
    }

    fn snapshot(&self) -> Snapshot {
        let stamp = |path: PathBuf| {
            let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
            Some((path, (metadata.len(), metadata.modified().ok())))
        };
        Snapshot((self.paths)().into_iter().filter_map(stamp).collect())
    }
}
