//! Makes tries until one fails, and then has that input shrunk.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::counterexample::InputKey;
use super::edit::{EditBudget, Editing};
use super::layout::Layout;
use super::schedule::{self, SearchBounds};
use super::{
    Counterexample, Found, GeneratorArgs, InputSource, SearchOptions, SearchProgress, SearchResult,
    StressTester, TryResult, TIME_TO_EDIT,
};
use crate::support::error::{fault, Error, Result};
use crate::support::process::{in_order, Worker};

/// The search gives up if so many tries have brought no input to run the solution on.
const MOST_EMPTY_TRIES: usize = 3 * schedule::TRIES_PER_SWEEP;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SourceKind {
    #[default]
    Generator,
    Written,
    Guessed,
}

/// How far the search has come.
#[derive(Clone, Default)]
pub struct SearchStats {
    pub source: SourceKind,
    /// The name of the case that was shrunk, if there was no search.
    pub of_case: Option<String>,
    /// How many inputs the solution was run on.
    pub tried: usize,
    /// On how many of those its output was checked.
    pub checked: usize,
    /// How many of a shape's inputs were of no use, and why the first was not.
    pub dropped: usize,
    pub first_dropped: Option<Error>,
    pub largest_size: u32,
    /// The smallest size at which the reference was too slow.
    pub too_slow_at: Option<u32>,
    /// Whether the reference was too slow on a small input with large values.
    pub too_slow_on_wide_values: bool,
    /// Whether two different inputs have been tried.
    pub inputs_vary: bool,
    pub elapsed: Duration,
    first_input: Option<InputKey>,
}

/// One stress test of one solution.
pub struct StressSearch<'a> {
    pub tester: &'a StressTester<'a>,
    pub options: SearchOptions,
    pub on_progress: &'a (dyn Fn(SearchProgress) + Sync),
}

/// Why [`StressSearch::try_from`] has ended early. `index` is the number of the try.
enum SearchStop {
    Failed {
        index: usize,
        counterexample: Box<Counterexample>,
    },
    ReferenceTooSlow {
        index: usize,
        args: GeneratorArgs,
    },
    /// The time is up, or no input comes.
    GaveUp,
    Error(Error),
}

impl StressSearch<'_> {
    pub fn run(&self, workers: &mut [Worker]) -> Result<SearchResult> {
        let source = match self.tester.source {
            InputSource::Generator(_) => SourceKind::Generator,
            InputSource::Written(_) => SourceKind::Written,
            InputSource::Guessed(_) => SourceKind::Guessed,
        };
        let mut stats = SearchStats { source, ..SearchStats::default() };
        let mut bounds = SearchBounds::new(&self.options, self.tester.source.shape());
        let started = Instant::now();
        let mut next_index = 0;
        while bounds.largest_size > 0 && !self.is_out_of_time(&stats) {
            match self.try_from(next_index, bounds, workers, started, &mut stats) {
                Some(SearchStop::Error(error)) => return Err(error),
                Some(SearchStop::Failed { index, counterexample }) => {
                    let found = self.shrink(workers, index, *counterexample)?;
                    return Ok(SearchResult { stats, found: Some(found) });
                }
                Some(SearchStop::ReferenceTooSlow { index, args }) => {
                    bounds.stay_below(args);
                    stats.too_slow_on_wide_values = !bounds.allows_wide_values;
                    if bounds.largest_size < args.size {
                        stats.too_slow_at = Some(args.size);
                    }
                    next_index = index + 1;
                }
                Some(SearchStop::GaveUp) | None => break,
            }
        }
        if stats.tried == 0 {
            return Err(self.nothing_tested(stats));
        }
        Ok(SearchResult { stats, found: None })
    }

    /// Makes the tries from `first_index` on. The result is `None` if they all pass.
    fn try_from(
        &self,
        first_index: usize,
        bounds: SearchBounds,
        workers: &mut [Worker],
        started: Instant,
        stats: &mut SearchStats,
    ) -> Option<SearchStop> {
        let args_of = |index| schedule::searching(&self.options, index, bounds);
        in_order(
            workers,
            first_index..self.options.runs.unwrap_or(usize::MAX),
            |worker, index| self.tester.try_input(worker, args_of(index)),
            |index, result| {
                stats.elapsed = started.elapsed();
                self.take_result(index, args_of(index), result, stats)
            },
        )
    }

    /// Counts one try's result in `stats`, and decides whether the search goes on.
    fn take_result(
        &self,
        index: usize,
        args: GeneratorArgs,
        result: Result<TryResult>,
        stats: &mut SearchStats,
    ) -> ControlFlow<SearchStop> {
        match result {
            Err(error) => return Break(SearchStop::Error(error)),
            Ok(TryResult::ReferenceTooSlow) => {
                return Break(SearchStop::ReferenceTooSlow { index, args })
            }
            Ok(TryResult::Failed(counterexample)) => {
                stats.count_input(&counterexample.key, args.size);
                stats.checked += 1;
                return Break(SearchStop::Failed { index, counterexample });
            }
            Ok(TryResult::Passed(key)) => {
                stats.count_input(&key, args.size);
                stats.checked += 1;
            }
            Ok(TryResult::Unchecked(key)) => stats.count_input(&key, args.size),
            Ok(TryResult::Dropped(error)) => {
                stats.dropped += 1;
                stats.first_dropped.get_or_insert(error);
            }
            Ok(TryResult::NotRun) => {}
        }
        (self.on_progress)(SearchProgress::Searching(stats));
        let no_input_comes = stats.tried == 0 && index >= MOST_EMPTY_TRIES;
        if no_input_comes || self.is_out_of_time(stats) {
            return Break(SearchStop::GaveUp);
        }
        Continue(())
    }

    /// `found_at` is the index of the try that found `first`.
    fn shrink(
        &self,
        workers: &mut [Worker],
        found_at: usize,
        first: Counterexample,
    ) -> Result<Found> {
        let trials = &self.tester.trials;
        let first_length = first.length();
        let mut counterexample = first;
        let layout = match &self.tester.source {
            InputSource::Written(shape) => Some(Layout::Written(shape.clone())),
            InputSource::Guessed(shape) => Some(Layout::Guessed(shape.clone())),
            InputSource::Generator(_) => {
                counterexample = self.regenerate(workers, found_at, counterexample);
                Layout::trusted_for(trials, &counterexample.files.input)
            }
        };
        if let Some(layout) = &layout {
            let budget = EditBudget { time: self.options.time.unwrap_or(TIME_TO_EDIT), runs: None };
            let editing = Editing { trials, layout, budget, on_progress: self.on_progress };
            counterexample = editing.shrink(&mut workers[0], counterexample)?.counterexample;
        }
        let untrusted_guess = self.tester.untrusted_guess().cloned();
        Ok(Found { counterexample, first_length, untrusted_guess })
    }

    fn is_out_of_time(&self, stats: &SearchStats) -> bool {
        self.options.time.is_some_and(|time| stats.elapsed >= time)
    }

    /// The error for a search in which the solution was never run.
    fn nothing_tested(&self, stats: SearchStats) -> Error {
        if let (Some(reference), Some(_)) = (self.tester.trials.reference(), stats.too_slow_at) {
            let name = reference.name();
            return fault!(
                Program,
                "nothing was tested: {name} is too slow even at the smallest size"
            )
            .next_step("give a faster one");
        }
        if let Some(Error::Fault(mut fault)) = stats.first_dropped {
            fault.cause = format!("nothing was tested: {}", fault.cause);
            return Error::Fault(fault);
        }
        fault!(Program, "nothing was tested: {} printed no input", self.tester.source.name())
            .next_step("it should print one to stdout")
    }
}

impl SearchStats {
    /// The solution has been run on a case, and on so many edits of it.
    pub(super) fn of_case(name: &str, edits: usize) -> SearchStats {
        let tried = 1 + edits;
        SearchStats {
            of_case: Some(name.to_string()),
            tried,
            checked: tried,
            ..SearchStats::default()
        }
    }

    fn count_input(&mut self, key: &InputKey, size: u32) {
        self.tried += 1;
        self.largest_size = self.largest_size.max(size);
        match &self.first_input {
            Some(first) => self.inputs_vary |= first != key,
            None => self.first_input = Some(key.clone()),
        }
    }
}
