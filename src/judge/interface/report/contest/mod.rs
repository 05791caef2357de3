//! The terminal reports of a contest.

mod csv;
pub(super) mod group;
mod list;
pub(super) mod sitting;
pub(super) mod standings;
pub(super) mod summary;

use std::path::Path;
use std::time::{Duration, SystemTime};

pub use group::{MarkedBatch, Occasion};

use super::{error_message, page, Console};
use crate::engine::contest::{Contest, ContestProblem, Sitting};
use crate::engine::workspace::scaffold::Changes;
use crate::features::contest::group::marking::Mark;
use crate::features::contest::group::{Batch, Entry};
use crate::features::contest::submission::{Claim, Judgement};
use crate::features::contest::{Summary, Table};
use crate::support::error::Error;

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
        occasion: Occasion,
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

pub fn report(console: &Console, event: ContestEvent) {
    console.clear_status();
    match event {
        ContestEvent::Listed(listings) => list::print(console, listings),
        ContestEvent::Preparing { label, index, total } => {
            console.status(|| sitting::preparing(label, index, total));
        }
        ContestEvent::Unfit { problem, error } => {
            console.error(&sitting::unfit(problem, error));
        }
        ContestEvent::Started { sitting, now, was_running, changes } => {
            sitting::started(console, sitting, now, was_running, changes)
        }
        ContestEvent::Judging { sitting, claim, file } => {
            sitting::judging(console, sitting, claim, file)
        }
        ContestEvent::Judged { sitting, claim, judgement, now } => {
            sitting::judged(console, sitting, claim, judgement, now)
        }
        ContestEvent::Standings { table, style } => {
            warn_of_left_out(console, &table.left_out);
            match style {
                TableStyle::Csv => console.pass_to_stdout(csv::text(table).as_bytes()),
                TableStyle::Html => {
                    console.pass_to_stdout(page::standings::file(table).as_str().as_bytes())
                }
                TableStyle::NearYou | TableStyle::AllRows => {
                    standings::print(console, table, style)
                }
            }
        }
        ContestEvent::Summary(summary) => {
            warn_of_left_out(console, &summary.table.left_out);
            summary::print(console, summary);
        }
        ContestEvent::LeftOut(errors) => warn_of_left_out(console, errors),
        ContestEvent::Marking { done, total } => {
            if done < total {
                console.status(|| format!("judging submission {} of {total}", done + 1));
            }
        }
        ContestEvent::Marked { batch, entry, mark, occasion } => {
            group::marked(console, batch, entry, mark, occasion)
        }
        ContestEvent::MarkedAll(marked) => group::summary(console, marked),
    }
}

fn warn_of_left_out(console: &Console, errors: &[Error]) {
    for error in errors {
        console.warn(&error_message(error));
    }
}

/// A time on a contest's clock: `1:05:09`.
pub(super) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Rounded down, as standings give a time.
pub(super) fn whole_minutes(time: Duration) -> usize {
    (time.as_secs() / 60) as usize
}
