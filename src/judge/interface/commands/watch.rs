//! `dojang watch`

use super::context::Context;
use super::saves::{Watched, Which};
use super::{Call, Judging, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::support::error::Result;
use crate::support::process::Session;

pub struct Watch {
    pub target: Target,
    pub judging: Judging,
}

impl Watch {
    pub fn run(self, call: &Call) -> Result<Status> {
        let (session, target) = (Session::open()?, &self.target);
        let watched = Watched { target, which: Which::SavedLast };
        Context::load(call)?.each_save(&session, Some(watched), |context| {
            let Some(subject) =
                context.saved_last(target, Scope::WithAttempts)?.filter(|it| !context.is_blank(it))
            else {
                context.reporter.note("No solution has been written yet.");
                return Ok(Status::Passed);
            };
            let judge = context.judge(&session, self.judging);
            let problem = judge.settle(context.problem(&subject)?)?;
            let outcome = context.judge_aloud(&judge, &problem, subject.solution()?)?;
            Ok(context.conclude(&subject, &outcome))
        })
    }
}
