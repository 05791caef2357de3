//! Takes one of the problem's own cases as the failing input to shrink.

use super::counterexample::Origin;
use super::edit::{depends_on_answer, EditBudget, Edited, Editing};
use super::layout::Layout;
use super::trial::{ReferenceTime, Trials};
use super::{
    Counterexample, Found, SearchOptions, SearchProgress, SearchResult, SearchStats, StressRefusal,
    SEARCH_TIME, TIME_TO_EDIT,
};
use crate::engine::data::{misfit, Answer, CaseFiles};
use crate::engine::grade::{CaseResult, Halt, Judge, Plan, Solution};
use crate::engine::problem::{Case, CaseId};
use crate::engine::verdict::Verdict;
use crate::support::error::{fault, Error};
use crate::support::process::Worker;

/// A case that is ready to be edited.
pub struct FailingCase<'p> {
    pub trials: Trials<'p>,
    layout: Layout,
    /// `None` if the solution does not fail on the case.
    counterexample: Option<Counterexample>,
}

impl<'p> FailingCase<'p> {
    /// Judges the solution on the plan's one case.
    pub fn prepare(
        judge: &Judge,
        plan: &'p Plan,
        solution: &Solution,
        worker: &mut Worker,
        options: &SearchOptions,
    ) -> Result<FailingCase<'p>, StressRefusal> {
        let [id] = plan.cases[..] else {
            return Err(fault!(Usage, "stress shrinks one case at a time")
                .next_step("give --case once")
                .into());
        };
        let case = &plan.problem.cases[id];
        let search_time = options.time.unwrap_or(SEARCH_TIME);
        let trials = Trials::prepare(judge, plan, solution, case.clone(), Some(search_time))?;
        let files = legal_files(judge, &trials, worker, id)?;
        let result = trials.tester.grade(worker, case, &files)?;
        check_has_verdict(case, &result)?;
        if !result.verdict.is_failure() {
            return Ok(FailingCase { trials, layout: Layout::Unknown, counterexample: None });
        }
        check_can_judge_edits(&trials, result.verdict)?;
        let origin = Origin::Case(case.name.clone());
        let counterexample = Counterexample::keep(worker, origin, result, &files)?;
        if matches!(files.answer, Answer::Stored(_)) {
            if let Some(mistake) = trials.mistake_of_reference(worker, case, &files)? {
                return Err(StressRefusal::WrongReference(mistake));
            }
        }
        let layout = layout_for(&trials, case, &files)?;
        Ok(FailingCase { trials, layout, counterexample: Some(counterexample) })
    }

    /// Edits the case for as long as the options allow. A second call finds nothing.
    pub fn shrink(
        &mut self,
        worker: &mut Worker,
        options: &SearchOptions,
        on_progress: &(dyn Fn(SearchProgress) + Sync),
    ) -> Result<SearchResult, Error> {
        let name = &self.trials.case.name;
        let Some(first) = self.counterexample.take() else {
            return Ok(SearchResult { stats: SearchStats::of_case(name, 0), found: None });
        };
        let first_length = first.length();
        let budget = EditBudget { time: options.time.unwrap_or(TIME_TO_EDIT), runs: options.runs };
        let editing = Editing { trials: &self.trials, layout: &self.layout, budget, on_progress };
        let Edited { mut counterexample, tried, is_replaced } = editing.shrink(worker, first)?;
        if is_replaced {
            counterexample.origin = Origin::InPlaceOf(name.clone());
        }
        let stats = SearchStats::of_case(name, tried);
        let untrusted_guess = match &self.layout {
            Layout::Guessed(shape) if !self.trials.trusts_validators() => Some(shape.clone()),
            _ => None,
        };
        Ok(SearchResult {
            stats,
            found: Some(Found { counterexample, first_length, untrusted_guess }),
        })
    }
}

/// The case's files, if its input is legal. A missing answer is asked of the reference.
fn legal_files(
    judge: &Judge,
    trials: &Trials,
    worker: &mut Worker,
    id: CaseId,
) -> Result<CaseFiles, Halt> {
    let mut files_by_case = judge.files(trials.tester.plan)?;
    let mut files = files_by_case.remove(&id).expect("each case of a plan has its files");
    if let Some(reason) = trials.reason_to_reject(worker, &files.input)? {
        let error = fault!(Program, "the validator rejects {} itself ({reason})", trials.case.name);
        return Err(error.next_step("mend one of the two").into());
    }
    if files.answer.path().is_none() {
        let answer = trials.answer_to(worker, &files.input, ReferenceTime::Full)?;
        // If the reference gives no answer, a crash can still be shrunk.
        if matches!(answer, Answer::FromReference(_)) {
            files.answer = answer;
        }
    }
    Ok(files)
}

/// Fails unless the result shows whether the solution passes the case.
fn check_has_verdict(case: &Case, result: &CaseResult) -> Result<(), Error> {
    let name = &case.name;
    match result.verdict {
        Verdict::JudgeError => Err(fault!(Program, "{name}: {}", result.message)),
        Verdict::Ran => {
            let error =
                fault!(Usage, "{name} has no answer, and the solution does not crash on it");
            Err(error
                .next_step("give a reference that is fast enough for it, with --reference FILE"))
        }
        _ => Ok(()),
    }
}

fn check_can_judge_edits(trials: &Trials, verdict: Verdict) -> Result<(), Error> {
    let has_no_judge = trials.reference().is_none() && trials.tester.flow.interactor().is_none();
    if depends_on_answer(verdict) && has_no_judge {
        return Err(fault!(
            Usage,
            "there is no reference, so a smaller input would have no answer"
        )
        .next_step("name a right solution, even a slow one, with --reference FILE"));
    }
    Ok(())
}

/// Refuses a case that could be edited only blindly.
fn layout_for(trials: &Trials, case: &Case, files: &CaseFiles) -> Result<Layout, Halt> {
    let layout = Layout::of(trials, &files.input)?;
    if layout.is_trusted(trials) {
        return Ok(layout);
    }
    let name = &case.name;
    if let Some(shape) = &trials.problem().shape {
        if let Some(misfit) = misfit(shape, &files.input)? {
            let error = fault!(Invalid, "{name} does not fit the shape, at {misfit}");
            return Err(Halt::Error(error.next_step("mend one of the two")));
        }
    }
    if matches!(layout, Layout::Unknown) {
        let error = fault!(Usage, "the layout of {name} cannot be guessed, so it cannot be edited");
        return Err(Halt::Error(
            error.next_step("describe it with --shape TEXT, or add a validator"),
        ));
    }
    Ok(layout)
}
