//! Practice: a learner solves a problem from a blank file, without seeing its solution.
//!
//! The learner's file is called an attempt, and lies in the workspace's `practice/` folder.
//! [`attempt`] creates those, and [`overview`] chooses the next problem. [`History`] records the
//! progress, and [`coach`] decides what to show when an attempt fails.

mod attempt;
pub mod coach;
mod comments;
mod history;
mod overview;
pub mod pasted;
pub mod reading;
mod shipped_time;

pub use history::{History, HistoryEvent, Standing, UnlessRepeated};
pub use overview::{next_to_try, ProblemStanding};
pub use shipped_time::{time_shipped_solution, ShippedTime};

use crate::engine::workspace::{track, Solutions, Workspace};
use crate::support::error::Result;

pub struct Practice<'a> {
    pub workspace: &'a Workspace,
    /// The problems of a running contest. They are never offered, since that would tell their stage.
    sealed: Vec<String>,
}

impl<'a> Practice<'a> {
    pub fn new(solutions: &'a Solutions) -> Practice<'a> {
        let problems =
            solutions.running_sitting().into_iter().flat_map(|sitting| &sitting.contest.problems);
        Practice {
            workspace: solutions.workspace(),
            sealed: problems.map(|problem| problem.name.clone()).collect(),
        }
    }

    pub fn history(&self) -> History {
        History::of(self.workspace)
    }

    pub fn is_sealed(&self, problem: &str) -> bool {
        self.sealed.iter().any(|name| name == problem)
    }

    /// Even a gap in the list of stages would tell the stage of a sealed problem.
    pub fn may_show_stages(&self) -> bool {
        !self.sealed.iter().any(|name| track::has(name))
    }

    /// The index of the next hint that the learner has not seen, which is then recorded as seen.
    /// It is `None` if all `count` hints have been given.
    pub fn take_hint(&self, problem: &str, count: usize) -> Result<Option<usize>> {
        let given = self.history().standing(problem)?.hints;
        if given >= count {
            return Ok(None);
        }
        self.history().record(problem, HistoryEvent::Hint)?;
        Ok(Some(given))
    }
}
