//! The [`Reporter`] trait, and the [`Event`]s that commands send to it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{ContestEvent, FollowUp, ProbeReport, StressFailure};
use crate::engine::grade::{CaseResult, Outcome, Plan, Progress, Solution};
use crate::engine::package::Statement;
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::Changes;
use crate::engine::workspace::track::{Lesson, TrackStage};
use crate::features::bench::BenchResult;
use crate::features::import::{CompanionProblem, Imported, ImportedPackage};
use crate::features::practice::coach::{Advice, Review};
use crate::features::practice::reading::SolutionToRead;
use crate::features::practice::{ProblemStanding, ShippedTime, Standing};
use crate::features::probe::ProbeProgress;
use crate::features::stress::{SearchProgress, SearchStats, StressTester};
use crate::features::verify::Verification;
use crate::support::disk::zips::UnpackProgress;
use crate::support::error::{Error, Result};
use crate::support::limits::Limits;
use crate::support::locale::Locale;

pub trait Reporter: Sync {
    fn report(&self, event: Event);

    /// Fails if the report could not be written.
    fn finish(&self) -> Result<()> {
        Ok(())
    }
}

impl dyn Reporter + '_ {
    pub fn note(&self, text: &str) {
        self.report(Event::Note(text));
    }

    pub fn warn(&self, text: &str) {
        self.report(Event::Warning(text));
    }

    pub fn error(&self, error: &Error) {
        self.report(Event::Error(error));
    }
}

pub enum Event<'a> {
    /// The workspace's settings have been read. Until then, a report is in English.
    LocaleKnown(Locale),
    Note(&'a str),
    Warning(&'a str),
    /// An error after which the command goes on.
    Error(&'a Error),
    Progress(Progress<'a>),
    Unpacking(UnpackProgress<'a>),
    /// Bytes to write to stdout as they are, such as a solution's output or a bundled source file.
    Stdout(&'a [u8]),
    Stderr(&'a [u8]),
    /// `--watch` begins another round.
    NewRound,
    /// The command, or one round of `--watch`, is over. It holds the error if there was one.
    Ended(Option<&'a Error>),

    /// A solution is about to be judged, under these limits.
    Judging {
        plan: &'a Plan<'a>,
        solution: &'a Solution,
        limits: Limits,
    },
    /// One case has its verdict.
    Graded(&'a CaseResult),
    /// A solution has been judged on all the cases that will be run.
    Judged {
        outcome: &'a Outcome,
        follow_up: &'a FollowUp,
    },
    /// Several problems have been judged. `untouched` is the number that were skipped because their
    /// solution is still a blank template.
    Summary {
        rows: &'a [SummaryRow],
        untouched: usize,
    },
    /// `dojang run` has finished its run.
    Ran(&'a CaseResult),

    /// The result of `dojang list`.
    Listed(&'a [Listing]),
    /// A problem's statement.
    Shown(&'a ShownProblem<'a>),
    /// The lesson of a stage. `problem` is the one that it was asked for by.
    Taught {
        problem: &'a str,
        stage: &'a TrackStage,
        lesson: &'a Lesson,
    },
    /// The learner has opened a hint.
    HintOpened {
        title: &'a str,
        markdown: &'a str,
    },
    /// A command has created files, or has kept files that already existed.
    Changed(&'a Changes),
    PackageImported(&'a ImportedPackage),
    /// A problem has arrived from the browser.
    Received {
        problem: &'a CompanionProblem,
        imported: &'a Imported,
    },

    /// `dojang stress` is about to start its search.
    Stressing {
        solution: &'a Solution,
        tester: &'a StressTester<'a>,
        seed: u64,
    },
    StressProgress(SearchProgress<'a>),
    /// The search is over.
    Stressed {
        stats: &'a SearchStats,
        seed: u64,
        failure: Option<&'a StressFailure>,
    },
    /// `dojang probe` is about to run a solution, under these limits.
    Probing {
        plan: &'a Plan<'a>,
        solution: &'a Solution,
        limits: Limits,
    },
    ProbeProgress(ProbeProgress<'a>),
    Probed(&'a ProbeReport<'a>),
    /// `dojang verify` has checked one problem. `plan` is `None` if the problem could not be
    /// loaded.
    Verified {
        verification: &'a Verification,
        plan: Option<&'a Plan<'a>>,
    },
    /// `dojang bench` is about to time a solution. Round 0 is the warm-up.
    BenchTurn {
        round: usize,
        solution: &'a Solution,
    },
    Benched {
        plan: &'a Plan<'a>,
        results: &'a [BenchResult],
    },

    Contest(ContestEvent<'a>),

    /// The learner's progress on each problem, and perhaps on each stage.
    Overview {
        problems: &'a [ProblemStanding],
        shows_stages: bool,
    },
    /// Sent instead of `Judged` when a learner's attempt has failed.
    Reviewed {
        outcome: &'a Outcome,
        review: &'a Review,
        follow_up: &'a FollowUp,
    },
    /// A learner's attempt has been accepted. `cpu` is the time of its slowest case.
    Solved {
        standing: &'a Standing,
        cpu: Duration,
        shipped: Option<&'a ShippedTime>,
        remarks: &'a [Advice],
    },
}

pub struct ShownProblem<'a> {
    pub problem: &'a Problem,
    pub solution: Option<&'a Path>,
    pub statement: &'a Statement,
    /// The languages that get another time limit, each with its factor.
    pub time_factors: Vec<(String, f64)>,
    pub with_editorial: bool,
    /// It ends the editorial.
    pub solution_to_read: Option<SolutionToRead>,
}

/// How one of several problems went.
pub struct SummaryRow {
    pub problem: String,
    pub solution: String,
    pub status: Status,
}

/// One of the workspace's problems.
pub struct Listing {
    pub name: String,
    pub problem: Result<Problem>,
    pub solution: Option<PathBuf>,
}
