//! The names that a shell's completion asks for.

use super::context::Context;
use super::subject::Selection;
use super::{Call, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::{track, Scope};
use crate::interface::report::Event;
use crate::support::error::Result;

pub struct Complete {
    /// The problem whose cases are wanted. With none, the problems are.
    pub cases_of: Option<Target>,
}

impl Complete {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let names: Vec<String> = match &self.cases_of {
            None => {
                let workspace = context.workspace()?;
                let borrowed = track::problems().filter(|name| workspace.borrows(name));
                workspace.problem_names()?.into_iter().chain(borrowed.map(String::from)).collect()
            }
            Some(target) => {
                let subject = context.subject(target, Scope::WithAttempts)?;
                let problem = context.load_problem(&subject, Selection::Named(&[]))?;
                problem.listed_cases().map(|case| case.name.clone()).collect()
            }
        };
        let lines = names
            .iter()
            .filter(|name| !name.contains(char::is_control))
            .map(|name| format!("{name}\n"));
        call.reporter.report(Event::Stdout(String::from_iter(lines).as_bytes()));
        Ok(Status::Passed)
    }
}
