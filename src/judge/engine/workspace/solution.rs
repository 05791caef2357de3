//! Chooses the solution that a command works on, when the user names only a problem.
//!
//! A problem may have several files: solutions in `src/bin` in different languages, and attempts in
//! `practice/`. Every command chooses among them with [`Solutions::meant`], so they all agree.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::template::{self, Template};
use super::{shipped, Workspace};
use crate::support::disk::files;
use crate::support::error::Result;

/// The solutions in `src/bin` and the attempts in `practice/`, listed once.
pub struct Solutions {
    workspace: Workspace,
    own: FilesByProblem,
    attempts: FilesByProblem,
}

/// The key is the problem's name in lower case.
type FilesByProblem = HashMap<String, Vec<PathBuf>>;

/// Where a command looks for a solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Only in `src/bin`.
    Own,
    /// In `practice/` too.
    WithAttempts,
}

pub struct SavedSolution {
    pub problem: String,
    pub path: PathBuf,
}

impl Solutions {
    /// `extensions` are those of the known languages.
    pub fn list(workspace: &Workspace, extensions: &[&str]) -> Result<Solutions> {
        Ok(Solutions {
            workspace: workspace.clone(),
            own: list_by_problem(&workspace.solutions_folder(), extensions)?,
            attempts: list_by_problem(&workspace.practice_folder(), extensions)?,
        })
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// The file that the user most likely means for a problem, which is the one that was saved
    /// last.
    ///
    /// An attempt that is still just its template is ignored. Once an attempt has been edited, the
    /// templates and the shipped solutions in `src/bin` are ignored instead, even if they are
    /// newer.
    pub fn meant(&self, problem: &str, scope: Scope) -> Option<PathBuf> {
        let mut own = self.own(problem);
        let mut attempts = match scope {
            Scope::Own => Vec::new(),
            Scope::WithAttempts => self.attempts(problem),
        };
        attempts.retain(|attempt| !self.is_blank(attempt));
        if !attempts.is_empty() {
            own.retain(|path| self.is_users_work(path));
        }
        newest_first([attempts, own].concat()).into_iter().next()
    }

    /// The solution that the user saved last, among those of these problems. An untouched template
    /// counts only if nothing has been written yet, and a shipped solution never does.
    pub fn saved_last(&self, problems: &[String], scope: Scope) -> Option<SavedSolution> {
        let mut candidates = Vec::new();
        for problem in problems {
            let Some(path) = self.meant(problem, scope) else { continue };
            if !shipped::is_as_shipped(&path) {
                candidates.push(SavedSolution { problem: problem.clone(), path });
            }
        }
        candidates.into_iter().max_by_key(|saved| {
            let is_edited = !self.is_blank(&saved.path);
            (is_edited, files::save_time(&saved.path))
        })
    }

    /// The problem's solution in `src/bin`, if it may act as the reference when `under_test` is
    /// judged.
    ///
    /// If `under_test` is an attempt, only a shipped solution may, since the user's earlier code
    /// may be wrong too.
    pub fn trusted(&self, problem: &str, under_test: Option<&Path>) -> Result<Option<PathBuf>> {
        if self.workspace.borrows(problem) {
            let home = self.workspace.workspace_holding(problem)?;
            return Ok(Some(home.solutions_folder().join(format!("{problem}.rs"))));
        }
        if under_test.is_some_and(|path| self.is_attempt(path)) {
            return Ok(self.own(problem).into_iter().find(|path| shipped::is_as_shipped(path)));
        }
        Ok(self.meant(problem, Scope::Own).filter(|path| !self.is_blank(path)))
    }

    /// The files `src/bin/PROBLEM.*`, the newest first.
    pub fn own(&self, problem: &str) -> Vec<PathBuf> {
        newest_first(self.own.get(&problem.to_lowercase()).cloned().unwrap_or_default())
    }

    /// The files `practice/PROBLEM.*`, the newest first.
    pub fn attempts(&self, problem: &str) -> Vec<PathBuf> {
        newest_first(self.attempts.get(&problem.to_lowercase()).cloned().unwrap_or_default())
    }

    /// The extension of the attempt that was saved last.
    pub fn practice_language(&self) -> Option<String> {
        let attempts = newest_first(self.attempts.values().flatten().cloned().collect());
        attempts.first().map(|path| files::extension(path))
    }

    /// Whether a solution is still just its template.
    pub fn is_blank(&self, path: &Path) -> bool {
        template::is_blank(&self.workspace, path).unwrap_or(false)
    }

    /// Whether a solution is neither a template nor a shipped solution.
    pub fn is_users_work(&self, path: &Path) -> bool {
        !self.is_blank(path) && !shipped::is_as_shipped(path)
    }

    fn is_attempt(&self, path: &Path) -> bool {
        let Ok(practice) = self.workspace.practice_folder().canonicalize() else { return false };
        path.canonicalize().is_ok_and(|path| path.starts_with(practice))
    }
}

/// The solution that was saved last in a folder that is in no workspace.
pub fn loose_file_saved_last(folder: &Path, extensions: &[&str]) -> Option<PathBuf> {
    let mut paths = files::list(folder).ok()?;
    paths.retain(|path| {
        extensions.contains(&files::extension(path).as_str())
            && !files::name(path).starts_with('.')
            && !Template::is_helper_file(path)
            && path.is_file()
    });
    paths.into_iter().max_by_key(|path| files::save_time(path))
}

fn list_by_problem(folder: &Path, extensions: &[&str]) -> Result<FilesByProblem> {
    let mut by_problem = FilesByProblem::new();
    for path in files::list(folder)? {
        if extensions.contains(&files::extension(&path).as_str()) {
            by_problem.entry(files::stem(&path).to_lowercase()).or_default().push(path);
        }
    }
    Ok(by_problem)
}

/// Sorts paths by when they were saved, and drops those that are not files.
fn newest_first(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| path.is_file());
    paths.sort_by_cached_key(|path| Reverse(files::save_time(path)));
    paths
}
