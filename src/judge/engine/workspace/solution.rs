//! Which solution is meant. Every command asks [`Solutions::meant`].

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{shipped, template, Workspace};
use crate::support::disk::files;
use crate::support::error::Result;

/// The solutions in `src/bin` and the attempts in `practice/`, listed once.
pub struct Solutions {
    workspace: Workspace,
    own: ByProblem,
    attempts: ByProblem,
}

/// By the problem's name in lower case.
type ByProblem = HashMap<String, Vec<PathBuf>>;

/// Where a command looks.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Only in `src/bin`.
    Own,
    WithAttempts,
}

impl Solutions {
    /// `extensions` are those of the known languages.
    pub fn list(workspace: &Workspace, extensions: &[&str]) -> Result<Solutions> {
        let list = |folder: PathBuf| -> Result<ByProblem> {
            let mut by_problem = ByProblem::new();
            for path in files::list(&folder)? {
                if extensions.contains(&&*files::extension(&path)) {
                    by_problem.entry(files::stem(&path).to_lowercase()).or_default().push(path);
                }
            }
            Ok(by_problem)
        };
        let (own, attempts) =
            (list(workspace.solutions_folder())?, list(workspace.practice_folder())?);
        Ok(Solutions { workspace: workspace.clone(), own, attempts })
    }

    /// The file that was saved last. An attempt counts once it has been edited, and then also
    /// wins over a file that the user has not written.
    pub fn meant(&self, problem: &str, scope: Scope) -> Option<PathBuf> {
        let mut candidates = self.attempts(problem);
        candidates.retain(|attempt| scope == Scope::WithAttempts && !self.is_blank(attempt));
        let has_attempt = !candidates.is_empty();
        let own = self.own(problem).into_iter();
        candidates.extend(own.filter(|path| !has_attempt || self.is_users_work(path)));
        newest_first(candidates).into_iter().next()
    }

    /// The solution that the user saved last, with its problem. An untouched template counts only
    /// if nothing has been written yet.
    pub fn saved_last(&self, problems: &[String], scope: Scope) -> Option<(String, PathBuf)> {
        let saved = problems.iter().filter_map(|problem| {
            let path = self.meant(problem, scope).filter(|path| !shipped::is_as_shipped(path))?;
            Some((!self.is_blank(&path), files::modified(&path), problem, path))
        });
        saved.max().map(|(.., problem, path)| (problem.clone(), path))
    }

    /// The problem's own solution, if it can give the answers by which `under_test` is judged.
    /// For an attempt only a shipped one can: the user's earlier code may be just as wrong.
    pub fn trusted(&self, problem: &str, under_test: Option<&Path>) -> Option<PathBuf> {
        let practice = self.workspace.practice_folder().canonicalize().ok();
        let real = under_test.and_then(|path| path.canonicalize().ok());
        if real.zip(practice).is_some_and(|(path, practice)| path.starts_with(practice)) {
            self.own(problem).into_iter().find(|path| shipped::is_as_shipped(path))
        } else {
            self.meant(problem, Scope::Own).filter(|path| !self.is_blank(path))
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

    /// That of the attempt which was saved last.
    pub fn practice_language(&self) -> Option<String> {
        let attempts = newest_first(self.attempts.values().flatten().cloned().collect());
        attempts.first().map(|path| files::extension(path))
    }

    pub fn is_blank(&self, path: &Path) -> bool {
        template::is_blank(&self.workspace, path).unwrap_or(false)
    }

    fn is_users_work(&self, path: &Path) -> bool {
        !self.is_blank(path) && !shipped::is_as_shipped(path)
    }
}

fn newest_first(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.retain(|path| path.is_file());
    paths.sort_by_cached_key(|path| Reverse(files::modified(path)));
    paths
}
