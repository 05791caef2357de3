//! `dojang test`

use super::context::Context;
use super::subject::Subject;
use super::watch::Watched;
use super::{Call, Judging, Target};
use crate::error::{fault, Error, Result};
use crate::grade::{Halt, Judge, Outcome};
use crate::model::Status;
use crate::package::Selection;
use crate::process::Session;
use crate::report::Event;
use crate::workspace::Scope;

pub struct Test {
    pub target: Target,
    pub judging: Judging,
    pub watch: bool,
}

impl Test {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let context = Context::load(call)?;
        let subjects = context.subjects(&self.target, Scope::WithAttempts)?;
        // With none named, `listen` may add problems meanwhile.
        let names = (!self.target.is_all())
            .then(|| subjects.into_iter().filter_map(|it| it.name).collect());
        let watched = self.watch.then_some(Watched { target: &self.target, names });
        context.each_save(&session, watched, |context| {
            self.test_all(context, &context.judge(&session, self.judging))
        })
    }

    fn test_all(&self, context: &Context, judge: &Judge) -> Result<Status> {
        let subjects = context.subjects(&self.target, Scope::WithAttempts)?;
        let mut statuses = Vec::new();
        for subject in &subjects {
            let outcome = match self.test_one(context, judge, subject) {
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => {
                    Outcome::halted(subject.name.as_deref().unwrap_or(""), Halt::Error(error))
                }
                Ok(outcome) => outcome,
            };
            let status = context.conclude(subject, &outcome);
            if !matches!(outcome.halt, Some(Halt::Skipped(_))) {
                statuses.push((outcome.problem, status));
            }
            if self.judging.fail_fast && status != Status::Passed {
                break;
            }
        }
        let worst = statuses.iter().map(|(_, status)| *status).max();
        let worst = worst.ok_or_else(|| {
            fault!("nothing was judged, since no problem has a solution in src/bin")
        })?;
        if subjects.len() > 1 {
            context.reporter.report(Event::Summary(&statuses));
        }
        Ok(worst)
    }

    fn test_one(&self, context: &Context, judge: &Judge, subject: &Subject) -> Result<Outcome> {
        if subject.solution.is_none() && self.target.is_all() {
            let problem = context.load_problem(subject, Selection::Nothing)?;
            return Ok(Outcome::halted(
                &problem.name,
                Halt::Skipped("it has no solution in src/bin".into()),
            ));
        }
        let (problem, solution) = (context.problem(subject)?, subject.solution()?);
        context.judge_aloud(judge, &judge.settle(problem)?, solution)
    }
}
