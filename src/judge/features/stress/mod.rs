//! Finds an input on which a solution fails, and then a small one.
//!
//! Which seed and size each try gets depends only on its number, and results are taken in that
//! order. So the outcome does not depend on how many workers there are, or on which is faster.

mod save;
mod schedule;
mod shrink;
mod trial;

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

pub use save::save;
pub use schedule::Draw;
pub use trial::{Failure, Trial, Tried};

use crate::support::error::{fault, Error, Result};
use crate::support::process::{in_order, Worker};
use trial::Rank;

pub struct Plan {
    pub seed: u64,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    pub max_size: u32,
}

/// How far the search has come.
#[derive(Clone, Default)]
pub struct Tally {
    /// Inputs that the solution was run on.
    pub tried: usize,
    /// Those whose output was looked at.
    pub checked: usize,
    pub largest_size: u32,
    /// The smallest size at which the reference was too slow.
    pub too_slow_at: Option<u32>,
    pub inputs_vary: bool,
    pub elapsed: Duration,
}

pub enum Stage<'a> {
    Searching(&'a Tally),
    Shrinking(&'a Failure),
}

pub struct Stress<'a> {
    pub trial: Trial<'a>,
    pub plan: Plan,
    pub on_progress: &'a (dyn Fn(Stage) + Sync),
}

pub struct Findings {
    pub tally: Tally,
    /// The failure, after shrinking, and the size in bytes of the first input that failed.
    pub failure: Option<(Failure, u64)>,
}

enum Stop {
    Failed(usize, Box<Failure>),
    TooSlow(usize, u32),
    OutOfTime,
    Broken(Error),
}

impl Stress<'_> {
    pub fn run(&self, workers: &mut [Worker]) -> Result<Findings> {
        let mut tally = Tally::default();
        let failure = self.search(workers, &mut tally)?.map(|(index, first)| {
            let first_length = first.rank.length;
            (self.shrink(workers, index, first), first_length)
        });
        if tally.tried == 0 {
            return Err(match (&self.trial.tester.reference, tally.too_slow_at) {
                (Some(reference), Some(_)) => fault!("nothing was tested: {} is too slow even at the smallest size; give a faster one", reference.name()),
                _ => fault!("nothing was tested: {} printed no input; it should print one to stdout", self.trial.generator.name()),
            });
        }
        Ok(Findings { tally, failure })
    }

    fn search(
        &self,
        workers: &mut [Worker],
        tally: &mut Tally,
    ) -> Result<Option<(usize, Failure)>> {
        let started = Instant::now();
        let mut first_input: Option<Rank> = None;
        let mut next = 0;
        loop {
            let ceiling = tally.too_slow_at.map_or(self.plan.max_size, |size| size - 1);
            let draw = |index| schedule::searching(&self.plan, index, ceiling);
            let attempt =
                |worker: &mut Worker, index| self.trial.attempt(worker, draw(index), &|_| true);
            let stop = in_order(
                workers,
                next..self.plan.runs.unwrap_or(usize::MAX),
                attempt,
                |index, tried| {
                    tally.elapsed = started.elapsed();
                    let size = draw(index).size;
                    let mut count = |rank: &Rank, checked: bool| {
                        tally.tried += 1;
                        tally.checked += usize::from(checked);
                        tally.largest_size = tally.largest_size.max(size);
                        tally.inputs_vary |=
                            first_input.get_or_insert_with(|| rank.clone()) != rank;
                    };
                    match tried {
                        Err(error) => return Break(Stop::Broken(error)),
                        Ok(Tried::ReferenceTooSlow) => return Break(Stop::TooSlow(index, size)),
                        Ok(Tried::Failed(failure)) => {
                            count(&failure.rank, true);
                            return Break(Stop::Failed(index, failure));
                        }
                        Ok(Tried::Passed { rank, checked }) => count(&rank, checked),
                        Ok(Tried::NotRun) => {}
                    }
                    (self.on_progress)(Stage::Searching(tally));
                    let silent = tally.tried == 0 && index >= schedule::SWEEP;
                    if silent || self.plan.time.is_some_and(|time| tally.elapsed >= time) {
                        Break(Stop::OutOfTime)
                    } else {
                        Continue(())
                    }
                },
            );
            match stop {
                Some(Stop::Broken(error)) => return Err(error),
                Some(Stop::Failed(index, failure)) => return Ok(Some((index, *failure))),
                Some(Stop::TooSlow(index, size)) => {
                    (tally.too_slow_at, next) = (Some(size), index + 1);
                    if size == 1 || self.plan.time.is_some_and(|time| tally.elapsed >= time) {
                        return Ok(None);
                    }
                }
                Some(Stop::OutOfTime) | None => return Ok(None),
            }
        }
    }
}
