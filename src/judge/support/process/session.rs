//! What all runs share: the scratch folder, the launchers and cancellation.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::Arc;
use std::{env, fs, io};

use super::platform;
use crate::support::error::{fault, Error, FileContext, Result};

/// Whether Ctrl-C or a signal like it has arrived. A signal handler can reach nothing but a static.
pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether [`thread`] has been called.
static HAS_THREADS: AtomicBool = AtomicBool::new(false);

/// A clone is the same session: cancelling one cancels the other.
#[derive(Clone)]
pub struct Session {
    /// Dropping the host removes the scratch folder.
    pub(super) host: Arc<platform::Host>,
    scratch: PathBuf,
    work: Arc<Work>,
    is_confined: bool,
}

/// What a [`Session::branch`] has for itself.
struct Work {
    folder: PathBuf,
    folders_made: AtomicUsize,
    cancelled: AtomicBool,
    is_branch: bool,
}

impl Work {
    fn new(folder: PathBuf, is_branch: bool) -> Arc<Work> {
        let folders_made = AtomicUsize::new(0);
        Arc::new(Work { folder, folders_made, cancelled: AtomicBool::new(false), is_branch })
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        if self.is_branch {
            let _ = platform::remove_folder(&self.folder);
        }
    }
}

impl Session {
    /// Call it before any thread is started, and before anything large is loaded. Each launcher is a
    /// copy of the judge as it is now, and Linux counts a launcher's memory into the peak of every
    /// program that it starts.
    ///
    /// From then on Ctrl-C no longer ends the judge, but makes every run end in
    /// [`Error::Cancelled`].
    pub fn open() -> Result<Session> {
        assert!(!HAS_THREADS.load(SeqCst), "a session is opened before any thread is started");
        // The path must be absolute, and `TMPDIR` may be relative.
        let temporary = env::current_dir().unwrap_or_default().join(env::temp_dir());
        let scratch = temporary.join(format!("dojang-{}", unique_word()));
        // SAFETY: the judge starts its threads through `thread`, which has not been called.
        let host = unsafe { platform::Host::start(&scratch) }.map_err(cannot_start)?;
        platform::create_private_folder(&scratch).writing(&scratch)?;
        let work = Work::new(scratch.clone(), false);
        Ok(Session { host: Arc::new(host), scratch, work, is_confined: false })
    }

    /// Like [`Session::open`], but every job is confined. Fails if this machine cannot do that.
    pub fn open_confined() -> Result<Session> {
        let session = Session::open()?;
        if let Some(reason) = platform::reason_it_cannot_confine() {
            return Err(fault!(Machine, "programs cannot be confined here: {reason}")
                .next_step("if you trust them with all your files, give --no-sandbox"));
        }
        Ok(Session { is_confined: true, ..session })
    }

    /// A session for one piece of work among others, which any thread may ask for. It is cancelled
    /// alone, and its folders are removed when it is dropped.
    pub fn branch(&self) -> Result<Session> {
        Ok(Session { work: Work::new(self.folder()?, true), ..self.clone() })
    }

    pub fn is_confined(&self) -> bool {
        self.is_confined
    }

    /// The folder that holds all of [`Session::folder`]'s.
    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    /// Makes a new empty folder. It is removed when the session ends, if not sooner.
    pub fn folder(&self) -> Result<PathBuf> {
        let number = self.work.folders_made.fetch_add(1, SeqCst);
        let folder = self.work.folder.join(number.to_string());
        fs::create_dir(&folder).writing(&folder)?;
        Ok(folder)
    }

    /// Cancels all runs, as Ctrl-C does, or allows them again.
    pub fn set_cancelled(&self, cancelled: bool) {
        self.work.cancelled.store(cancelled, SeqCst);
    }

    pub fn check_cancelled(&self) -> Result<()> {
        if Session::interrupted() || self.work.cancelled.load(SeqCst) {
            return Err(Error::Cancelled);
        }
        Ok(())
    }

    /// Ends the work as Ctrl-C does. It is called when nobody reads the report any more.
    pub fn interrupt() {
        INTERRUPTED.store(true, SeqCst);
    }

    pub fn interrupted() -> bool {
        INTERRUPTED.load(SeqCst)
    }
}

/// Every thread of the judge must be started through this function. Opening a session forks, which
/// is sound only while there is one thread, and so [`Session::open`] checks that no other was started.
pub fn thread() -> std::thread::Builder {
    HAS_THREADS.store(true, SeqCst);
    std::thread::Builder::new()
}

/// Returns sixteen random hex digits, for a name that no other process or call will choose.
pub fn unique_word() -> String {
    format!("{:016x}", RandomState::new().hash_one(std::process::id()))
}

pub fn cannot_start(error: io::Error) -> Error {
    fault!(Machine, "cannot start a process or a thread: {error}")
        .next_step("close some programs, or use a lower -j")
}
