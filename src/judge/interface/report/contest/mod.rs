//! The events of a contest, and the wording that the reporters share.

pub(super) mod group;
pub(super) mod sitting;
pub(super) mod standings;
pub(super) mod summary;

use std::path::Path;
use std::time::{Duration, SystemTime};

pub use group::{BatchKind, MarkedBatch};

use crate::engine::contest::{Contest, ContestProblem, Sitting, MINUTE};
use crate::engine::workspace::scaffold::Changes;
use crate::features::contest::group::marking::Mark;
use crate::features::contest::group::{Batch, Entry};
use crate::features::contest::submission::{Claim, Judgement};
use crate::features::contest::{Summary, Table};
use crate::support::error::Error;
use crate::support::words::points;

pub enum ContestEvent<'a> {
    Listed(&'a [ContestListing]),
    /// A problem is being built and generated, before the clock starts. `index` is from 0.
    Preparing {
        label: &'a str,
        index: usize,
        total: usize,
    },
    /// A problem cannot be judged.
    Unfit {
        problem: &'a ContestProblem,
        error: &'a Error,
    },
    Started {
        sitting: &'a Sitting,
        now: SystemTime,
        was_running: bool,
        changes: &'a Changes,
    },
    /// A submission is recorded, and is about to be judged. It has no `file` if it was abandoned.
    Judging {
        sitting: &'a Sitting,
        claim: &'a Claim,
        file: Option<&'a Path>,
    },
    Judged {
        sitting: &'a Sitting,
        claim: &'a Claim,
        judgement: &'a Judgement,
        now: SystemTime,
    },
    Standings {
        table: &'a Table,
        style: TableStyle,
    },
    Summary(&'a Summary),
    /// Why some of the members' files are no submissions.
    LeftOut(&'a [Error]),
    /// So many submissions of a batch have been judged.
    Marking {
        done: usize,
        total: usize,
    },
    Marked {
        batch: &'a Batch,
        entry: &'a Entry,
        mark: &'a Mark,
        kind: BatchKind,
    },
    MarkedAll(&'a MarkedBatch<'a>),
}

pub struct ContestListing {
    pub contest: Contest,
    /// The name under which the user has sat it, if they have.
    pub sat_as: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TableStyle {
    /// The top, and the rows around the user's.
    NearYou,
    AllRows,
    Csv,
    /// One file that needs nothing else.
    Html,
}

/// A time on a contest's clock: `1:05:09`.
pub(super) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// A length of time: `90 min`.
pub(super) fn minutes(time: Duration) -> String {
    format!("{} min", points(time.as_secs_f64() / MINUTE.as_secs_f64()))
}

/// Rounded down, as standings give a time.
pub(super) fn whole_minutes(time: Duration) -> usize {
    (time.as_secs() / 60) as usize
}
