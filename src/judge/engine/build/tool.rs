//! One of a problem's own programs, built.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::support::error::shown;
use crate::support::limits::Limits;
use crate::support::process::{Job, Program};

/// A checker, interactor, reference, generator or validator.
#[derive(Clone, Debug)]
pub struct Tool {
    pub role: &'static str,
    pub origin: PathBuf,
    pub program: Program,
    pub limits: Limits,
    /// As [`Built::fingerprint`](super::Built::fingerprint).
    pub fingerprint: Option<String>,
}

impl Tool {
    pub fn job<'a>(&'a self, arguments: &'a [OsString], folder: &'a Path) -> Job<'a> {
        Job { arguments, ..Job::new(&self.program, folder, self.limits) }
    }

    /// `the checker testdata/a/checker.cpp`.
    pub fn name(&self) -> String {
        format!("the {} {}", self.role, shown(&self.origin))
    }
}
