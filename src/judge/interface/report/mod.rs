//! What happens, as terminal text or as JSON. Nothing below this folder prints.
//!
//! A command sends [`Event`]s to a [`Reporter`], and never asks which kind that is. The reporter
//! reads no file, and it alone decides how much to show.

mod bench;
mod console;
mod document;
mod excerpt;
mod failure;
mod import;
mod json;
mod line;
mod practice;
mod problems;
mod stress;
pub mod submit;
mod terminal;
mod test;
mod units;
mod verify;
mod visible;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use console::{ColorChoice, Console, Destination};
pub use document::JsonReporter;
pub use terminal::Terminal;

use crate::engine::grade::{CaseResult, Outcome, Progress};
use crate::engine::package::Statement;
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::new_case::SavedCase;
use crate::engine::workspace::scaffold::Changes;
use crate::features::bench::Entrant;
use crate::features::import::{CompanionProblem, Imported, ImportedPackage};
use crate::features::practice::coach::Review;
use crate::features::practice::Standing;
use crate::features::stress::{Findings, Stage, Trial};
use crate::features::verify::Verification;
use crate::support::error::{shown, Error, Result};
use crate::support::formats::shell::quote;
use crate::support::limits::Limits;

pub trait Reporter: Sync {
    fn report(&self, event: Event);

    /// Fails if the report could not be written.
    fn finish(&self) -> Result<()>;
}

pub enum Event<'a> {
    Note(&'a str),
    Warning(&'a str),
    /// The command goes on after this.
    Error(&'a str),
    Progress(Progress<'a>),
    /// Bytes that are not the judge's own, for stdout and for stderr.
    Stdout(&'a [u8]),
    Stderr(&'a [u8]),
    /// `--watch` begins another round.
    NewRound,
    /// The command, or one round of it, is over. If it could not do its work, this is why.
    Ended(Option<&'a str>),

    Judging {
        problem: &'a Problem,
        solution: &'a str,
        limits: Limits,
        /// Whether every case's texts are wanted.
        is_verbose: bool,
    },
    Graded(&'a CaseResult),
    Judged(&'a Outcome, &'a Commands),
    /// After several problems.
    Summary(&'a [(String, Status)]),
    Ran(&'a CaseResult),

    /// Each problem's name, with the problem and its solution.
    Listed(&'a [(String, Listing)]),
    Shown {
        problem: &'a Problem,
        solution: Option<&'a Path>,
        statement: &'a Statement,
        with_editorial: bool,
    },
    Section {
        title: &'a str,
        markdown: &'a str,
    },
    Changed(&'a Changes),
    Adopted(&'a ImportedPackage),
    Imported(&'a CompanionProblem, &'a Imported),

    Stressing {
        solution: &'a str,
        trial: &'a Trial<'a>,
        seed: u64,
    },
    StressStage(Stage<'a>),
    Stressed {
        findings: &'a Findings,
        seed: u64,
        saved: Option<Saved<'a>>,
    },
    /// The problem is missing if it could not be read.
    Verified(&'a Verification, Option<&'a Problem>),
    BenchRound {
        round: usize,
        solution: &'a str,
    },
    Benched(&'a Problem, &'a [Entrant]),

    Standings(&'a [(String, Standing)]),
    /// In place of `Judged`, for an attempt that has failed.
    Reviewed(&'a Outcome, &'a Review, &'a Commands),
    /// The times are those of the slowest case. The shipped solution's comes with its extension.
    Solved {
        standing: &'a Standing,
        yours: Duration,
        shipped: Option<(String, Duration)>,
    },
}

/// The starts of the commands that a report suggests, quoted for a shell.
#[derive(Default)]
pub struct Commands {
    pub test: String,
    /// Empty if no case can be added.
    pub add: String,
}

impl Commands {
    fn repeat(&self, case: &str) -> String {
        format!(
            "{} --case{}{}",
            self.test,
            if case.starts_with('-') { "=" } else { " " },
            quote(case)
        )
    }

    fn save(&self, files: &[PathBuf; 2]) -> Option<String> {
        let [input, answer] = [&files[0], &files[1]].map(|path| quote(&shown(path)));
        (!self.add.is_empty()).then(|| format!("{} --input {input} --answer {answer}", self.add))
    }
}

/// What `stress` has saved: its input, and perhaps the one test of that which fails.
#[derive(Clone, Copy)]
pub struct Saved<'a> {
    pub case: &'a SavedCase,
    pub lone: Option<&'a SavedCase>,
    pub commands: &'a Commands,
}

pub type Listing = std::result::Result<(Problem, Option<PathBuf>), Error>;

impl dyn Reporter + '_ {
    pub fn note(&self, text: &str) {
        self.report(Event::Note(text));
    }

    pub fn warn(&self, text: &str) {
        self.report(Event::Warning(text));
    }

    pub fn error(&self, text: &str) {
        self.report(Event::Error(text));
    }
}
