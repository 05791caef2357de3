//! `dojang show`

use super::context::Context;
use super::{Call, Target};
use crate::error::Result;
use crate::model::Status;
use crate::package::Statement;
use crate::report::Event;
use crate::workspace::Scope;

pub struct Show {
    pub target: Target,
    pub with_editorial: bool,
}

impl Show {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let subject = context.subject(&self.target, Scope::Own)?;
        let problem = &context.problem(&subject)?;
        let (statement, with_editorial) = (&Statement::of(problem)?, self.with_editorial);
        call.reporter.report(Event::Shown {
            problem,
            solution: subject.source(),
            statement,
            with_editorial,
        });
        Ok(Status::Passed)
    }
}
