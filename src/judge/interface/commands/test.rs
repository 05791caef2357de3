//! `dojang test`: judges the solutions of one problem, several problems or all of them.

use super::context::Context;
use super::subject::Subject;
use super::{load, settings, verdicts, watching, Call, RunOptions, Target};
use crate::engine::grade::{Halt, Judge, Outcome, SkipReason, Solution, StopRule};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::configure::Setting;
use crate::features::stress::Shrinkable;
use crate::features::watch::WatchedProblems;
use crate::interface::report::{Event, SummaryRow};
use crate::support::error::{fault, Error, Result};
use crate::support::process::Session;
use crate::support::words::count;

pub struct TestCommand {
    pub target: Target,
    pub options: RunOptions,
    pub watch: bool,
    /// The settings to keep in `problem.toml`.
    pub to_save: Vec<Setting>,
}

struct Tested {
    outcome: Outcome,
    shrinkable: Shrinkable,
}

impl TestCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let subjects = Subject::several(&context, &self.target, Scope::WithAttempts)?;
        if !self.to_save.is_empty() {
            let [subject] = &subjects[..] else {
                return Err(fault!(Usage, "--save is for one problem").next_step("name it"));
            };
            settings::save(&context, subject, &self.to_save)?;
        }
        if !self.watch {
            return self.test_all(&context, &session, &subjects);
        }

        let problems = if self.target.is_empty() {
            WatchedProblems::All
        } else {
            WatchedProblems::Named(
                subjects.iter().filter_map(|subject| subject.name.clone()).collect(),
            )
        };
        let mut list = watching::watch_list(&context, &self.target, problems);
        list.solutions = subjects.into_iter().filter_map(|subject| subject.solution).collect();
        watching::repeat(&context, &session, &list, |context| {
            // The subjects are looked up again, because a save may have added a solution.
            let subjects = Subject::several(context, &self.target, Scope::WithAttempts)?;
            self.test_all(context, &session, &subjects)
        })
    }

    fn test_all(
        &self,
        context: &Context,
        session: &Session,
        subjects: &[Subject],
    ) -> Result<Status> {
        let judge = context.judge(session, &self.options);
        let mut rows = Vec::new();
        let mut untouched = 0;
        for subject in subjects {
            let Tested { outcome, shrinkable } = match self.test_one(context, &judge, subject) {
                Ok(tested) => tested,
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => halted(context, subject, Halt::Error(error)),
            };
            let status = verdicts::report_outcome_to_shrink(context, subject, &outcome, shrinkable);
            match outcome.halt {
                Some(Halt::Skipped(SkipReason::Untouched)) => untouched += 1,
                Some(Halt::Skipped(_)) => {}
                _ => rows.push(SummaryRow {
                    problem: outcome.problem,
                    solution: outcome.solution,
                    status,
                }),
            }
            if status != Status::Passed && self.options.plan.stop_rule == StopRule::AtFirstFailure {
                break;
            }
        }
        let Some(worst) = rows.iter().map(|row| row.status).max() else {
            return Err(nothing_judged(untouched));
        };
        if subjects.len() > 1 {
            context.reporter.report(Event::Summary { rows: &rows, untouched });
        }
        Ok(worst)
    }

    fn test_one(&self, context: &Context, judge: &Judge, subject: &Subject) -> Result<Tested> {
        // When every problem is tested, those that the user has not started are skipped.
        if self.target.is_empty() && subject.solution.is_none() {
            // A mistake in the problem's settings is still reported.
            load::without_cases(context, subject)?;
            return Ok(halted(context, subject, Halt::Skipped(SkipReason::NoSolution)));
        }
        if self.target.is_empty() && subject.is_blank(context) {
            return Ok(halted(context, subject, Halt::Skipped(SkipReason::Untouched)));
        }
        let problem = load::with_cases(context, subject)?;
        let solution = subject.solution()?;
        let plan = judge.plan(&problem, &self.options.plan)?;
        let judged = verdicts::judge_and_report_cases(context, judge, &plan, solution, None)?;
        Ok(Tested {
            outcome: judged.outcome,
            shrinkable: Shrinkable::in_problem(&problem, solution),
        })
    }
}

/// The outcome for a subject whose cases were not run. If the subject has no name or no solution,
/// that field of the outcome is empty.
fn halted(context: &Context, subject: &Subject, halt: Halt) -> Tested {
    let name = subject.name_to_show(context).unwrap_or_default();
    let solution = subject.solution.as_ref().map(Solution::label).unwrap_or_default();
    Tested { outcome: Outcome::halted(&name, solution, halt), shrinkable: Shrinkable::default() }
}

/// `untouched` is the number of solutions that were skipped because they are still blank templates.
fn nothing_judged(untouched: usize) -> Error {
    if untouched == 0 {
        return fault!(Usage, "nothing was judged, since no problem has a solution in src/bin");
    }
    fault!(
        Usage,
        "nothing was judged, since src/bin holds only {}",
        count(untouched, "untouched template")
    )
}
