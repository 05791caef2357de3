//! What all runs share: the scratch folder, the launchers and cancellation.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::{env, fs, io};

use super::platform;
use crate::support::error::{fault, Error, FileContext, Result};

/// Whether Ctrl-C or a signal like it has arrived. A signal handler can reach nothing but a static.
pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether [`thread`] has been called.
static HAS_THREADS: AtomicBool = AtomicBool::new(false);

pub struct Session {
    /// Dropping the host removes the scratch folder.
    pub(super) host: platform::Host,
    scratch: PathBuf,
    folders_made: AtomicUsize,
    cancelled: AtomicBool,
    is_confined: bool,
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
        Ok(Session {
            host,
            scratch,
            folders_made: AtomicUsize::new(0),
            cancelled: AtomicBool::new(false),
            is_confined: false,
        })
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

    pub fn is_confined(&self) -> bool {
        self.is_confined
    }

    /// The folder that holds all of [`Session::folder`]'s.
    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    /// Makes a new empty folder. It is removed when the session ends, if not sooner.
    pub fn folder(&self) -> Result<PathBuf> {
        let number = self.folders_made.fetch_add(1, SeqCst);
        let folder = self.scratch.join(number.to_string());
        fs::create_dir(&folder).writing(&folder)?;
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
