//! From a case to its input and its answer, as files. What the problem does not store is made once
//! by a generator or by the reference, and is kept in the [`CaseCache`].

mod cache;
mod generator;
mod provenance;
mod provider;
mod validation;

use std::path::{Path, PathBuf};

pub use cache::CaseCache;
pub use generator::generate;
pub use provider::{CaseFileProvider, ReferenceRunner};
pub use validation::{BuiltValidator, Validators};

use crate::support::process::Run;

#[derive(Clone, Debug)]
pub struct CaseFiles {
    pub input: PathBuf,
    pub answer: Answer,
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// The problem has the answer as a file.
    Stored(PathBuf),
    FromReference(PathBuf),
    /// The reference failed. Holds its run.
    Failed(Box<Run>),
    /// The reference ran out of time on one of the user's own cases, in this run or an earlier one.
    ReferenceTooSlow,
    /// No answer is stored, and there is no reference to ask.
    None,
}

impl Answer {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Answer::Stored(path) | Answer::FromReference(path) => Some(path),
            Answer::Failed(_) | Answer::ReferenceTooSlow | Answer::None => None,
        }
    }
}
