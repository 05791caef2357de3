//! The workspace, which is the user's folder of problems and solutions.
//!
//! | path | holds |
//! |---|---|
//! | `testdata/NAME/` | The problem `NAME`. |
//! | `src/bin/NAME.*` | The solutions to that problem. |
//! | `practice/NAME.*` | The attempts: solutions that are written from a blank file, for practice. |
//! | `practice/cases/NAME/` | The cases that the user has added to a borrowed problem. |
//! | `contests/NAME/` | A contest, with each person's files. |
//! | `templates/` | The user's own templates for new files. |
//!
//! This module finds the problem and the solution that a command is about, and creates new files.
//!
//! Dojang also ships problems of its own, which make up the practice [`track`]. A workspace
//! *borrows* such a problem if it has no folder for it, and Dojang's own copy is then used.

pub mod keys;
mod letters;
pub mod names;
pub mod new_case;
pub mod resolve;
pub mod scaffold;
pub mod settings;
pub mod shipped;
mod solution;
pub mod template;
pub mod track;

use std::path::{Path, PathBuf};

pub use solution::{loose_file_saved_last, Scope, Solutions};

use crate::support::disk::files;
use crate::support::error::Result;

/// A folder that holds `testdata/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The nearest workspace, from `folder` upward.
    pub fn find(folder: &Path) -> Option<Workspace> {
        let mut candidates = folder.ancestors().map(|root| Workspace { root: root.to_path_buf() });
        candidates.find(|workspace| workspace.problems_folder().is_dir())
    }

    pub fn problems_folder(&self) -> PathBuf {
        self.root.join("testdata")
    }

    pub fn problem_folder(&self, name: &str) -> PathBuf {
        self.problems_folder().join(name)
    }

    pub fn solutions_folder(&self) -> PathBuf {
        self.root.join("src").join("bin")
    }

    /// The folder of the attempts. They are kept out of `src/bin`, so that Cargo does not build
    /// them.
    pub fn practice_folder(&self) -> PathBuf {
        self.root.join("practice")
    }

    /// The names of the folders in `testdata/`, in natural order.
    pub fn problem_names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for path in files::list(&self.problems_folder())? {
            let name = files::name(&path);
            if !name.starts_with('.') && path.is_dir() {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// Whether this is a problem of the track for which the workspace has no folder. The judge then
    /// uses its own copy of the problem.
    pub fn borrows(&self, name: &str) -> bool {
        !self.problem_folder(name).is_dir() && track::has(name)
    }

    /// The workspace that holds a problem: this one, or one in the cache for a borrowed problem.
    pub fn workspace_holding(&self, name: &str) -> Result<Workspace> {
        if self.borrows(name) {
            Ok(Workspace { root: shipped::unpack(name)? })
        } else {
            Ok(self.clone())
        }
    }

    /// The folder for the user's own cases of a borrowed problem. Other problems need none.
    pub fn added_cases_folder(&self, name: &str) -> Option<PathBuf> {
        if self.borrows(name) {
            Some(self.practice_folder().join("cases").join(name))
        } else {
            None
        }
    }
}
