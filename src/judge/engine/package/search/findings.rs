//! What a search has found, which of that is worth importing, and what it is called.

use std::path::{Path, PathBuf};

use crate::engine::package::folder_names::{is_part, lies_among_samples, plain_name};
use crate::support::error::Error;

/// Each path may lead into a zip.
#[derive(Default)]
pub struct Findings {
    pub problems: Vec<FoundProblem>,
    /// The folders that have cases, but seem to be no problem of the contest.
    pub passed_over: Vec<PathBuf>,
    /// One for each zip that could not be searched.
    pub errors: Vec<Error>,
}

pub struct FoundProblem {
    pub path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It has the format of some contest.
    Package,
    Cases,
    Samples,
}

impl Findings {
    pub(super) fn add(&mut self, path: PathBuf, kind: Kind) {
        self.problems.push(FoundProblem { path, kind });
    }

    /// Passes over what is likely to be a copy of samples, or the tests of some script. Samples count
    /// only if there is nothing else. Where there are packages, cases count only beside one.
    pub(super) fn pass_over_strays(&mut self, top: &Path) {
        let mut package_folders = Vec::new();
        for problem in &mut self.problems {
            let inner_path = problem.path.strip_prefix(top).unwrap_or(Path::new(""));
            if problem.kind == Kind::Package {
                package_folders.push(problem.folder_above());
            } else if lies_among_samples(inner_path) {
                problem.kind = Kind::Samples;
            }
        }
        let has_only_samples = self.problems.iter().all(|problem| problem.kind == Kind::Samples);
        for problem in std::mem::take(&mut self.problems) {
            let is_wanted = match problem.kind {
                Kind::Package => true,
                Kind::Cases => {
                    package_folders.is_empty() || package_folders.contains(&problem.folder_above())
                }
                Kind::Samples => has_only_samples,
            };
            if is_wanted {
                self.problems.push(problem);
            } else {
                self.passed_over.push(problem.path);
            }
        }
    }
}

impl FoundProblem {
    /// The problem's name, and then those of the folders above it: `a`, `2024`, … for
    /// `2024/a/tests.zip`.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        if self.kind == Kind::Package {
            names.push(plain_name(&self.path));
        }
        names.extend(self.path.ancestors().filter(|path| !is_part(path)).map(plain_name));
        names.dedup();
        names
    }

    /// The folder that holds the problem: `2024` for `2024/a/tests.zip`, and for `2024/a.zip/a`.
    fn folder_above(&self) -> PathBuf {
        let own_folder = self.path.ancestors().find(|path| !is_part(path)).unwrap_or(&self.path);
        own_folder.with_file_name("")
    }
}
