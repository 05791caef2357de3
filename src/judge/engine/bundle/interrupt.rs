//! Lets Ctrl-C stop a bundler in the middle of a computation.
//!
//! During a session, Ctrl-C only sets a flag, which is read whenever a program runs. A bundler may
//! compute for long without running a program. It has nothing to tidy up either, since it builds
//! its text in memory. So one thread watches the flag for all bundlers, and no loop has to.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::support::process::{self, Session};

const POLL_PERIOD: Duration = Duration::from_millis(20);

/// A bundler that is waiting for a compiler notices Ctrl-C itself, and gets this long to return.
const GRACE_PERIOD: Duration = Duration::from_millis(200);

/// Does the work. If it goes on after Ctrl-C, the process ends as it would on a second Ctrl-C.
pub fn interruptibly<T>(work: impl FnOnce() -> T) -> T {
    // Nothing is ever sent. The watcher learns that the work is over when the sender is dropped.
    let (_sender, receiver) = mpsc::channel();
    // If no thread can be started, a second Ctrl-C still ends the work.
    let _ = process::thread().spawn(move || watch(&receiver));
    work()
}

fn watch(work: &Receiver<()>) {
    let goes_on_for = |time| work.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    while goes_on_for(POLL_PERIOD) {
        if Session::interrupted() && goes_on_for(GRACE_PERIOD) {
            process::end_as_interrupted();
        }
    }
}
