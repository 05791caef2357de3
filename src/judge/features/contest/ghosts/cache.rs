//! Keeps the ghosts that were read last, for a table that is worked out again every second.

use super::Ghosts;
use crate::engine::contest::Contest;
use crate::features::contest::changes::Stamp;
use crate::support::error::Result;
use crate::support::sync::Mutex;

/// Several contests may be open side by side, and the ghosts of one can take many megabytes.
const MOST_FILES: usize = 4;

#[derive(Default)]
pub struct GhostCache {
    /// The file that was asked for last comes first. A damaged file is not read again either.
    known: Mutex<Vec<(Stamp, Result<Ghosts>)>>,
}

impl GhostCache {
    /// Like [`Ghosts::of`], but it reads the file only if that has changed.
    pub fn of(&self, contest: &Contest) -> Result<Option<Ghosts>> {
        let Some(path) = contest.ghosts_file() else { return Ok(None) };
        let Some(stamp) = Stamp::of(&path) else { return Ghosts::of(contest) };
        let mut known = self.known.lock();
        let ghosts = match known.iter().position(|(earlier, _)| *earlier == stamp) {
            Some(index) => known.remove(index).1,
            None => Ghosts::read(&path).map(in_order_of_time),
        };
        known.truncate(MOST_FILES - 1);
        known.insert(0, (stamp, ghosts.clone()));
        ghosts?.fitted_to(contest).map(Some)
    }
}

/// Ranking sorts the tries, which takes one pass if they are in order already.
fn in_order_of_time(mut ghosts: Ghosts) -> Ghosts {
    ghosts.field.tries.sort_by_key(|attempt| attempt.time);
    ghosts
}
