//! The user's folder: which problem and which solution are meant, and new files.

mod contest;
pub mod names;
pub mod new_case;
pub mod scaffold;
pub mod shipped;
mod solution;
pub mod template;
pub mod track;
pub mod watch;

use std::path::{Path, PathBuf};

pub use solution::{Scope, Solutions};

use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::words::suggest;

/// A folder that holds `testdata/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The nearest one, from `folder` upward.
    pub fn find(folder: &Path) -> Option<Workspace> {
        let root = folder.ancestors().find(|root| root.join("testdata").is_dir())?;
        Some(Workspace { root: root.to_path_buf() })
    }

    pub fn problem_folder(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }

    pub fn solutions_folder(&self) -> PathBuf {
        self.root.join("src").join("bin")
    }

    /// Attempts live here, where Cargo does not look.
    pub fn practice_folder(&self) -> PathBuf {
        self.root.join("practice")
    }

    /// In natural order.
    pub fn problem_names(&self) -> Result<Vec<String>> {
        let folders =
            files::list(&self.root.join("testdata"))?.into_iter().filter(|path| path.is_dir());
        Ok(folders
            .map(|folder| files::name(&folder))
            .filter(|name| !name.starts_with('.'))
            .collect())
    }

    /// Whether it is a problem of the track for which the workspace has no folder.
    pub fn borrows(&self, name: &str) -> bool {
        !self.problem_folder(name).is_dir() && track::has(name)
    }

    /// The workspace that holds a problem: this one, or one in the cache for a borrowed problem.
    pub fn home_of(&self, name: &str) -> Result<Workspace> {
        let root = if self.borrows(name) { shipped::unpack(name)? } else { self.root.clone() };
        Ok(Workspace { root })
    }

    /// Where the user's own cases of a borrowed problem are.
    pub fn added_cases(&self, name: &str) -> Option<PathBuf> {
        self.borrows(name).then(|| self.practice_folder().join("cases").join(name))
    }

    /// The workspace's problems, and the borrowed ones that have an attempt.
    pub fn names_in_use(&self) -> Result<Vec<String>> {
        let mut names = self.problem_names()?;
        let attempts = files::list(&self.practice_folder())?;
        names.extend(attempts.iter().map(|it| files::stem(it)).filter(|name| self.borrows(name)));
        names.dedup();
        Ok(names)
    }

    /// One of the workspace's problems, or else one of the track.
    pub fn resolve(&self, typed: &str) -> Result<String> {
        self.resolve_own(typed).or_else(|error| {
            let path = Path::new(typed);
            let meant = if path.is_file() { files::stem(path) } else { typed.into() };
            track::problems()
                .find(|it| it.eq_ignore_ascii_case(&meant))
                .map(String::from)
                .ok_or(error)
        })
    }

    /// Also takes a letter of the latest contest, another letter case, and the path of a problem's
    /// folder or solution, which is what a shell completes.
    pub fn resolve_own(&self, typed: &str) -> Result<String> {
        let names = self.problem_names()?;
        let path = Path::new(typed);
        let meant = if path.is_file() {
            files::stem(path)
        } else if path.is_dir() {
            files::name(path)
        } else {
            typed.into()
        };
        let found = names.iter().find(|name| *name == typed || **name == meant);
        match found.or(names.iter().find(|name| name.eq_ignore_ascii_case(&meant))) {
            Some(name) => Ok(name.clone()),
            None => contest::problem_with_letter(self, &names, typed).ok_or_else(|| {
                fault!("there is no problem \"{typed}\"; {}", suggest(typed, &names))
            }),
        }
    }
}
