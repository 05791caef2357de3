//! What one of the `-j` workers owns: places to run programs, and scratch files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::process::{Runner, Session};

pub struct Worker<'s> {
    pub session: &'s Session,
    /// Where the solution runs.
    pub desk: Desk<'s>,
    /// Where the problem's own programs run. Most problems never need it.
    helper_desk: Option<Desk<'s>>,
    files: PathBuf,
}

/// A runner with a working folder.
pub struct Desk<'s> {
    session: &'s Session,
    pub runner: Runner<'s>,
    folder: PathBuf,
}

impl<'s> Worker<'s> {
    pub fn new(session: &'s Session) -> Result<Worker<'s>> {
        Ok(Worker {
            session,
            desk: Desk::new(session)?,
            helper_desk: None,
            files: session.folder()?,
        })
    }

    /// The path of a scratch file, out of sight of the working folders.
    pub fn file(&self, name: &str) -> PathBuf {
        self.files.join(name)
    }

    /// The solution's desk and the helpers'.
    pub fn both_desks(&mut self) -> Result<(&mut Desk<'s>, &mut Desk<'s>)> {
        let helper_desk = self.helper_desk.take().map_or_else(|| Desk::new(self.session), Ok)?;
        Ok((&mut self.desk, self.helper_desk.insert(helper_desk)))
    }
}

impl<'s> Desk<'s> {
    fn new(session: &'s Session) -> Result<Desk<'s>> {
        Ok(Desk { session, runner: session.runner()?, folder: session.folder()? })
    }

    /// An empty working folder. Looking into the last one costs a tenth of making another.
    pub fn empty_folder(&mut self) -> Result<PathBuf> {
        if !fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_none()) {
            discard(&self.folder);
            self.folder = self.session.folder()?;
        }
        Ok(self.folder.clone())
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        discard(&self.files);
    }
}

impl Drop for Desk<'_> {
    fn drop(&mut self) {
        discard(&self.folder);
    }
}

/// What cannot be removed now is tried again when the session ends.
fn discard(folder: &Path) {
    let _ = fs::remove_dir_all(folder);
}
