//! The solution that is being judged, before and after it is built.

use std::path::{Path, PathBuf};

use crate::engine::problem::{Part, Source};
use crate::support::error::shown;
use crate::support::limits::Limits;
use crate::support::process::Program;

#[derive(Clone, Debug)]
pub enum Solution {
    Source(Box<Source>),
    /// A program that is ready to run.
    Command {
        /// The command as the user typed it.
        line: String,
        /// The folder that the command was typed in.
        folder: PathBuf,
    },
}

/// A solution that is ready to run.
#[derive(Clone)]
pub struct BuiltSolution {
    pub program: Program,
    pub limits: Limits,
    /// The files that the solution finds in the folder where it runs.
    pub runtime_files: Vec<Part>,
}

impl Solution {
    pub fn file(path: &Path) -> Solution {
        Solution::from(Source::file(path))
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Solution::Source(source) => Some(source),
            Solution::Command { .. } => None,
        }
    }

    /// The user's source file. For a bundle, this is the file that it was made from.
    pub fn origin(&self) -> Option<&Path> {
        self.source().map(|source| source.origin.as_path())
    }

    /// What a report calls the solution.
    pub fn label(&self) -> String {
        match self {
            Solution::Source(source) => shown(&source.origin),
            Solution::Command { line, .. } => line.clone(),
        }
    }
}

impl From<Source> for Solution {
    fn from(source: Source) -> Solution {
        Solution::Source(Box::new(source))
    }
}
