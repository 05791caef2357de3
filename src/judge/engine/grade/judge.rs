//! Takes a solution through a problem's cases.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::{score, CaseResult, Halt, Outcome, Solution, Tester};
use crate::engine::build::Builder;
use crate::engine::data::{CaseCache, CaseFiles};
use crate::engine::problem::{Case, CaseId, Problem};
use crate::engine::verdict::Verdict;
use crate::support::error::{shown, Error, Result};
use crate::support::process::{in_order, Worker};

/// What the judge is doing, for whoever shows it.
pub enum Progress<'a> {
    Building(&'a Path),
    /// What the compiler said of the solution.
    Warnings(&'a str),
    /// An input or an answer that is not in the cache.
    Making(&'a str),
    /// A submission is run, to work out the time limit.
    Timing(&'a str),
    Running {
        case: &'a str,
        index: usize,
        total: usize,
    },
}

/// Follows a solution through the cases. `()` is one that sees nothing.
pub trait Observer: Sync {
    /// Sees a result on the worker that made it, and may add a hint.
    fn examine(&self, _tester: &Tester, _case: &Case, _result: &mut CaseResult) {}

    /// Sees the results in order. This is its one chance to keep a result's detail.
    fn graded(&self, _result: &CaseResult) {}

    /// After the last case. `files` are those of the chosen cases.
    fn conclude(
        &self,
        _tester: &Tester,
        _worker: &mut Worker,
        _files: &[CaseFiles],
        _outcome: &mut Outcome,
    ) {
    }

    fn has_seen_enough(&self, _results: &[CaseResult]) -> bool {
        false
    }
}

impl Observer for () {}

pub struct Judge<'s> {
    pub builder: Builder<'s>,
    pub case_cache: CaseCache,
    pub progress: Box<dyn Fn(Progress) + Sync + 's>,
    pub jobs: usize,
    pub debug: bool,
    pub fail_fast: bool,
    /// Whether every case gets its detail, and its conversation.
    pub verbose: bool,
}

impl<'s> Judge<'s> {
    /// Fails only when it is cancelled. Any other trouble is part of the outcome.
    pub fn test(
        &self,
        problem: &Problem,
        solution: &Solution,
        observer: &dyn Observer,
    ) -> Result<Outcome> {
        let mut outcome = Outcome::new(&problem.name, solution.label());
        outcome.missing_cases = problem.about.missing_cases.clone();
        outcome.halt = match self.fill(&mut outcome, problem, solution, observer) {
            Err(Halt::Error(Error::Cancelled)) => return Err(Error::Cancelled),
            ended => ended.err(),
        };
        Ok(outcome)
    }

    fn fill(
        &self,
        outcome: &mut Outcome,
        problem: &Problem,
        solution: &Solution,
        observer: &dyn Observer,
    ) -> std::result::Result<(), Halt> {
        let lacks_answers = problem.listed_cases().any(|case| case.answer.is_none());
        let tester = self.prepare(problem, solution, lacks_answers)?;
        let files = self.files(problem, Some(&tester))?;
        let mut workers = self.workers(files.len())?;
        self.run_cases(&tester, &files, &mut workers, &mut outcome.cases, observer)?;
        let worker = &mut workers[0];
        let first_accepted = outcome.cases.iter().find(|case| case.verdict == Verdict::Accepted);
        if let Some(index) = first_accepted.and_then(|it| problem.place_of(it.id)) {
            let case = &problem.cases[problem.listed[index]];
            outcome.warnings.extend(tester.doubt(worker, case, &files[index])?);
        }
        observer.conclude(&tester, worker, &files, outcome);
        self.builder.session.check_cancelled()?;
        if let Some(top) = problem.scoring() {
            outcome.score =
                score::total(top, &outcome.cases, &mut |source, arguments, members| {
                    score::ask(
                        &self.tool(crate::engine::build::Role::Scorer, source, problem)?,
                        worker,
                        arguments,
                        members,
                    )
                })?;
        }
        Ok(())
    }

    /// Results are taken in order, and only they decide what is left out. So the outcome does not
    /// depend on the number of workers.
    fn run_cases(
        &self,
        tester: &Tester,
        files: &[CaseFiles],
        workers: &mut [Worker],
        results: &mut Vec<CaseResult>,
        observer: &dyn Observer,
    ) -> Result<()> {
        let Problem { cases, listed, .. } = tester.problem;
        let left_out = Mutex::new(Vec::<CaseId>::new());
        let lock = || left_out.lock().unwrap_or_else(PoisonError::into_inner);
        let is_left_out = |id: CaseId| lock().binary_search(&id).is_ok();
        let shared: HashMap<CaseId, OnceLock<Result<CaseResult>>> =
            cases.iter().filter_map(|case| Some((case.same_as?, OnceLock::new()))).collect();

        let grade = |worker: &mut Worker, index: usize| {
            let (id, case) = (listed[index], &cases[listed[index]]);
            let mut run = || {
                (self.progress)(Progress::Running { case: &case.name, index, total: listed.len() });
                let mut result = tester.grade(worker, case, &files[index])?;
                observer.examine(tester, case, &mut result);
                if self.verbose {
                    tester.add_transcript(worker, case, &files[index], &mut result)?;
                }
                Ok(result)
            };
            (!is_left_out(id)).then(|| match shared.get(&case.same_as.unwrap_or(id)) {
                Some(once) => once.get_or_init(run).clone(),
                None => run(),
            })
        };
        let mut has_run = vec![false; cases.len()];
        let record = |index: usize, result: Option<Result<CaseResult>>| {
            let id = listed[index];
            let result = match result.filter(|_| !is_left_out(id)) {
                None => return Continue(()),
                Some(Err(error)) => return Break(Err(error)),
                Some(Ok(result)) => result,
            };
            let is_repeat = std::mem::replace(&mut has_run[cases[id].same_as.unwrap_or(id)], true);
            let result = CaseResult { id, name: cases[id].name.clone(), is_repeat, ..result };
            observer.graded(&result);
            let failed = result.verdict.is_failure();
            results.push(CaseResult { detail: None, ..result });
            if let Some(top) = tester.problem.scoring().filter(|_| failed) {
                *lock() = score::needless(top, results);
            }
            if (failed && self.fail_fast) || observer.has_seen_enough(results) {
                return Break(Ok(()));
            }
            Continue(())
        };
        in_order(workers, 0..listed.len(), grade, record).unwrap_or(Ok(()))
    }

    /// As many as `-j` asks for, and as there is work for.
    pub fn workers(&self, items: usize) -> Result<Vec<Worker<'s>>> {
        (0..self.jobs.min(items)).map(|_| Worker::new(self.builder.session)).collect()
    }
}

/// What to say of a problem that turns out to have no case.
pub fn lack_of_cases(problem: &Problem) -> String {
    match &problem.about.cases_folder {
        Some(folder) if !folder.exists() => "no case was found for it; paste one with `dojang add FILE`, or name a problem or --data DIR".to_string(),
        Some(folder) => format!("there is no .in file in {}; add a case with `dojang add`", shown(folder)),
        None => format!("there is no case in {}", shown(&problem.about.folder)),
    }
}
