//! Watch mode: repeats a piece of work each time that the user saves a file, until Ctrl-C.

mod idle;
mod list;
mod poll;

use std::thread;

pub use idle::{Change, IdleWatcher};
pub use list::{WatchList, WatchedProblems};

use crate::support::error::{Error, Result};
use crate::support::process::{self, cannot_start, Session};
use poll::Snapshot;

/// Calls `round` now, and again after each save of a file on the list. A save during a round
/// cancels the session's runs, which ends that round early.
///
/// It returns only with an error, which is [`Error::Cancelled`] after Ctrl-C.
pub fn repeat_on_save(session: &Session, list: &WatchList, round: impl Fn()) -> Result<()> {
    let mut snapshot = Snapshot::default();
    while !Session::interrupted() {
        snapshot = poll::wait_until_saved(list, &snapshot);
        session.set_cancelled(false);
        let cancel_on_save = || {
            poll::wait_for_change(list, &snapshot);
            session.set_cancelled(true);
        };
        // The scope ends when the round is over and the next save has come.
        thread::scope(|scope| -> Result<()> {
            process::thread().spawn_scoped(scope, cancel_on_save).map_err(cannot_start)?;
            round();
            Ok(())
        })?;
    }
    Err(Error::Cancelled)
}
