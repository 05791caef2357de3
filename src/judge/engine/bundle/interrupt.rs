//! Lets Ctrl-C stop a bundler in the middle of a computation.
//!
//! During a session, Ctrl-C only sets a flag, and the flag is read whenever a program runs. A
//! bundler may compute for a long time without running a program, so it would not see the flag. A
//! thread therefore watches the flag and ends the process. That is safe, because a bundler builds
//! its text in memory and has nothing to clean up.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::support::process::{self, Session};

const POLL_PERIOD: Duration = Duration::from_millis(20);

/// A bundler that is waiting for a compiler notices Ctrl-C itself, and gets this long to return.
const GRACE_PERIOD: Duration = Duration::from_millis(200);

/// Calls `work`. If the work continues after Ctrl-C, the process ends as on a second Ctrl-C.
pub fn interruptibly<T>(work: impl FnOnce() -> T) -> T {
    // Nothing is ever sent. The watcher learns that the work is over when the sender is dropped.
    let (_sender, receiver) = mpsc::channel();
    // If no thread can be started, a second Ctrl-C still ends the work.
    let _ = process::thread().spawn(move || watch_for_ctrl_c(&receiver));
    work()
}

fn watch_for_ctrl_c(work: &Receiver<()>) {
    let is_still_working_after = |time| work.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    while is_still_working_after(POLL_PERIOD) {
        if Session::interrupted() && is_still_working_after(GRACE_PERIOD) {
            process::end_as_interrupted();
        }
    }
}
