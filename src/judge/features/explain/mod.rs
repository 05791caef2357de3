//! From a failure to its likely cause. Nothing here changes a verdict.
//!
//! A hint is given only when the evidence shows it, since a wrong one is worse than none. What can
//! be read from the texts is read at once, for every failure. What takes more runs is done at the
//! end, for the few failures that are shown in full, and within about a second.

mod crash;
mod cuts;
mod multi_test;
mod output;
mod probe;
mod rerun;

use std::fs;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub use crash::of_compile_error;

use crate::engine::data::CaseFiles;
use crate::engine::grade::{CaseResult, Outcome, Solution, Tester};
use crate::engine::problem::Case;
use crate::support::disk::files;
use crate::support::process::Worker;
use probe::Probe;

/// For all the further runs after one solution's failures.
const BUDGET: Duration = Duration::from_secs(1);
const MOST_NOTABLE: usize = 3;

pub struct Explainer {
    /// The solution's extension and text, if it is a file.
    language: String,
    source: String,
    /// The best failure of each kind so far.
    notable: Mutex<Vec<CaseResult>>,
}

impl Explainer {
    pub fn new(solution: &Solution) -> Explainer {
        let main = solution.source().map(|source| &source.main);
        let language = main.map(|it| files::extension(it)).unwrap_or_default();
        let is_small = |path: &&_| fs::metadata(path).is_ok_and(|it| it.len() < 1 << 20);
        let source =
            main.filter(is_small).and_then(|it| fs::read_to_string(it).ok()).unwrap_or_default();
        Explainer { language, source, notable: Mutex::default() }
    }

    /// Gives a failure the hint that its texts show.
    pub fn read(&self, tester: &Tester, case: &Case, result: &mut CaseResult) {
        if let Some(detail) = result.detail.as_deref().filter(|_| result.verdict.is_failure()) {
            result.hint = crash::hint(self, tester, result.verdict, detail)
                .or_else(|| output::hint(&self.language, tester, case, result.verdict, detail));
        }
    }

    /// Keeps a result if it is the best of its kind to show: a sample, or else the smallest.
    pub fn consider(&self, result: &CaseResult) {
        let mut notable = self.notable.lock().unwrap_or_else(PoisonError::into_inner);
        match notable.iter_mut().find(|other| other.is_like(result)) {
            _ if !result.verdict.is_failure() || result.is_repeat => {}
            Some(other) if result.rank() < other.rank() => *other = result.clone(),
            Some(_) => {}
            None => notable.push(result.clone()),
        }
        notable.sort_by_key(CaseResult::rank);
        notable.truncate(MOST_NOTABLE);
    }

    /// Puts those into the outcome, with all that can be found out in time.
    pub fn conclude(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        files: &[CaseFiles],
        outcome: &mut Outcome,
    ) {
        outcome.notable =
            std::mem::take(&mut self.notable.lock().unwrap_or_else(PoisonError::into_inner));
        let since = Instant::now();
        for result in outcome.notable.iter_mut().take_while(|_| since.elapsed() < BUDGET) {
            let Some(index) = tester.problem.place_of(result.id) else {
                continue;
            };
            self.investigate(
                tester,
                worker,
                (&tester.problem.cases[result.id], &files[index]),
                result,
                since,
            );
            outcome
                .cases
                .iter_mut()
                .filter(|it| it.id == result.id)
                .for_each(|it| it.clone_from(result));
        }
    }

    /// Looks further, by running the solution again. The failure stands whatever goes wrong here.
    pub fn investigate(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        (case, files): (&Case, &CaseFiles),
        result: &mut CaseResult,
        since: Instant,
    ) {
        if tester.interactor.is_some() {
            let _ = tester.add_transcript(worker, case, files, result);
            result.hint = result.hint.take().or_else(|| rerun::unflushed(&self.language, result));
        } else if result.hint.is_none() {
            let probe = &mut Probe { tester, worker, case, files, deadline: since + BUDGET };
            result.hint = rerun::missing_newline(probe, result)
                .or_else(|| rerun::deep_recursion(probe, &self.language, result));
            if result.hint.is_none() {
                multi_test::find(probe, result);
            }
        }
    }
}
