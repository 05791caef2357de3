//! `dojang show`: prints a problem's statement, limits and samples.

use super::context::Context;
use super::subject::Subject;
use super::{load, Call, RunOptions, Target};
use crate::engine::package::Statement;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::practice::{History, HistoryEvent};
use crate::interface::report::{error_message, Event};
use crate::support::error::Result;

pub struct ShowCommand {
    pub target: Target,
    pub options: RunOptions,
    pub with_editorial: bool,
}

impl ShowCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let subject = Subject::one(&context, &self.target, Scope::Own)?;
        let problem = load::with_cases(&context, &subject)?;
        if self.with_editorial {
            problem.refuse_if_sealed("its editorial is not shown")?;
        }
        let sample_answers = context.judge(&session, &self.options).sample_answers(&problem);
        let statement = Statement::of(&problem, &sample_answers)?;
        if self.with_editorial {
            record_editorial(&context, &subject);
        }
        call.reporter.report(Event::Shown {
            problem: &problem,
            solution: subject.source(),
            statement: &statement,
            with_editorial: self.with_editorial,
        });
        Ok(Status::Passed)
    }
}

/// Notes in the practice history that the user has read the editorial. A failure is only a warning,
/// so that the editorial is still shown.
fn record_editorial(context: &Context, subject: &Subject) {
    let (Some(workspace), Some(name)) = (&context.workspace, &subject.name) else { return };
    if let Err(error) = History::of(workspace).record(name, HistoryEvent::Editorial) {
        context.reporter.warn(&error_message(&error));
    }
}
