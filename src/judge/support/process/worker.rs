//! What one of the `-j` workers owns: runners for its programs, and scratch files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::session::cannot_start;
use super::{cannot_run, platform, Job, Running, Session};
use crate::support::error::{FileContext, Result};

pub struct Worker<'s> {
    pub session: &'s Session,
    /// Runs the solution, and any other program that runs alone.
    pub runner: Runner<'s>,
    /// Runs a checker or an interactor. Most problems never need it.
    second_runner: Option<Runner<'s>>,
    files: PathBuf,
}

impl<'s> Worker<'s> {
    pub fn new(session: &'s Session) -> Result<Worker<'s>> {
        let (runner, files) = (Runner::new(session)?, session.folder()?);
        Ok(Worker { session, runner, second_runner: None, files })
    }

    /// The path of a scratch file, out of sight of the working folders.
    pub fn file(&self, name: &str) -> PathBuf {
        self.files.join(name)
    }

    pub fn both_runners(&mut self) -> Result<(&mut Runner<'s>, &mut Runner<'s>)> {
        let second = self.second_runner.take().map_or_else(|| Runner::new(self.session), Ok)?;
        Ok((&mut self.runner, self.second_runner.insert(second)))
    }
}

/// Runs one program at a time, and has a working folder for it.
pub struct Runner<'s> {
    session: &'s Session,
    slot: platform::Slot,
    folder: PathBuf,
}

impl<'s> Runner<'s> {
    pub fn new(session: &'s Session) -> Result<Runner<'s>> {
        let slot = session.host.slot().map_err(cannot_start)?;
        Ok(Runner { session, slot, folder: session.folder()? })
    }

    /// An empty working folder. Looking into the last one costs a tenth of making another.
    pub fn empty_folder(&mut self) -> Result<PathBuf> {
        if !fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_none()) {
            discard(&self.folder);
            self.folder = self.session.folder()?;
        }
        Ok(self.folder.clone())
    }

    /// The names in the folder of the last run.
    pub fn left_files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten().take(16);
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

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

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        discard(&self.files);
    }
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        discard(&self.folder);
    }
}

/// What cannot be removed now is tried again when the session ends.
fn discard(folder: &Path) {
    let _ = fs::remove_dir_all(folder);
}
