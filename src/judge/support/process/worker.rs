//! What one of the `-j` workers owns: runners for its programs, and scratch files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::sandbox::{is_untouched, mark_untouched, Confinement};
use super::session::{cannot_start, unique_word};
use super::{cannot_run, null_device, platform, Job, Running, Server, Session};
use crate::support::error::{FileContext, Result};

/// How many names [`Runner::left_files`] returns at most.
const MOST_LEFT_FILES: usize = 16;

pub struct Worker<'s> {
    pub session: &'s Session,
    /// Runs the solution, and any other program that runs alone.
    pub runner: Runner<'s>,
    /// The first of these runs a checker, an interactor or a manager, and the others run further
    /// copies of the solution. Each is started when it is first needed.
    other_runners: Vec<Runner<'s>>,
    /// A program that is kept running from one piece of work to the next.
    pub server: Option<Server<'s>>,
    /// The folder of the scratch files.
    scratch: PathBuf,
}

impl<'s> Worker<'s> {
    pub fn new(session: &'s Session) -> Result<Worker<'s>> {
        let runner = Runner::new(session)?;
        let scratch = session.folder()?;
        Ok(Worker { session, runner, other_runners: Vec::new(), server: None, scratch })
    }

    /// The path of a scratch file. It lies outside the working folder of every program.
    pub fn file(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    /// The solution's runner, and the runner of the problem's own program.
    pub fn both_runners(&mut self) -> Result<(&mut Runner<'s>, &mut Runner<'s>)> {
        self.start_other_runners(1)?;
        Ok((&mut self.runner, &mut self.other_runners[0]))
    }

    /// Like [`Worker::both_runners`], with a runner for each of one or more copies of the solution.
    pub fn several_runners(
        &mut self,
        copies: usize,
    ) -> Result<(Vec<&mut Runner<'s>>, &mut Runner<'s>)> {
        self.start_other_runners(copies)?;
        let (for_helper, for_further_copies) = self.other_runners[..copies].split_at_mut(1);
        let mut for_copies = vec![&mut self.runner];
        for_copies.extend(for_further_copies);
        Ok((for_copies, &mut for_helper[0]))
    }

    fn start_other_runners(&mut self, count: usize) -> Result<()> {
        while self.other_runners.len() < count {
            self.other_runners.push(Runner::new(self.session)?);
        }
        Ok(())
    }
}

/// Runs one program at a time, and has a working folder for it.
pub struct Runner<'s> {
    session: &'s Session,
    /// Where the program runs. On Unix this is the socket to the runner's launcher.
    slot: platform::Slot,
    folder: PathBuf,
    /// Whether its confined runs are traced, to learn what they are denied.
    pub traces: bool,
}

impl<'s> Runner<'s> {
    pub fn new(session: &'s Session) -> Result<Runner<'s>> {
        let slot = session.host.new_slot().map_err(cannot_start)?;
        let folder = working_folder(session)?;
        Ok(Runner { session, slot, folder, traces: false })
    }

    /// Returns an empty working folder. The last one is used again if it is still empty, since
    /// checking that costs a tenth of making another.
    pub fn empty_folder(&mut self) -> Result<PathBuf> {
        // A folder's size and date would tell the next run what a confined one has done there.
        let is_reusable = if self.session.is_confined() {
            is_untouched(&self.folder)
        } else {
            is_empty_folder(&self.folder)
        };
        if !is_reusable {
            discard(&self.folder);
            self.folder = working_folder(self.session)?;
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
        let child = self.start_child(job, stdin).map_err(|error| cannot_run(executable, error))?;
        Ok(Running::new(self.session, child, job))
    }

    /// Every job passes through here, so none can forget to be confined.
    pub(super) fn start_child(&mut self, job: &Job, stdin: File) -> io::Result<platform::Child> {
        let confinement = self.confinement_of(job);
        self.slot.start(job, confinement.as_ref(), stdin)
    }

    fn confinement_of(&self, job: &Job) -> Option<Confinement> {
        if !self.session.is_confined() {
            return None;
        }
        let mut access = job.access.clone()?;
        access.add(&job.program.access);
        Some(Confinement { access, traces: self.traces })
    }

    /// Starts a program that has nothing to read.
    pub fn start_without_input(&mut self, job: &Job) -> Result<Running<'_>> {
        self.start(job, null_device()?)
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

/// A full disk cuts short the files that a program writes, and the program must not be blamed for that.
pub fn check_disk_is_not_full(folder: &Path) -> Result<()> {
    const DISK_BLOCK_SIZE: usize = 4096;
    let path = folder.join(unique_word());
    fs::write(&path, [0; DISK_BLOCK_SIZE]).writing(folder)?;
    fs::remove_file(&path).writing(folder)
}

fn working_folder(session: &Session) -> Result<PathBuf> {
    let folder = session.folder()?;
    if session.is_confined() {
        mark_untouched(&folder).writing(&folder)?;
    }
    Ok(folder)
}

fn is_empty_folder(folder: &Path) -> bool {
    match fs::read_dir(folder) {
        Ok(mut entries) => entries.next().is_none(),
        Err(_) => false,
    }
}

/// Removes a folder. If that fails, it is tried again when the session ends.
fn discard(folder: &Path) {
    let _ = platform::remove_folder(folder);
}
