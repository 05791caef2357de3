//! `dojang list`: lists the workspace's problems.

use std::path::Path;

use super::context::Context;
use super::subject::Subject;
use super::{load, Call, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::interface::report::{Event, Listing};
use crate::support::error::Result;

pub struct ListCommand;

impl ListCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let no_options = Target::default();
        let mut listings = Vec::new();
        for name in context.workspace()?.problem_names()? {
            let subject = Subject::named(&context, &no_options, &name, Scope::Own)?;
            let problem = load::quietly(&context, &subject);
            listings.push(Listing {
                name,
                problem,
                solution: subject.source().map(Path::to_path_buf),
            });
        }
        call.reporter.report(Event::Listed(&listings));
        if listings.is_empty() {
            let dojang = &call.dojang;
            call.reporter.note(&format!(
                "No problems yet. Get some with `{dojang} listen`, `{dojang} new NAME` or `{dojang} init --problems`."
            ));
        }
        let all_load = listings.iter().all(|listing| listing.problem.is_ok());
        Ok(if all_load { Status::Passed } else { Status::Fault })
    }
}
