//! What all runs share: the scratch folder, the launchers and cancellation.

use std::collections::hash_map::RandomState;
use std::fs::File;
use std::hash::BuildHasher;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use super::{platform, Job, Running};
use crate::error::{fault, shown, Error, FileContext, Result};

/// Set by the handler of Ctrl-C and its kin, which can reach nothing but a static.
pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Session {
    /// Removes the scratch folder when dropped.
    host: platform::Host,
    scratch: PathBuf,
    folders_made: AtomicUsize,
    cancelled: AtomicBool,
}

impl Session {
    /// Must be called before any thread is started. From then on Ctrl-C no longer ends the judge,
    /// but makes every run end in [`Error::Cancelled`].
    pub fn open() -> Result<Session> {
        let name = format!("dojang-{}", unique_word());
        let scratch =
            std::env::current_dir().unwrap_or_default().join(std::env::temp_dir()).join(name);
        let host = platform::Host::start(&scratch).map_err(cannot_start)?;
        platform::create_private_folder(&scratch).writing(&scratch)?;
        Ok(Session {
            host,
            scratch,
            folders_made: AtomicUsize::new(0),
            cancelled: AtomicBool::new(false),
        })
    }

    pub fn runner(&self) -> Result<Runner<'_>> {
        Ok(Runner { session: self, slot: self.host.slot().map_err(cannot_start)? })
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

    pub fn interrupted() -> bool {
        INTERRUPTED.load(SeqCst)
    }
}

/// Sixteen hex digits that no other process or call will choose.
pub fn unique_word() -> String {
    format!("{:016x}", RandomState::new().hash_one(std::process::id()))
}

fn cannot_start(error: std::io::Error) -> Error {
    fault!("cannot start a process: {error}; close some programs, or use a lower -j")
}

/// Runs one program at a time.
pub struct Runner<'s> {
    session: &'s Session,
    slot: platform::Slot,
}

impl Runner<'_> {
    pub fn start(&mut self, job: &Job, stdin: File) -> Result<Running<'_>> {
        self.session.check_cancelled()?;
        let executable = &job.program.executable;
        let child = self.slot.start(job, stdin).map_err(|error| cannot_run(executable, error))?;
        Ok(Running::new(self.session, child, job))
    }

    /// Starts a program that has nothing to read.
    pub fn start_without_input(&mut self, job: &Job) -> Result<Running<'_>> {
        let nothing = File::open(platform::NULL_DEVICE).reading(platform::NULL_DEVICE.as_ref())?;
        self.start(job, nothing)
    }
}

pub(super) fn cannot_run(executable: &std::path::Path, error: std::io::Error) -> Error {
    fault!("cannot run {}: {error}; check that it is a program for this machine", shown(executable))
}
