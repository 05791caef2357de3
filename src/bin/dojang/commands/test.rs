//! `dojang test`

use super::context::{Context, Subject};
use super::judging::judge_aloud;
use super::{watch, Options};
use crate::error::{fault, Error, Result};
use crate::grade::{Halt, Judge, Outcome};
use crate::model::Status;
use crate::process::Session;
use crate::report::{json, test as report, Console};

pub fn run(options: &Options, console: &Console) -> Result<Status> {
    let session = Session::open()?;
    let context = Context::load(options, console)?;
    context.subjects()?;
    // Asked each time, since `listen` may add problems meanwhile.
    let subjects = || context.subjects().unwrap_or_default();
    watch::each_save(&context, &session, &subjects, &[], |context| {
        test_all(context, &context.judge(&session), &context.subjects()?)
    })
}

fn test_all(context: &Context, judge: &Judge, subjects: &[Subject]) -> Result<Status> {
    let mut outcomes = Vec::new();
    for subject in subjects {
        if !outcomes.is_empty() {
            context.console.say("");
        }
        let outcome = match test_one(context, judge, subject) {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            outcome => outcome.unwrap_or_else(|error| {
                Outcome::halted(subject.as_deref().unwrap_or(""), Halt::Error(error))
            }),
        };
        let status = context.conclude(subject, &outcome, &[]);
        outcomes.push(outcome);
        if context.options.fail_fast && status != Status::Passed {
            break;
        }
    }
    let judged = outcomes.iter().filter(|outcome| !matches!(outcome.halt, Some(Halt::Skipped(_))));
    let statuses: Vec<(&str, Status)> =
        judged.map(|outcome| (&*outcome.problem, outcome.status())).collect();
    let status =
        statuses.iter().map(|(_, status)| *status).max().ok_or_else(|| {
            fault!("nothing was judged, since no problem has a solution in src/bin")
        })?;
    if context.options.json {
        context.console.json(&json::problems(outcomes.iter().map(json::outcome)));
    } else if subjects.len() > 1 {
        report::summary(context.console, &statuses);
    }
    Ok(status)
}

fn test_one(context: &Context, judge: &Judge, subject: &Subject) -> Result<Outcome> {
    let problem = context.problem(subject)?;
    let one_of_all = context.options.arguments.is_empty() && subject.is_some();
    let solution = match context.solution(&problem) {
        Err(_) if one_of_all && context.options.solutions.is_empty() => {
            return Ok(Outcome::halted(
                &problem.name,
                Halt::Skipped("it has no solution in src/bin".into()),
            ));
        }
        solution => solution?,
    };
    judge_aloud(context, judge, &problem, &solution, &solution.label(), &context.cases(&problem)?)
}
