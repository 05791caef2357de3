//! Looks for a shorter input that fails in the same way.
//!
//! Each round keeps the shortest of a fixed set of inputs. PassRule over those that are no shorter
//! than the best so far saves time, and cannot change the winner.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::trial::Tried;
use super::{schedule, Failure, Stage, Stress};
use crate::engine::verdict::Verdict;
use crate::support::error::Error;
use crate::support::process::{in_order, Worker};

/// It ends after some rounds in a row have found nothing shorter: the fewest if it has already
/// taken long, and otherwise the most.
const FEWEST_BARREN_ROUNDS: usize = 3;
const MOST_BARREN_ROUNDS: usize = 15;

/// How long shrinking may go on.
enum Budget {
    /// A set number of runs asks for a repeatable result, which a clock would spoil.
    Tries(usize),
    Time(Instant, Duration),
}

impl Budget {
    fn barren_rounds_allowed(&self, tries: usize) -> usize {
        match *self {
            Budget::Tries(most) if tries < most => MOST_BARREN_ROUNDS,
            Budget::Time(started, time) if started.elapsed() < time / 4 => MOST_BARREN_ROUNDS,
            _ => FEWEST_BARREN_ROUNDS,
        }
    }

    fn is_out_of_time(&self) -> bool {
        matches!(*self, Budget::Time(started, time) if started.elapsed() >= time)
    }
}

impl Stress<'_> {
    pub(super) fn shrink(
        &self,
        workers: &mut [Worker],
        found_at: usize,
        first: Failure,
    ) -> Failure {
        let verdict = first.result.verdict;
        let budget = self.budget(verdict);
        let length = schedule::round_length(found_at);
        let best = Mutex::new(first);
        let lock = || best.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut round, mut first_barren) = (0, 0);
        while round - first_barren < budget.barren_rounds_allowed(round * length) {
            let ceiling = lock().draw.size;
            let attempt = |worker: &mut Worker, index| {
                let draw = schedule::shrinking(&self.plan, found_at, index, ceiling);
                self.trial.attempt(worker, draw, &|rank| *rank < lock().rank)
            };
            let tries = round * length..(round + 1) * length;
            round += 1;
            let stop = in_order(workers, tries, attempt, |_, tried| {
                let mut best = lock();
                match tried {
                    Err(Error::Cancelled) => return Break(()),
                    Ok(Tried::Failed(failure))
                        if failure.result.verdict == verdict && failure.rank < best.rank =>
                    {
                        (*best, first_barren) = (*failure, round);
                    }
                    // A helper that stumbles on some other input takes nothing from the one we have.
                    _ => {}
                }
                (self.on_progress)(Stage::Shrinking(&best));
                if budget.is_out_of_time() {
                    Break(())
                } else {
                    Continue(())
                }
            });
            if stop.is_some() {
                break;
            }
        }
        best.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn budget(&self, verdict: Verdict) -> Budget {
        match self.plan.runs {
            Some(runs) if verdict != Verdict::TimeLimit => Budget::Tries(runs),
            _ => {
                let time = self.plan.time.unwrap_or(Duration::from_secs(10));
                Budget::Time(Instant::now(), time.max(3 * self.trial.tester.limits.cpu))
            }
        }
    }
}
