//! Gives each case's input and answer as files, ready for grading.
//!
//! Most cases are stored in the problem's folder. An input that is not stored is made by a
//! generator. An answer that is not stored is printed by the reference, which is a solution that
//! the problem trusts. A stored file that is compressed is decompressed. Such files are made once,
//! and are then kept in the [`CaseCache`].

mod cache;
mod framed;
mod generator;
mod provenance;
mod provider;
mod shaped;
mod thread_crash;
mod validation;
mod written_files;

use std::fs::File;
use std::path::{Path, PathBuf};

pub use cache::CaseCache;
pub use generator::{check_printed_text, generate};
pub use provider::{CaseFileProvider, ReferenceRunner};
pub use shaped::{check_generates, misfit, no_input, read_whole};
pub use thread_crash::{fail_if_thread_crashed, has_crashed_thread, reports_crashed_thread};
pub use validation::{BuiltValidator, Validators};
pub use written_files::group_by_run;

use crate::support::disk::text;
use crate::support::error::Result;
use crate::support::process::{Run, Worker};

#[derive(Clone, Debug)]
pub struct CaseFiles {
    pub input: PathBuf,
    pub answer: Answer,
}

/// A case's expected output, or the reason why the case has none.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The problem has the answer as a file.
    Stored(PathBuf),
    /// The reference printed the answer into this file.
    FromReference(PathBuf),
    /// The reference failed in this run.
    Failed(Box<Run>),
    /// The reference ran out of time on a case that the user added, now or in an earlier command.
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

/// Opens an input for a program to read. Text is cleaned of CRs and a byte order mark, so the path
/// that is returned may be that of a copy.
pub fn open_input(worker: &Worker, input: &Path, may_be_binary: bool) -> Result<(File, PathBuf)> {
    let scratch = worker.file("clean.in");
    if may_be_binary {
        text::open_text_or_binary(input, &scratch)
    } else {
        text::open_input(input, &scratch)
    }
}
