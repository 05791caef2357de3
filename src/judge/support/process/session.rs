//! What all runs share: the scratch folder, the launchers and cancellation.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use super::platform;
use crate::support::error::{fault, Error, FileContext, Result};

/// Set by the handler of Ctrl-C and its kin, which can reach nothing but a static.
pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

static HAS_THREADS: AtomicBool = AtomicBool::new(false);

pub struct Session {
    /// Removes the scratch folder when dropped.
    pub(super) host: platform::Host,
    scratch: PathBuf,
    folders_made: AtomicUsize,
    cancelled: AtomicBool,
}

impl Session {
    /// Call it before any thread is started. From then on Ctrl-C no longer ends the judge, but
    /// makes every run end in [`Error::Cancelled`].
    pub fn open() -> Result<Session> {
        assert!(!HAS_THREADS.load(SeqCst), "a session is opened before any thread is started");
        let name = format!("dojang-{}", unique_word());
        let scratch =
            std::env::current_dir().unwrap_or_default().join(std::env::temp_dir()).join(name);
        // SAFETY: the judge starts its threads through `thread`, which has not been called.
        let host = unsafe { platform::Host::start(&scratch) }.map_err(cannot_start)?;
        platform::create_private_folder(&scratch).writing(&scratch)?;
        Ok(Session {
            host,
            scratch,
            folders_made: AtomicUsize::new(0),
            cancelled: AtomicBool::new(false),
        })
    }

    /// A new empty folder, which goes with the session at the latest.
    pub fn folder(&self) -> Result<PathBuf> {
        let folder = self.scratch.join(self.folders_made.fetch_add(1, SeqCst).to_string());
        std::fs::create_dir(&folder).writing(&folder)?;
        Ok(folder)
    }

    /// Cancels all runs, as Ctrl-C does, or allows them again.
    pub fn set_cancelled(&self, cancelled: bool) {
        self.cancelled.store(cancelled, SeqCst);
    }

    pub fn check_cancelled(&self) -> Result<()> {
        if Session::interrupted() || self.cancelled.load(SeqCst) {
            return Err(Error::Cancelled);
        }
        Ok(())
    }

    /// Winds up as after Ctrl-C. For when nobody reads the report any more.
    pub fn interrupt() {
        INTERRUPTED.store(true, SeqCst);
    }

    pub fn interrupted() -> bool {
        INTERRUPTED.load(SeqCst)
    }
}

/// The way to start a thread. A session begins with a fork, which is sound only while there is none.
pub fn thread() -> std::thread::Builder {
    HAS_THREADS.store(true, SeqCst);
    std::thread::Builder::new()
}

/// Sixteen hex digits that no other process or call will choose.
pub fn unique_word() -> String {
    format!("{:016x}", RandomState::new().hash_one(std::process::id()))
}

pub fn cannot_start(error: std::io::Error) -> Error {
    fault!("cannot start a process or a thread: {error}; close some programs, or use a lower -j")
}
