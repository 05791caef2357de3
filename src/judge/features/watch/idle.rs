//! Notices saves for a page that may stay open all day, and so must cost next to nothing.
//!
//! A *glance* asks only about the few paths that a save most often changes. A *look* goes through
//! the whole list, with every case. It is made when a glance has seen something, and else seldom.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::poll::{self, Snapshot};
use super::WatchList;
use crate::support::disk::files::FileState;

const LEAST_TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// With thousands of cases a look is slow. This keeps looking to a 300th of one processor.
const REST_FOR_EACH_LOOK: u32 = 300;

pub enum Change {
    /// There is nothing to compare with yet.
    FirstLook,
    Nothing,
    /// A solution, or a file that it includes.
    Solution,
    /// A case, a setting or one of the problem's programs.
    Other,
}

#[derive(Default)]
pub struct IdleWatcher {
    /// `None` before the first look.
    next_look: Option<Instant>,
    known: Snapshot,
    likely: Vec<(PathBuf, Option<FileState>)>,
}

impl IdleWatcher {
    /// Glances, and says whether [`IdleWatcher::look`] should be called.
    pub fn wants_look(&self) -> bool {
        match self.next_look {
            Some(time) if Instant::now() < time => {
                self.likely.iter().any(|(path, known)| FileState::at(path) != *known)
            }
            _ => true,
        }
    }

    /// What has changed since the last look. If anything has, this calls `on_change` at once, and
    /// returns when the save is complete.
    pub fn look(&mut self, list: &WatchList, on_change: impl FnOnce()) -> Change {
        let started = Instant::now();
        // These come first, so that a save which the snapshot just misses shows at the next glance.
        self.likely.clear();
        for path in list.likely_paths() {
            let state = FileState::at(&path);
            self.likely.push((path, state));
        }
        let snapshot = Snapshot::take(list);
        let rest = LEAST_TIME_BETWEEN_LOOKS.max(REST_FOR_EACH_LOOK * started.elapsed());
        let is_first = self.next_look.replace(Instant::now() + rest).is_none();
        if is_first {
            self.known = snapshot;
            return Change::FirstLook;
        }
        if snapshot == self.known {
            return Change::Nothing;
        }
        on_change();
        let saved = poll::wait_until_saved(list, &self.known);
        let earlier = std::mem::replace(&mut self.known, saved);
        if self.likely.iter().any(|(path, _)| self.known.differs_at(path, &earlier)) {
            Change::Solution
        } else {
            Change::Other
        }
    }
}
