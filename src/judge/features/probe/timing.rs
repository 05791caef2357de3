//! Runs the usual build so that noise gives no TLE.
//!
//! A run that is stopped at the limit cannot say whether it needed 1% more or 100 times more. So
//! each run may go a little past the limit. One that ends in that margin is repeated, and the
//! fastest run counts, since noise only ever adds time.

use std::time::Duration;

use super::inputs::Input;
use super::Prober;
use crate::engine::grade::CaseResult;
use crate::engine::verdict::Verdict;
use crate::support::error::Result;
use crate::support::words::seconds;

/// A run is stopped at this many times the limit.
const MARGIN: f64 = 1.3;
const MOST_RUNS_IN_MARGIN: usize = 3;

impl Prober<'_> {
    pub(super) fn run_timed(&mut self, input: &Input) -> Result<CaseResult> {
        let limit = self.usual.solution.limits.cpu;
        let mut tester = self.usual.clone();
        tester.solution.limits.cpu = limit.mul_f64(MARGIN);

        let mut result = self.grade(&tester, input)?;
        for _ in 1..MOST_RUNS_IN_MARGIN {
            let is_in_margin = result.verdict == Verdict::Ran && result.usage.cpu > limit;
            if !is_in_margin {
                break;
            }
            let again = self.grade(&tester, input)?;
            if again.usage.cpu < result.usage.cpu {
                result = again;
            }
        }
        hold_to_limit(&mut result, limit);
        if result.verdict == Verdict::Ran {
            let cpu = result.usage.cpu;
            self.quickest_run = Some(self.quickest_run.unwrap_or(cpu).min(cpu));
        }
        Ok(result)
    }

    /// How long the solution takes to start, as far as the runs so far show.
    pub(super) fn start_up(&self) -> Duration {
        self.quickest_run.unwrap_or_default()
    }
}

/// Gives a run the verdict that it would have had with no margin.
fn hold_to_limit(result: &mut CaseResult, limit: Duration) {
    let has_ended = matches!(result.verdict, Verdict::Ran | Verdict::RuntimeError);
    if result.usage.cpu > limit && (has_ended || result.verdict == Verdict::TimeLimit) {
        result.verdict = Verdict::TimeLimit;
        result.message = format!("over {} of CPU time", seconds(limit));
    }
}
