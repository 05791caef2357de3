//! What one of the `-j` workers owns: runners for its programs, and scratch files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::session::cannot_start;
use super::{cannot_run, platform, Job, Running, Server, Session};
use crate::support::error::{FileContext, Result};

/// How many names [`Runner::left_files`] returns at most.
const MOST_LEFT_FILES: usize = 16;

pub struct Worker<'s> {
    pub session: &'s Session,
    /// Runs the solution, and any other program that runs alone.
    pub runner: Runner<'s>,
    /// Runs a checker or an interactor. Most problems never need it.
    second_runner: Option<Runner<'s>>,
    /// A program that is kept running from one piece of work to the next.
    pub server: Option<Server<'s>>,
    /// The folder of the scratch files.
    scratch: PathBuf,
}

impl<'s> Worker<'s> {
    pub fn new(session: &'s Session) -> Result<Worker<'s>> {
        let runner = Runner::new(session)?;
        let scratch = session.folder()?;
        Ok(Worker { session, runner, second_runner: None, server: None, scratch })
    }

    /// The path of a scratch file. It lies outside the working folder of every program.
    pub fn file(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    /// The solution's runner and the second runner, which is started when it is first needed.
    pub fn both_runners(&mut self) -> Result<(&mut Runner<'s>, &mut Runner<'s>)> {
        let second = match self.second_runner.take() {
            Some(runner) => runner,
            None => Runner::new(self.session)?,
        };
        Ok((&mut self.runner, self.second_runner.insert(second)))
    }
}

/// Runs one program at a time, and has a working folder for it.
pub struct Runner<'s> {
    session: &'s Session,
    /// Where the program runs. On Unix this is the socket to the runner's launcher.
    pub(super) slot: platform::Slot,
    folder: PathBuf,
}

impl<'s> Runner<'s> {
    pub fn new(session: &'s Session) -> Result<Runner<'s>> {
        let slot = session.host.new_slot().map_err(cannot_start)?;
        let folder = session.folder()?;
        Ok(Runner { session, slot, folder })
    }

    /// Returns an empty working folder. The last one is used again if it is still empty, since
    /// checking that costs a tenth of making another.
    pub fn empty_folder(&mut self) -> Result<PathBuf> {
        if !is_empty_folder(&self.folder) {
            discard(&self.folder);
            self.folder = self.session.folder()?;
        }
        Ok(self.folder.clone())
    }

    /// The first few names in the working folder of the last run.
    pub fn left_files(&self) -> Vec<String> {
        let mut names = Vec::new();
        let Ok(entries) = fs::read_dir(&self.folder) else { return names };
        for entry in entries.flatten().take(MOST_LEFT_FILES) {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
        names
    }

    pub fn start(&mut self, job: &Job, stdin: File) -> Result<Running<'_>> {
        self.session.check_cancelled()?;
        let executable = &job.program.executable;
        let child = self.slot.start(job, stdin).map_err(|error| cannot_run(executable, error))?;
        Ok(Running::new(self.session, child, job))
    }

    /// Starts a program that has nothing to read.
    pub fn start_without_input(&mut self, job: &Job) -> Result<Running<'_>> {
        let null_device = Path::new(platform::NULL_DEVICE);
        let stdin = File::open(null_device).reading(null_device)?;
        self.start(job, stdin)
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        discard(&self.scratch);
    }
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        discard(&self.folder);
    }
}

fn is_empty_folder(folder: &Path) -> bool {
    match fs::read_dir(folder) {
        Ok(mut entries) => entries.next().is_none(),
        Err(_) => false,
    }
}

/// Removes a folder. If that fails, it is tried again when the session ends.
fn discard(folder: &Path) {
    let _ = fs::remove_dir_all(folder);
}
