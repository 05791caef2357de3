//! `dojang watch`: each time that a solution is saved, judges that solution.

use super::context::Context;
use super::subject::Subject;
use super::{load, verdicts, watching, Call, RunOptions, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::stress::Shrinkable;
use crate::features::watch::WatchedProblems;
use crate::support::error::Result;
use crate::support::process::Session;

pub struct WatchCommand {
    pub target: Target,
    pub options: RunOptions,
}

impl WatchCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let list = watching::watch_list(&context, &self.target, WatchedProblems::SavedLast);
        watching::repeat(&context, &session, &list, |context| {
            self.judge_saved_last(context, &session)
        })
    }

    fn judge_saved_last(&self, context: &Context, session: &Session) -> Result<Status> {
        let subject = match Subject::saved_last(context, &self.target, Scope::WithAttempts)? {
            Some(subject) if !subject.is_blank(context) => subject,
            _ => {
                context.reporter.note("No solution has been written yet.");
                return Ok(Status::Passed);
            }
        };
        let judge = context.judge(session, &self.options);
        let problem = load::with_cases(context, &subject)?;
        let plan = judge.plan(&problem, &self.options.plan)?;
        let solution = subject.solution()?;
        let judged = verdicts::judge_and_report_cases(context, &judge, &plan, solution, None)?;
        let shrinkable = Shrinkable::in_problem(&problem, solution);
        Ok(verdicts::report_outcome_to_shrink(context, &subject, &judged.outcome, shrinkable))
    }
}
