//! Runs that touch the secrets of a sealed problem. They tell a verdict and a score, and nothing
//! else: even the name of a case or of the jury's solution can give the method away.

use super::{CaseResult, FilesByCase, Halt, Judge, Outcome, Plan, Progress, Solution, Unobserved};
use crate::engine::build::Role;
use crate::engine::data::{Answer, CaseCache};
use crate::engine::problem::{Aggregation, Case};
use crate::engine::verdict::Verdict;
use crate::support::error::{fault, Error, ErrorKind};

impl Judge<'_> {
    /// Builds the problem's programs and makes its inputs and answers, so that a submission waits
    /// for nothing but its own build. Fails if the plan could give no verdict.
    pub fn warm_up(&self, plan: &Plan) -> Result<(), Error> {
        self.prepare_for_submissions(plan)?;
        // Only `stress` and `probe` run the validators, so one that does not build stops nothing.
        let _ = self.discreet().build_validators(plan);
        Ok(())
    }

    /// The part of [`Judge::warm_up`] that judging needs.
    pub fn prepare_for_submissions(&self, plan: &Plan) -> Result<(), Error> {
        self.discreet().build_and_generate(plan).map_err(Halt::into_error)
    }

    /// What [`Judge::test`] does for a plan that reveals only the verdict.
    pub(super) fn test_in_secret(
        &self,
        plan: &Plan,
        solution: &Solution,
    ) -> Result<Outcome, Error> {
        let full = self.discreet().test_openly(plan, solution, &Unobserved)?;
        let mut revealed = Outcome::new(&full.problem, full.solution.clone());
        revealed.halt = full.halt.clone().map(without_details);
        revealed.missing_cases =
            full.missing_cases.as_ref().map(|_| "it lacks some cases".to_string());
        // One nameless result stands for all the cases.
        if let Some(verdict) = deciding_verdict(&full) {
            revealed.cases.push(CaseResult::new(&Case::unnamed(), verdict, String::new()));
        }
        revealed.score = full.score;
        Ok(revealed)
    }

    /// A judge whose progress names nothing.
    pub(super) fn discreet(&self) -> Judge<'_> {
        Judge {
            builder: self.builder.clone(),
            case_cache: CaseCache::new(self.builder.rebuild),
            progress: Box::new(|_| (self.progress)(Progress::Sealed)),
            jobs: self.jobs,
        }
    }

    fn build_and_generate(&self, plan: &Plan) -> Result<(), Halt> {
        let problem = plan.problem;
        if let Some(missing) = &problem.about.missing_cases {
            return Err(Halt::NotJudged(fault!(Unsupported, "{missing}")));
        }
        self.prepare_flow(plan)?;
        for group in plan.groups.iter().flat_map(|top| top.tree()) {
            if let Aggregation::Program(source, _) = &group.aggregation {
                self.build_tool(plan, Role::Scorer, source)?;
            }
        }
        let files = self.files_from_reference(plan)?;
        if problem.flow.needs_answers() {
            check_answers(plan, &files)?;
        }
        Ok(())
    }
}

/// The verdict of the first case that failed, unless the judge itself failed on some case. A solution
/// is not accepted if a case had no answer to check it by.
fn deciding_verdict(outcome: &Outcome) -> Option<Verdict> {
    if outcome.count(Verdict::JudgeError) > 0 {
        Some(Verdict::JudgeError)
    } else if outcome.first_failure().is_none() && outcome.count(Verdict::Ran) > 0 {
        Some(Verdict::Ran)
    } else {
        outcome.verdict()
    }
}

fn check_answers(plan: &Plan, files: &FilesByCase) -> Result<(), Error> {
    for (id, case) in plan.each_case() {
        let name = &case.name;
        match files[&id].answer {
            Answer::Stored(_) | Answer::FromReference(_) => {}
            Answer::Failed(_) | Answer::ReferenceTooSlow => {
                return Err(fault!(Program, "its reference fails on the case {name}"));
            }
            Answer::None => {
                return Err(fault!(
                    Invalid,
                    "the case {name} has no answer, and there is no reference"
                ));
            }
        }
    }
    Ok(())
}

fn without_details(halt: Halt) -> Halt {
    match halt {
        Halt::JudgeFailed(error) => Halt::JudgeFailed(error_without_details(error)),
        Halt::NotJudged(error) => Halt::NotJudged(error_without_details(error)),
        Halt::Error(error) => Halt::Error(error_without_details(error)),
        Halt::DidNotCompile(_) | Halt::Skipped(_) => halt,
    }
}

/// An error about the problem may quote a case or a checker. One about the machine or the command
/// line does not, and the contestant can mend it.
pub fn error_without_details(error: Error) -> Error {
    match &error {
        Error::Fault(fault) if !matches!(fault.kind, ErrorKind::Machine | ErrorKind::Usage) => {
            Error::new(fault.kind, "the problem's own files or programs failed")
                .next_step("`dojang verify` gives the cause once the contest is over")
        }
        _ => error,
    }
}
