//! `dojang show`

use super::context::Context;
use super::{Call, Judging, Target};
use crate::engine::package::Statement;
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::features::practice::{Event as Deed, Practice};
use crate::interface::report::Event;
use crate::support::error::Result;
use crate::support::process::Session;

pub struct Show {
    pub target: Target,
    pub judging: Judging,
    pub with_editorial: bool,
}

impl Show {
    pub fn run(self, call: &Call) -> Result<Status> {
        let session = Session::open()?;
        let context = Context::load(call)?;
        let subject = context.subject(&self.target, Scope::Own)?;
        let problem =
            &context.judge(&session, self.judging).with_sample_answers(context.problem(&subject)?);
        let (statement, with_editorial) =
            (&Statement::of(problem, &Default::default())?, self.with_editorial);
        if let (Some(workspace), Some(name), true) =
            (&context.workspace, &subject.name, with_editorial)
        {
            if let Err(error) = (Practice { workspace }).history().record(name, Deed::Editorial) {
                call.reporter.warn(&error.to_string());
            }
        }
        call.reporter.report(Event::Shown {
            problem,
            solution: subject.source(),
            statement,
            with_editorial,
        });
        Ok(Status::Passed)
    }
}
