//! Shrinks a failing input by editing it. `engine/shape` proposes the edits, and this file judges
//! them: one is kept only if it is legal, the reference answers it, and the verdict stays the same.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use super::layout::Layout;
use super::trial::{ReferenceTime, Trial, Trials};
use super::{Counterexample, Origin, SearchProgress};
use crate::engine::data::{read_whole, Answer, CaseFiles};
use crate::engine::grade::{CaseResult, Tester};
use crate::engine::shape::{Shrinker, Stop};
use crate::engine::verdict::Verdict;
use crate::support::error::{Error, FileContext, Result};
use crate::support::process::Worker;

/// Each edit that is still a TLE would cost the whole time limit. So edits are run under the limit
/// divided by this, and only the last is run under the real limit.
const TIME_LIMIT_DIVISOR: u32 = 8;
/// No limit is shortened to less than this.
const SHORTEST_TIME_LIMIT: Duration = Duration::from_millis(300);

/// An input below this many bytes can be read as it is.
pub const READABLE_LENGTH: u64 = 200;

/// How long the editing may go on.
#[derive(Clone, Copy)]
pub struct EditBudget {
    pub time: Duration,
    pub runs: Option<usize>,
}

pub struct Editing<'a> {
    pub trials: &'a Trials<'a>,
    pub layout: &'a Layout,
    pub budget: EditBudget,
    pub on_progress: &'a (dyn Fn(SearchProgress) + Sync),
}

pub struct Edited {
    pub counterexample: Counterexample,
    /// How many edits were run.
    pub tried: usize,
    /// Whether a generated input has taken the place of the case that was being edited.
    pub is_replaced: bool,
}

/// How long the two checks of an edit have taken.
#[derive(Default)]
struct Costs {
    validating: Cost,
    judging: Cost,
}

#[derive(Default)]
struct Cost {
    total: Duration,
    runs: u32,
}

impl Cost {
    fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        self.total += started.elapsed();
        self.runs += 1;
        result
    }

    fn average(&self) -> Duration {
        self.total / self.runs.max(1)
    }
}

impl Editing<'_> {
    /// The smallest failing input that can be found, which may be `first` itself. After Ctrl-C it is
    /// the best so far.
    pub fn shrink(&self, worker: &mut Worker, first: Counterexample) -> Result<Edited> {
        let started = Instant::now();
        let time_allowed = Cell::new(self.budget.time);
        let mut best: Option<Counterexample> = None;
        let mut tried = 0;
        let mut costs = Costs::default();
        let mut is_cancelled = false;
        let mut still_fails = |text: &[u8]| {
            if is_cancelled
                || started.elapsed() >= time_allowed.get()
                || Some(tried) == self.budget.runs
            {
                return Err(Stop);
            }
            tried += 1;
            (self.on_progress)(SearchProgress::Shrinking(best.as_ref().unwrap_or(&first)));
            match self.try_edit(worker, text, &first, &mut costs) {
                Ok(Some(smaller)) => {
                    best = Some(smaller);
                    return Ok(true);
                }
                Err(Error::Cancelled) => is_cancelled = true,
                // If something goes wrong on another input, the best one still holds.
                Ok(None) | Err(_) => {}
            }
            Ok(false)
        };
        let mut shrinker = Shrinker::new(read_whole(&first.files.input)?, &mut still_fails);
        let mut is_replaced = false;
        if matches!(first.origin, Origin::Case(_)) {
            is_replaced = self.edit_or_replace(&mut shrinker, &time_allowed);
        }
        time_allowed.set(self.budget.time);
        self.edit(&mut shrinker);

        if first.result.verdict == Verdict::TimeLimit {
            best = best.and_then(|edited| self.confirm_under_real_limit(worker, edited));
        }
        is_replaced &= best.is_some();
        Ok(Edited { counterexample: best.unwrap_or(first), tried, is_replaced })
    }

    /// A case may keep a promise that nearly every edit breaks. So if half of the time has left it
    /// large, a quarter goes to small generated inputs. The result says whether one of those fails.
    fn edit_or_replace(&self, shrinker: &mut Shrinker, time_allowed: &Cell<Duration>) -> bool {
        let (Layout::Written(shape) | Layout::Guessed(shape)) = self.layout else { return false };
        time_allowed.set(self.budget.time / 2);
        self.edit(shrinker);
        time_allowed.set(self.budget.time * 3 / 4);
        shrinker.best_length() as u64 >= READABLE_LENGTH
            && shrinker.replace_by_sample(shape).unwrap_or(false)
    }

    /// Goes on until no edit is left, or until the shrinker is told to stop.
    fn edit(&self, shrinker: &mut Shrinker) {
        if let Layout::Written(shape) | Layout::Guessed(shape) = self.layout {
            let (Ok(()) | Err(Stop)) = shrinker.edit_by(shape);
        }
        // A guess may have rules that the problem lacks, and plain edits are free of them.
        if !matches!(self.layout, Layout::Written(_)) && self.trials.trusts_validators() {
            let (Ok(()) | Err(Stop)) = shrinker.edit_as_plain_text();
        }
    }

    /// Most edits are turned down, by either of two checks. So the quicker check goes first.
    fn try_edit(
        &self,
        worker: &mut Worker,
        text: &[u8],
        first: &Counterexample,
        costs: &mut Costs,
    ) -> Result<Option<Counterexample>> {
        let input = worker.file("edited.in");
        fs::write(&input, text).writing(&input)?;
        let is_illegal = |worker: &mut Worker, cost: &mut Cost| -> Result<bool> {
            Ok(cost.measure(|| self.trials.reason_to_reject(worker, &input))?.is_some())
        };
        let validates_first = costs.validating.average() <= costs.judging.average();
        if validates_first && is_illegal(worker, &mut costs.validating)? {
            return Ok(None);
        }
        let failure =
            costs.judging.measure(|| self.fail_with(first.result.verdict, worker, &input))?;
        let Some((result, files)) = failure else { return Ok(None) };
        if !validates_first && is_illegal(worker, &mut costs.validating)? {
            return Ok(None);
        }
        Counterexample::keep(worker, first.origin.clone(), result, &files).map(Some)
    }

    /// The solution's result on the input, if it has this verdict.
    fn fail_with(
        &self,
        verdict: Verdict,
        worker: &mut Worker,
        input: &Path,
    ) -> Result<Option<(CaseResult, CaseFiles)>> {
        let trials = self.trials;
        if depends_on_answer(verdict) {
            return Ok(match trials.judge(worker, input, ReferenceTime::Usual)? {
                Trial::Failed(result, files) if result.verdict == verdict => Some((*result, files)),
                _ => None,
            });
        }
        // A crash shows with no answer, so the reference is asked only about the edits that crash.
        let mut files = CaseFiles { input: input.to_path_buf(), answer: Answer::None };
        let result = self.tester_for(verdict).grade(worker, &trials.case, &files)?;
        if result.verdict != verdict {
            return Ok(None);
        }
        match trials.answer_to(worker, input, ReferenceTime::Brief)? {
            Answer::Failed(_) => return Ok(None),
            Answer::ReferenceTooSlow => {}
            answer => files.answer = answer,
        }
        Ok(Some((result, files)))
    }

    fn tester_for(&self, verdict: Verdict) -> Tester<'_> {
        let mut tester = self.trials.tester.clone();
        if verdict == Verdict::TimeLimit {
            let limits = &mut tester.solution.limits;
            let shorten =
                |limit: Duration| (limit / TIME_LIMIT_DIVISOR).max(SHORTEST_TIME_LIMIT).min(limit);
            limits.wall = shorten(limits.wall).max(2 * shorten(limits.cpu)).min(limits.wall);
            limits.cpu = shorten(limits.cpu);
        }
        tester
    }

    /// An endless loop passes this. A solution that is merely slow does not, and its input stays
    /// as large as it was, which is right: a case that barely times out would be no use.
    fn confirm_under_real_limit(
        &self,
        worker: &mut Worker,
        mut edited: Counterexample,
    ) -> Option<Counterexample> {
        edited.result = self.trials.tester.grade(worker, &self.trials.case, &edited.files).ok()?;
        if edited.result.verdict != Verdict::TimeLimit {
            return None;
        }
        Some(edited)
    }
}

/// Whether a verdict can be given only by comparing with an answer, or by a checker.
pub fn depends_on_answer(verdict: Verdict) -> bool {
    !matches!(verdict, Verdict::RuntimeError | Verdict::TimeLimit | Verdict::MemoryLimit)
}
