//! Has the generator print a shorter input that fails with the same verdict. Unlike an edited input,
//! such an input needs nothing to vouch for it.
//!
//! The inputs are generated in rounds. Each round generates a fixed set of them, and keeps the
//! shortest that fails. An input that is no shorter than the best so far is not even run, which
//! saves time and cannot change the winner.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::time::{Duration, Instant};

use super::{
    schedule, Counterexample, GeneratorArgs, Origin, SearchProgress, StressSearch, TryResult,
    SEARCH_TIME,
};
use crate::engine::verdict::Verdict;
use crate::support::error::Error;
use crate::support::process::{in_order, Worker};
use crate::support::sync::Mutex;

/// Shrinking ends after this many rounds in a row have found nothing shorter.
const MOST_FRUITLESS_ROUNDS: usize = 15;
/// This lower number applies once shrinking has taken long. See
/// [`Budget::fruitless_rounds_allowed`].
const FEWEST_FRUITLESS_ROUNDS: usize = 3;

/// How long shrinking may go on.
enum Budget {
    /// A search with a set number of runs must be repeatable, so no clock is used.
    Tries(usize),
    Time {
        started: Instant,
        allowed: Duration,
    },
}

enum RoundEnd {
    Improved,
    Fruitless,
    /// The time is up, or the user pressed Ctrl-C.
    Stopped,
}

impl Budget {
    fn fruitless_rounds_allowed(&self, tries_made: usize) -> usize {
        let has_taken_long = match *self {
            Budget::Tries(allowed) => tries_made >= allowed,
            Budget::Time { started, allowed } => started.elapsed() >= allowed / 4,
        };
        if has_taken_long {
            FEWEST_FRUITLESS_ROUNDS
        } else {
            MOST_FRUITLESS_ROUNDS
        }
    }

    fn is_out_of_time(&self) -> bool {
        match *self {
            Budget::Tries(_) => false,
            Budget::Time { started, allowed } => started.elapsed() >= allowed,
        }
    }
}

impl StressSearch<'_> {
    /// The shortest failing input that can be found, which may be `first` itself. `found_at` is the
    /// index of the try that found `first`.
    pub(super) fn regenerate(
        &self,
        workers: &mut [Worker],
        found_at: usize,
        first: Counterexample,
    ) -> Counterexample {
        let budget = self.budget(first.result.verdict);
        let round_length = schedule::round_length(found_at);
        let best = Mutex::new(first);
        let mut tries_made = 0;
        let mut fruitless_rounds = 0;
        while fruitless_rounds < budget.fruitless_rounds_allowed(tries_made) {
            let tries = tries_made..tries_made + round_length;
            tries_made = tries.end;
            match self.shrink_once(workers, found_at, tries, &best, &budget) {
                RoundEnd::Improved => fruitless_rounds = 0,
                RoundEnd::Fruitless => fruitless_rounds += 1,
                RoundEnd::Stopped => break,
            }
        }
        best.into_inner()
    }

    /// Makes one round of tries, and replaces `best` with each shorter input that fails in the same
    /// way.
    fn shrink_once(
        &self,
        workers: &mut [Worker],
        found_at: usize,
        tries: Range<usize>,
        best: &Mutex<Counterexample>,
        budget: &Budget,
    ) -> RoundEnd {
        let Origin::Generated(GeneratorArgs { size: largest_size, .. }) = best.lock().origin else {
            return RoundEnd::Stopped;
        };
        let make_try = |worker: &mut Worker, index| {
            let args = schedule::shrinking(&self.options, found_at, index, largest_size);
            self.tester.try_input_if(worker, args, &|key| *key < best.lock().key)
        };
        let mut end = RoundEnd::Fruitless;
        let stopped = in_order(workers, tries, make_try, |_, result| {
            let mut best = best.lock();
            match result {
                Err(Error::Cancelled) => return Break(RoundEnd::Stopped),
                Ok(TryResult::Failed(found))
                    if found.result.verdict == best.result.verdict && found.key < best.key =>
                {
                    *best = *found;
                    end = RoundEnd::Improved;
                }
                // If the generator or the reference fails on another input, the best one still
                // holds.
                _ => {}
            }
            (self.on_progress)(SearchProgress::Shrinking(&best));
            if budget.is_out_of_time() {
                return Break(RoundEnd::Stopped);
            }
            Continue(())
        });
        stopped.unwrap_or(end)
    }

    /// Each TLE costs the whole time limit, so shrinking one always goes by the clock.
    fn budget(&self, verdict: Verdict) -> Budget {
        match self.options.runs {
            Some(runs) if verdict != Verdict::TimeLimit => Budget::Tries(runs),
            _ => {
                let three_runs = 3 * self.tester.trials.tester.solution.limits.cpu;
                let allowed = self.options.time.unwrap_or(SEARCH_TIME).max(three_runs);
                Budget::Time { started: Instant::now(), allowed }
            }
        }
    }
}
