//! The arguments that several commands share.

use std::path::{Path, PathBuf};

use crate::engine::grade::{PlanOptions, Solution};
use crate::engine::package::Settings;

/// The problems, solutions and cases that the command line names. Every path is absolute.
#[derive(Default)]
pub struct Target {
    /// The names of problems, as they were typed.
    pub problems: Vec<String>,
    pub solutions: Vec<Solution>,
    /// The folder of cases, or the package.
    pub data: Option<PathBuf>,
    /// The options that override the problem's own settings.
    pub settings: Settings,
}

impl Target {
    /// Whether the command line names nothing. Some commands take that to mean every problem.
    pub fn is_empty(&self) -> bool {
        self.problems.is_empty() && self.solutions.is_empty() && self.data.is_none()
    }

    /// Whether the options ask for other cases, limits or checks than the problem's own.
    pub fn changes_rules(&self) -> bool {
        self.data.is_some() || self.settings != Settings::default()
    }

    pub(super) fn first_source_file(&self) -> Option<&Path> {
        self.solutions.first()?.origin()
    }
}

/// The options that control building and running, which several commands share.
pub struct RunOptions {
    pub jobs: usize,
    pub rebuild: bool,
    pub plan: PlanOptions,
}

impl Default for RunOptions {
    fn default() -> RunOptions {
        RunOptions { jobs: 1, rebuild: false, plan: PlanOptions::default() }
    }
}
