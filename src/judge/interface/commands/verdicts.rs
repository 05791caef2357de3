//! Judges a solution and reports the result. Several commands share these steps.

use super::context::Context;
use super::follow_up;
use super::subject::Subject;
use crate::engine::grade::{Halt, Judge, Outcome, Plan, Solution};
use crate::engine::problem::Problem;
use crate::engine::verdict::Status;
use crate::features::judging::{judge_solution, AttemptLog, Judged};
use crate::features::stress::Shrinkable;
use crate::interface::report::{Event, FollowUp};
use crate::support::error::Result;

/// Judges a solution, and reports the heading and each case. [`report_outcome`] reports the rest.
pub fn judge_and_report_cases(
    context: &Context,
    judge: &Judge,
    plan: &Plan,
    solution: &Solution,
    log: Option<&dyn AttemptLog>,
) -> Result<Judged> {
    let reporter = context.reporter;
    reporter.report(Event::Judging { plan, solution, limits: judge.limits(plan, solution) });
    judge_solution(judge, plan, solution, log, &|result| reporter.report(Event::Graded(result)))
}

pub fn report_outcome(context: &Context, subject: &Subject, outcome: &Outcome) -> Status {
    report_outcome_to_shrink(context, subject, outcome, Shrinkable::default())
}

/// Also suggests shrinking the failures for which that would help.
pub fn report_outcome_to_shrink(
    context: &Context,
    subject: &Subject,
    outcome: &Outcome,
    shrinkable: Shrinkable,
) -> Status {
    let follow_up = &FollowUp { shrinkable, ..follow_up::commands(context, subject) };
    context.reporter.report(Event::Judged { outcome, follow_up });
    outcome.status()
}

/// Reports a solution that never got as far as running.
pub fn report_halt(
    context: &Context,
    subject: &Subject,
    problem: &Problem,
    halt: Halt,
) -> Result<Status> {
    if let Halt::Error(error) = halt {
        return Err(error);
    }
    let outcome = Outcome::halted(&problem.name, subject.solution()?.label(), halt);
    Ok(report_outcome(context, subject, &outcome))
}
