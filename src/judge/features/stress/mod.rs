//! Stress testing: runs a solution on generated inputs until one fails, and then looks for a
//! smaller input that fails too, which is called shrinking.
//!
//! A *try* generates one input, asks the reference for its answer, and grades the solution on it.
//! The tries are numbered. A try's seed and size depend only on its number, and the results are
//! taken in order of number. So the outcome does not depend on how many workers there are, or on
//! which of them is faster.

mod counterexample;
mod reference;
mod save;
mod schedule;
mod shrink;
mod tester;

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

pub use counterexample::Counterexample;
pub use save::{save, SavedFailure};
pub use schedule::GeneratorArgs;
pub use tester::{StressRefusal, StressTester, TryResult};

use crate::support::error::{fault, Error, Result};
use crate::support::process::{in_order, Worker};
use counterexample::InputKey;

pub struct SearchOptions {
    /// The seed of the first try. Each later try takes the next number.
    pub seed: u64,
    /// The search ends after this many tries or this much time, whichever comes first.
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    pub max_size: u32,
}

/// How far the search has come.
#[derive(Clone, Default)]
pub struct SearchStats {
    /// How many inputs the solution was run on.
    pub tried: usize,
    /// On how many of those its output was checked.
    pub checked: usize,
    pub largest_size: u32,
    /// The smallest size at which the reference was too slow.
    pub too_slow_at: Option<u32>,
    /// Whether the generator has printed two different inputs.
    pub inputs_vary: bool,
    pub elapsed: Duration,
    first_input: Option<InputKey>,
}

pub enum SearchProgress<'a> {
    Searching(&'a SearchStats),
    /// Holds the smallest failing input so far.
    Shrinking(&'a Counterexample),
}

/// One stress test of one solution.
pub struct StressSearch<'a> {
    pub tester: &'a StressTester<'a>,
    pub options: SearchOptions,
    pub on_progress: &'a (dyn Fn(SearchProgress) + Sync),
}

pub struct SearchResult {
    pub stats: SearchStats,
    /// The smallest failing input that was found.
    pub counterexample: Option<Counterexample>,
    /// The length in bytes of the first input that failed, before shrinking. It is 0 if none failed.
    pub first_length: u64,
}

/// Why [`StressSearch::try_from`] has ended early. `index` is the number of the try.
enum SearchStop {
    Failed {
        index: usize,
        counterexample: Box<Counterexample>,
    },
    ReferenceTooSlow {
        index: usize,
        size: u32,
    },
    /// The time is up, or the generator prints nothing.
    GaveUp,
    Error(Error),
}

impl StressSearch<'_> {
    pub fn run(&self, workers: &mut [Worker]) -> Result<SearchResult> {
        let mut stats = SearchStats::default();
        let started = Instant::now();
        let mut next_index = 0;
        loop {
            match self.try_from(next_index, workers, started, &mut stats) {
                Some(SearchStop::Error(error)) => return Err(error),
                Some(SearchStop::Failed { index, counterexample }) => {
                    let first_length = counterexample.length();
                    let counterexample = Some(self.shrink(workers, index, *counterexample));
                    return Ok(SearchResult { stats, counterexample, first_length });
                }
                // The search goes on below that size, if there is a size and time left.
                Some(SearchStop::ReferenceTooSlow { index, size }) => {
                    stats.too_slow_at = Some(size);
                    next_index = index + 1;
                    if size == 1 || self.is_out_of_time(&stats) {
                        break;
                    }
                }
                Some(SearchStop::GaveUp) | None => break,
            }
        }
        if stats.tried == 0 {
            return Err(self.nothing_tested(&stats));
        }
        Ok(SearchResult { stats, counterexample: None, first_length: 0 })
    }

    /// Makes the tries from `first_index` on. The result is `None` if they all pass.
    fn try_from(
        &self,
        first_index: usize,
        workers: &mut [Worker],
        started: Instant,
        stats: &mut SearchStats,
    ) -> Option<SearchStop> {
        let largest_size = match stats.too_slow_at {
            Some(size) => size - 1,
            None => self.options.max_size,
        };
        let args_of = |index| schedule::searching(&self.options, index, largest_size);
        in_order(
            workers,
            first_index..self.options.runs.unwrap_or(usize::MAX),
            |worker, index| self.tester.try_input(worker, args_of(index)),
            |index, result| {
                stats.elapsed = started.elapsed();
                self.take_result(index, args_of(index).size, result, stats)
            },
        )
    }

    /// Counts one try's result in `stats`, and decides whether the search goes on.
    fn take_result(
        &self,
        index: usize,
        size: u32,
        result: Result<TryResult>,
        stats: &mut SearchStats,
    ) -> ControlFlow<SearchStop> {
        match result {
            Err(error) => return Break(SearchStop::Error(error)),
            Ok(TryResult::ReferenceTooSlow) => {
                return Break(SearchStop::ReferenceTooSlow { index, size })
            }
            Ok(TryResult::Failed(counterexample)) => {
                stats.count_input(&counterexample.key, size);
                stats.checked += 1;
                return Break(SearchStop::Failed { index, counterexample });
            }
            Ok(TryResult::Passed(key)) => {
                stats.count_input(&key, size);
                stats.checked += 1;
            }
            Ok(TryResult::Unchecked(key)) => stats.count_input(&key, size),
            Ok(TryResult::NotRun) => {}
        }
        (self.on_progress)(SearchProgress::Searching(stats));
        let generator_is_silent = stats.tried == 0 && index >= schedule::TRIES_PER_SWEEP;
        if generator_is_silent || self.is_out_of_time(stats) {
            return Break(SearchStop::GaveUp);
        }
        Continue(())
    }

    fn is_out_of_time(&self, stats: &SearchStats) -> bool {
        self.options.time.is_some_and(|time| stats.elapsed >= time)
    }

    /// The error for a search in which the solution was never run.
    fn nothing_tested(&self, stats: &SearchStats) -> Error {
        if let (Some(reference), Some(_)) = (self.tester.reference(), stats.too_slow_at) {
            let name = reference.name();
            return fault!(
                Program,
                "nothing was tested: {name} is too slow even at the smallest size"
            )
            .next_step("give a faster one");
        }
        fault!(Program, "nothing was tested: {} printed no input", self.tester.generator.name())
            .next_step("it should print one to stdout")
    }
}

impl SearchStats {
    fn count_input(&mut self, key: &InputKey, size: u32) {
        self.tried += 1;
        self.largest_size = self.largest_size.max(size);
        match &self.first_input {
            Some(first) => self.inputs_vary |= first != key,
            None => self.first_input = Some(key.clone()),
        }
    }
}
