//! Judges a batch of submissions, several at once, and adds each result to the leader's file.
//!
//! A result is written as soon as those before it are, so Ctrl-C loses only the work in progress.

use std::ops::ControlFlow::{Break, Continue};

use super::Entry;
use crate::engine::contest::{Contest, LeadersResults, Ruling, SubmissionKind};
use crate::engine::grade::{
    CaseResult, FilesByCase, Halt, Hint, Judge, Observer, Outcome, Plan, Reveal, Solution, Tester,
};
use crate::engine::problem::Problem;
use crate::engine::verdict::Verdict;
use crate::features::contest::judgement::Judgement;
use crate::features::contest::start::check_language;
use crate::support::disk::{files, write};
use crate::support::error::{Error, Result};
use crate::support::process::{in_order, Worker};

pub struct Marker<'a> {
    /// It runs one case at a time.
    pub judge: &'a Judge<'a>,
    pub contest: &'a Contest,
    pub results: &'a LeadersResults,
    /// How many submissions are judged at once.
    pub jobs: usize,
}

/// A submission, with the plan for its problem.
pub struct Task<'a> {
    pub entry: &'a Entry,
    pub plan: &'a Plan<'a>,
}

/// What judging one submission came to.
pub struct Mark {
    pub ruling: Ruling,
    /// Whether this machine could not judge it, as when a compiler is missing. The ruling is then JE:
    /// a member can bring that about, so their own result must not stand.
    pub is_unjudged: bool,
    /// What the compiler said, or why there is no verdict.
    pub halt: Option<Halt>,
    /// The first case that it failed, unless the problem is sealed.
    pub failure: Option<CaseResult>,
}

impl Marker<'_> {
    /// Builds and generates all that the problem's submissions share. Fails if none could be judged.
    pub fn prepare<'p>(&self, problem: &'p Problem, is_sealed: bool) -> Result<Plan<'p>> {
        self.judge.check_granted_folders(problem)?;
        let mut plan = self.judge.plan_submission(problem, self.contest.rules())?;
        self.judge.prepare_for_submissions(&plan)?;
        if !is_sealed {
            plan.reveal = Reveal::Failures;
        }
        Ok(plan)
    }

    /// `on_mark` sees the marks in the order of the tasks, each with its task's index.
    pub fn judge_all(
        &self,
        tasks: &[Task],
        on_mark: &(dyn Fn(usize, &Mark) + Sync),
    ) -> Result<Vec<Mark>> {
        let mut marks = Vec::new();
        let mut keep = |index: usize, judged: Result<Mark>| {
            let mark = judged?;
            self.record(tasks[index].entry, &mark)?;
            on_mark(index, &mark);
            marks.push(mark);
            Ok(())
        };
        // These workers have no state of their own, since each judging starts its own runners.
        let mut workers = vec![(); self.jobs.min(tasks.len())];
        let failure = in_order(
            &mut workers,
            0..tasks.len(),
            |_worker, index| self.judge_one(&tasks[index]),
            |index, judged| keep(index, judged).map_or_else(Break, Continue),
        );
        failure.map_or(Ok(marks), Err)
    }

    /// Fails only on Ctrl-C.
    fn judge_one(&self, task: &Task) -> Result<Mark> {
        let Task { entry, plan } = *task;
        let upload = match &entry.upload {
            Ok(upload) => upload,
            // A record's own result must not stand where nothing backs it.
            Err(error) => return Ok(Mark::of(Judgement::of_judge_error(error.clone().into()))),
        };
        if let Err(error) = check_language(self.judge, &files::extension(&entry.path)) {
            return Ok(Mark::unjudged(error.next_step("install it, and run this again")));
        }
        let solution = Solution::from(upload.source.clone());
        let outcome = self.judge.test(plan, &solution, &DenialFinder)?;
        if let Some(Halt::Error(error)) = &outcome.halt {
            return Ok(Mark::unjudged(error.clone()));
        }
        // A sealed problem's cases come back with no names.
        let failure = outcome.first_failure().filter(|case| !case.name.is_empty()).cloned();
        Ok(Mark { failure, ..Mark::of(Judgement::of(outcome, plan.groups.as_ref())) })
    }

    /// A result that has not changed is not written again. A verdict of the leader's also stays if
    /// this machine can no longer judge the file.
    fn record(&self, entry: &Entry, mark: &Mark) -> Result<()> {
        let leaders_earlier = match entry.id.kind {
            SubmissionKind::Collected => entry.earlier.as_ref(),
            SubmissionKind::Recorded => self.results.rejudged(&entry.id),
        };
        if leaders_earlier.is_some_and(|earlier| mark.is_unjudged || *earlier == mark.ruling) {
            return Ok(());
        }
        if let (SubmissionKind::Collected, Ok(upload)) = (entry.id.kind, &entry.upload) {
            write::create(&entry.id.copy_in(self.contest), upload.text())?;
        }
        self.results.add(&entry.id, &mark.ruling)
    }
}

impl Mark {
    fn of(judgement: Judgement) -> Mark {
        Mark { ruling: judgement.ruling, is_unjudged: false, halt: judgement.halt, failure: None }
    }

    fn unjudged(error: Error) -> Mark {
        Mark { is_unjudged: true, ..Mark::of(Judgement::of_judge_error(error.into())) }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.failure.as_ref()?.hint.as_ref()
    }

    /// Whether it has replaced the entry's earlier result with another.
    pub fn changes(&self, entry: &Entry) -> bool {
        !self.is_unjudged && Some(&self.ruling) != entry.earlier.as_ref()
    }
}

/// Gives the first failure a hint, if it is a crash that follows a denial by the sandbox.
struct DenialFinder;

impl Observer for DenialFinder {
    fn on_finish(
        &self,
        tester: &Tester,
        worker: &mut Worker,
        files: &FilesByCase,
        outcome: &mut Outcome,
    ) {
        let first_failure = outcome.cases.iter_mut().find(|case| case.verdict.is_failure());
        let Some(failure) = first_failure else { return };
        if failure.verdict == Verdict::RuntimeError {
            let case = &tester.plan.problem.cases[failure.id];
            failure.hint = tester.find_denial(worker, case, &files[&failure.id], failure);
        }
    }
}
