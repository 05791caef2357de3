//! Chooses the solution that a command works on, when the user names only a problem.
//!
//! A problem may have several files: solutions in `src/bin` in different languages, and attempts in
//! `practice/`, and files in the contest that the user sat last. Every command chooses among them
//! with [`Solutions::meant`], so they all agree.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::template::{self, Template};
use super::{shipped, Workspace};
use crate::engine::contest::{ContestProblem, Sitting};
use crate::support::disk::files;
use crate::support::error::Result;

/// The solutions in `src/bin`, the attempts in `practice/` and the latest contest's files, listed
/// once.
pub struct Solutions {
    workspace: Workspace,
    own: FilesByProblem,
    attempts: FilesByProblem,
    latest_sitting: Option<Sitting>,
    /// The files of that sitting. The key is a problem's letter.
    contest_files: FilesByProblem,
    /// The clock is read once, so a contest cannot end in the middle of a command.
    now: SystemTime,
}

/// The key is the problem's name in lower case.
type FilesByProblem = HashMap<String, Vec<PathBuf>>;

/// Where a command looks for a solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Only in `src/bin`.
    Own,
    /// In `practice/` and in the latest contest too.
    WithAttempts,
}

pub struct SavedSolution {
    pub problem: String,
    pub path: PathBuf,
}

impl Solutions {
    /// `extensions` are those of the known languages.
    pub fn list(workspace: &Workspace, extensions: &[&str]) -> Result<Solutions> {
        let latest_sitting = Sitting::latest(&workspace.root)?;
        let contest_files = match &latest_sitting {
            Some(sitting) => list_by_problem(&sitting.folder(), extensions)?,
            None => FilesByProblem::new(),
        };
        Ok(Solutions {
            workspace: workspace.clone(),
            own: list_by_problem(&workspace.solutions_folder(), extensions)?,
            attempts: list_by_problem(&workspace.practice_folder(), extensions)?,
            latest_sitting,
            contest_files,
            now: SystemTime::now(),
        })
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// When the files were listed.
    pub fn now(&self) -> SystemTime {
        self.now
    }

    /// The contest that the user started last, whether or not it is over.
    pub fn latest_sitting(&self) -> Option<&Sitting> {
        self.latest_sitting.as_ref()
    }

    pub fn running_sitting(&self) -> Option<&Sitting> {
        self.latest_sitting().filter(|sitting| sitting.is_running(self.now))
    }

    /// The latest contest and its entry for a problem, if it has that problem.
    pub fn place_in_latest_contest(&self, problem: &str) -> Option<(&Sitting, &ContestProblem)> {
        let sitting = self.latest_sitting()?;
        Some((sitting, sitting.contest.problem_named(problem)?))
    }

    /// Whether the problem is in a contest whose clock runs.
    pub fn is_sealed(&self, problem: &str) -> bool {
        self.running_sitting()
            .is_some_and(|sitting| sitting.contest.problem_named(problem).is_some())
    }

    /// The workspace's problems, and those that the running contest borrows.
    pub fn names_with_running_contest(&self) -> Result<Vec<String>> {
        let mut names = self.workspace.problem_names()?;
        if let Some(sitting) = self.running_sitting() {
            let in_contest = sitting.contest.problems.iter().map(|problem| problem.name.clone());
            names.extend(in_contest.filter(|name| self.workspace.borrows(name)));
        }
        Ok(names)
    }

    /// The workspace's problems, and the borrowed ones that have an attempt or are in the latest
    /// contest.
    pub fn names_with_borrowed(&self) -> Result<Vec<String>> {
        let mut names = self.workspace.problem_names()?;
        let mut others = Vec::new();
        for attempt in files::list(&self.workspace.practice_folder())? {
            others.push(files::stem(&attempt));
        }
        if let Some(sitting) = &self.latest_sitting {
            others.extend(sitting.contest.problems.iter().map(|problem| problem.name.clone()));
        }
        for name in others {
            if self.workspace.borrows(&name) && !names.contains(&name) {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// The file that the user most likely means for a problem, which is the one that was saved
    /// last.
    ///
    /// An attempt that is still just its template is ignored. Once an attempt has been edited, the
    /// templates and the shipped solutions in `src/bin` are ignored instead, even if they are
    /// newer. While a contest runs, only its own files count for its problems.
    pub fn meant(&self, problem: &str, scope: Scope) -> Option<PathBuf> {
        if !self.is_sealed(problem) {
            return self.meant_outside_contest(problem, scope);
        }
        let files = self.contest_files(problem);
        files.iter().find(|path| !self.is_blank(path)).or(files.first()).cloned()
    }

    fn meant_outside_contest(&self, problem: &str, scope: Scope) -> Option<PathBuf> {
        let mut own = self.own(problem);
        let mut attempts = match scope {
            Scope::Own => Vec::new(),
            Scope::WithAttempts => [self.attempts(problem), self.contest_files(problem)].concat(),
        };
        attempts.retain(|attempt| !self.is_blank(attempt));
        if !attempts.is_empty() {
            own.retain(|path| self.is_users_work(path));
        }
        let newest = newest_first([attempts, own].concat()).into_iter().next();
        match scope {
            Scope::Own => newest,
            Scope::WithAttempts => {
                newest.or_else(|| self.contest_files(problem).into_iter().next())
            }
        }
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
    /// may be wrong too. For a problem of the latest contest, a shipped solution comes first.
    pub fn trusted(&self, problem: &str, under_test: Option<&Path>) -> Result<Option<PathBuf>> {
        if self.workspace.borrows(problem) {
            let home = self.workspace.workspace_holding(problem)?;
            return Ok(Some(home.solutions_folder().join(format!("{problem}.rs"))));
        }
        let shipped = || self.own(problem).into_iter().find(|path| shipped::is_as_shipped(path));
        if under_test.is_some_and(|path| self.is_attempt(path)) {
            return Ok(shipped());
        }
        let own =
            self.meant_outside_contest(problem, Scope::Own).filter(|path| !self.is_blank(path));
        if self.contest_files(problem).is_empty() {
            Ok(own)
        } else {
            Ok(shipped().or(own))
        }
    }

    /// The files `src/bin/PROBLEM.*`, the newest first.
    pub fn own(&self, problem: &str) -> Vec<PathBuf> {
        newest_first(self.own.get(&problem.to_lowercase()).cloned().unwrap_or_default())
    }

    /// The files `practice/PROBLEM.*`, the newest first.
    pub fn attempts(&self, problem: &str) -> Vec<PathBuf> {
        newest_first(self.attempts.get(&problem.to_lowercase()).cloned().unwrap_or_default())
    }

    /// The problem's files in the latest contest, the newest first.
    pub fn contest_files(&self, problem: &str) -> Vec<PathBuf> {
        let Some((_, problem)) = self.place_in_latest_contest(problem) else { return Vec::new() };
        newest_first(self.contest_files.get(&problem.letter()).cloned().unwrap_or_default())
    }

    /// The extension of the attempt that was saved last.
    pub fn practice_language(&self) -> Option<String> {
        extension_of_newest(&self.attempts)
    }

    /// The extension of the file of the latest contest that was saved last.
    pub fn contest_language(&self) -> Option<String> {
        extension_of_newest(&self.contest_files)
    }

    /// Whether a solution is still just its template.
    pub fn is_blank(&self, path: &Path) -> bool {
        template::is_blank(&self.workspace, path).unwrap_or(false)
    }

    /// Whether a solution is neither a template nor a shipped solution.
    pub fn is_users_work(&self, path: &Path) -> bool {
        !self.is_blank(path) && !shipped::is_as_shipped(path)
    }

    /// Whether a solution is in `practice/`.
    pub fn is_attempt(&self, path: &Path) -> bool {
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

fn extension_of_newest(by_problem: &FilesByProblem) -> Option<String> {
    let paths = newest_first(by_problem.values().flatten().cloned().collect());
    paths.first().map(|path| files::extension(path))
}

/// Sorts paths by when they were saved, and drops those that are not files.
fn newest_first(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| path.is_file());
    paths.sort_by_cached_key(|path| Reverse(files::save_time(path)));
    paths
}
