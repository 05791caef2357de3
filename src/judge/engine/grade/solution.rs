//! What is being judged.

use std::path::{Path, PathBuf};

use crate::engine::problem::Source;
use crate::support::error::shown;

#[derive(Clone, Debug)]
pub enum Solution {
    Source(Box<Source>),
    /// As typed, and the folder that it was typed in.
    Command(String, PathBuf),
}

impl Solution {
    pub fn file(path: &Path) -> Solution {
        Source::file(path).into()
    }

    pub fn source(&self) -> Option<&Source> {
        let Solution::Source(source) = self else { return None };
        Some(source)
    }

    /// The user's file that it is, or stands for.
    pub fn origin(&self) -> Option<&Path> {
        self.source().map(|source| &*source.origin)
    }

    pub fn label(&self) -> String {
        match self {
            Solution::Source(source) => shown(&source.origin),
            Solution::Command(line, _) => line.clone(),
        }
    }
}

impl From<Source> for Solution {
    fn from(source: Source) -> Solution {
        Solution::Source(Box::new(source))
    }
}
