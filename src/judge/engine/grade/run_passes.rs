//! Runs the passes of one case as the problem's flow says, and has their output judged.

use std::fs;

use super::decide::Finding;
use super::flow::{PreparedFlow, PreparedHelper, PreparedManager};
use super::interactive::{communicate, converse};
use super::pass::{FinishedPasses, Pass, PassResult, LATER_INPUT};
use super::protocol::{FeedbackFolder, HelperFiles, Judgement};
use super::{batch, checker, two_runs, Tester};
use crate::engine::build::copy_parts;
use crate::engine::problem::SecondRun;
use crate::engine::verdict::Verdict;
use crate::support::error::{FileContext, Result};
use crate::support::limits::Usage;
use crate::support::process::Worker;

impl Tester<'_> {
    /// Runs `first`, and whatever passes follow from it.
    pub(super) fn run_passes(&self, worker: &mut Worker, first: Pass) -> Result<FinishedPasses> {
        match &self.flow {
            PreparedFlow::Compare(usual) => {
                let rules = first.case.comparison.unwrap_or(*usual);
                batch::run_and_compare(worker, first, rules).map(FinishedPasses::single)
            }
            PreparedFlow::Communicate { manager, .. } => {
                self.run_with_manager(worker, first, manager).map(FinishedPasses::single)
            }
            PreparedFlow::Check(helper) | PreparedFlow::Interact { interactor: helper, .. } => {
                match helper.second_run {
                    Some(second_run) => self.run_twice(worker, first, helper, second_run),
                    None => self.run_while_asked(worker, first, helper),
                }
            }
        }
    }

    /// Runs passes until one fails, or until the helper asks for no further pass.
    fn run_while_asked(
        &self,
        worker: &mut Worker,
        first: Pass,
        helper: &PreparedHelper,
    ) -> Result<FinishedPasses> {
        let mut feedback = FeedbackFolder::new(worker, helper)?;
        let later_input = worker.file(LATER_INPUT);
        let mut pass = first;
        let mut peak = Usage::default();
        loop {
            let mut result = self.run_with_helper(worker, pass, helper, &feedback)?;
            peak = peak.peak(result.run.usage);
            result.detail.pass = if pass.number > 1 { Some(pass.number) } else { None };
            let next_input = match feedback.next_input() {
                Some(path) if result.verdict() == Verdict::Accepted => path,
                _ => return Ok(FinishedPasses { last: result, peak }),
            };
            if pass.number >= helper.max_passes {
                let fault = format!("asked for more passes than the {} allowed", helper.max_passes);
                result.judgement =
                    Judgement::blame(&helper.tool, &fault, result.judgement.feedback);
                return Ok(FinishedPasses { last: result, peak });
            }
            fs::rename(&next_input, &later_input).reading(&next_input)?;
            feedback.begin_next_pass();
            pass.number += 1;
            pass.input = &later_input;
        }
    }

    /// Runs one pass, and has the checker judge its output if the flow has a checker.
    ///
    /// `helper` is the flow's interactor if the flow has one, and otherwise its checker.
    fn run_with_helper(
        &self,
        worker: &mut Worker,
        pass: Pass,
        helper: &PreparedHelper,
        feedback: &FeedbackFolder,
    ) -> Result<PassResult> {
        let files = pass.helper_files(worker)?;
        let result = if self.flow.interactor().is_some() {
            converse(worker, pass, helper, &files, feedback)?
        } else {
            batch::run_and_save(worker, pass, &files)?
        };
        self.check_output(worker, pass, result, &files, feedback)
    }

    /// Runs a communication, which has one pass, and has the flow's checker judge it if there is one.
    fn run_with_manager(
        &self,
        worker: &mut Worker,
        pass: Pass,
        manager: &PreparedManager,
    ) -> Result<PassResult> {
        let files = pass.helper_files(worker)?;
        let check = |worker: &mut Worker| match self.flow.checker_helper() {
            Some(checker) if !pass.is_too_large_to_answer => {
                let feedback = FeedbackFolder::new(worker, checker)?;
                checker::check(worker, checker, pass.case, &files, &feedback)
            }
            _ => Ok(Judgement::without_message(Finding::Unchecked)),
        };
        let result = communicate(worker, pass, manager, &files, &check)?;
        let Some(checker) = self.flow.checker_helper() else { return Ok(result) };
        let feedback = FeedbackFolder::new(worker, checker)?;
        self.check_output(worker, pass, result, &files, &feedback)
    }

    /// Makes both runs, and has the flow's checker judge the second by the case's own input.
    fn run_twice(
        &self,
        worker: &mut Worker,
        first: Pass,
        interactor: &PreparedHelper,
        second_run: SecondRun,
    ) -> Result<FinishedPasses> {
        let files = first.helper_files(worker)?;
        let passes = two_runs::run(worker, first, interactor, second_run, &files)?;
        let Some(checker) = self.flow.checker_helper() else { return Ok(passes) };
        let feedback = FeedbackFolder::new(worker, checker)?;
        let last = self.check_output(worker, first, passes.last, &files, &feedback)?;
        Ok(FinishedPasses { last, peak: passes.peak })
    }

    /// Replaces a pass's judgement with the checker's, if the flow has one and the pass got so far.
    fn check_output(
        &self,
        worker: &mut Worker,
        pass: Pass,
        mut result: PassResult,
        files: &HelperFiles,
        feedback: &FeedbackFolder,
    ) -> Result<PassResult> {
        let Some(checker) = self.flow.checker_helper() else { return Ok(result) };
        // So far only an interactor can have rejected the output. Without one, the finding is `Right`.
        if !result.run.succeeded() || result.judgement.finding != Finding::Right {
            return Ok(result);
        }
        if pass.is_too_large_to_answer {
            // The checker would get an empty answer, and might reject a right output for that.
            result.judgement = Judgement::without_message(Finding::Unchecked);
            return Ok(result);
        }
        if self.flow.interactor().is_some() {
            // The interactor may have written over its copies of the input and the answer.
            pass.copy_input_and_answer(worker, files)?;
            // The feedback folder was set up for the interactor, so it lacks the checker's files.
            copy_parts(&checker.tool.runtime_files, &feedback.path)?;
        }
        let interactors_credit = result.judgement.credit;
        result.judgement = checker::check(worker, checker, pass.case, files, feedback)?;
        // A Polygon package has a checker even where the interactor gives the points.
        if result.judgement.finding == Finding::Right && result.judgement.credit.is_none() {
            result.judgement.credit = interactors_credit;
        }
        batch::explain_empty_output_file(&mut result.judgement, pass, &result.run);
        if pass.answer.is_none() && result.judgement.finding != Finding::Right {
            result.judgement.message +=
                " (the checker got an empty answer file, since there is no answer and no reference)";
        }
        Ok(result)
    }
}
