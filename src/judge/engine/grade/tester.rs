//! Grades one case: has its passes run, and makes its result from the last of them.

use super::flow::PreparedFlow;
use super::pass::{Pass, LATER_INPUT};
use super::protocol::Judgement;
use super::{batch, BuiltSolution, CaseResult, Detail, Plan, Text};
use crate::engine::build::Tool;
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::problem::{Case, Comparison, SecondRun};
use crate::engine::verdict::Verdict;
use crate::support::disk::text;
use crate::support::error::{FileContext, Result};
use crate::support::limits::Size;
use crate::support::process::{Interruption, Run, Worker};

/// A solution and a problem's programs, all built.
#[derive(Clone)]
pub struct Tester<'p> {
    pub plan: &'p Plan<'p>,
    pub solution: BuiltSolution,
    pub flow: PreparedFlow,
    pub reference: Option<Tool>,
    /// Whether an accepted case keeps its detail too.
    pub keeps_details: bool,
}

impl Tester<'_> {
    /// Runs the solution on one case, and gives the case its verdict.
    pub fn grade(&self, worker: &mut Worker, case: &Case, files: &CaseFiles) -> Result<CaseResult> {
        let mut result = match (&files.answer, &self.reference) {
            (Answer::Failed(run), Some(reference)) => {
                let judgement = Judgement::failed(reference, run);
                let mut result = CaseResult::new(case, Verdict::JudgeError, judgement.message);
                result.feedback = judgement.feedback;
                result
            }
            _ => {
                let passes = self.run_passes(worker, self.first_pass(case, files)?)?;
                CaseResult { usage: passes.peak, ..passes.last.into_case_result(case) }
            }
        };
        if result.verdict == Verdict::Ran && matches!(files.answer, Answer::ReferenceTooSlow) {
            result.message =
                "no answer to compare with, since the reference was too slow".to_string();
            result.reference_was_too_slow = true;
        }
        if result.verdict == Verdict::Ran && result.is_only_probed {
            result.message = "unchecked, as probe saves no answer".to_string();
        }
        if result.verdict == Verdict::Accepted && !self.keeps_details {
            result.detail = None;
        } else {
            result.input_size = files.input.metadata().reading(&files.input)?.len();
            let detail = result.detail.get_or_insert_with(Box::default);
            self.complete_detail(detail, worker, case, files)?;
        }
        Ok(result)
    }

    /// Runs the solution alone on a case, interrupts it, and drops its output.
    pub fn run_interrupted(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
        interruption: Interruption,
    ) -> Result<Run> {
        let pass = Pass { interruption: Some(interruption), ..self.first_pass(case, files)? };
        let input = pass.open_input(worker)?;
        batch::run(worker, pass, input, |_| {}, |_| Ok(()))
    }

    /// How a case's output is compared. It is `None` if a checker or an interactor judges it.
    pub fn comparison(&self, case: &Case) -> Option<Comparison> {
        match self.flow {
            PreparedFlow::Compare(usual) => Some(case.comparison.unwrap_or(usual)),
            _ => None,
        }
    }

    pub fn is_communication(&self) -> bool {
        matches!(self.flow, PreparedFlow::Communicate { .. })
    }

    /// Whether the run that gave a result talked with an interactor or a manager.
    pub fn was_conversation(&self, result: &CaseResult) -> bool {
        let is_later_pass = result.detail.as_ref().is_some_and(|detail| detail.pass.is_some());
        let ran_alone = is_later_pass && self.flow.second_run() == Some(SecondRun::Batch);
        self.flow.interactor().is_some() && !ran_alone
    }

    pub(super) fn first_pass<'a>(
        &'a self,
        case: &'a Case,
        files: &'a CaseFiles,
    ) -> Result<Pass<'a>> {
        let problem = self.plan.problem;
        let mut pass = Pass::first(case, &files.input, &self.solution, problem.flow.streams());
        pass.answer = files.answer.path();
        pass.is_too_large_to_answer =
            case.is_only_probed() || matches!(files.answer, Answer::ReferenceTooSlow);
        // Unless the problem sets an output limit, an output may be twice as long as its answer.
        if let (Some(answer), None) = (pass.answer, problem.limits.output) {
            let answer_size = answer.metadata().reading(answer)?.len();
            pass.limits.output = pass.limits.output.max(Size(2 * answer_size));
        }
        Ok(pass)
    }

    /// Adds what only a report needs: the case's own texts, and the files that the solution left.
    fn complete_detail(
        &self,
        detail: &mut Detail,
        worker: &Worker,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<()> {
        detail.texts.input = match detail.pass {
            Some(_) => Text::read(text::open(&worker.file(LATER_INPUT))?),
            None => Text::read(text::open(&files.input)?),
        };
        // An interactor's answer file holds its secrets, and not what the solution should print.
        if let (Some(answer), None) = (files.answer.path(), self.flow.interactor()) {
            detail.texts.answer = Some(Text::read(text::open(answer)?));
        }
        if let (Answer::FromReference(_), Some(reference)) = (&files.answer, &self.reference) {
            detail.answered_by = Some(reference.origin.clone());
        }
        // A case with files of its own fills the folder, and telling those files from the
        // solution's would be slow. So such a case lists none.
        if case.files.is_none() {
            detail.left_files = worker.runner.left_files();
            for part in &self.solution.runtime_files {
                let top_level_name = part.place.split('/').next().unwrap_or_default();
                detail.left_files.retain(|name| name != top_level_name);
            }
        }
        Ok(())
    }
}
