//! `dojang list`

use super::context::Context;
use super::subject::Selection;
use super::{Call, Target};
use crate::engine::verdict::Status;
use crate::engine::workspace::Scope;
use crate::interface::report::{Event, Listing};
use crate::support::error::Result;

pub struct List;

impl List {
    pub fn run(self, call: &Call) -> Result<Status> {
        let (context, target) = (Context::load(call)?, Target::default());
        let load = |name: &String| -> Listing {
            let subject = context.subject_named(&target, Some(name.clone()), Scope::Own)?;
            Ok((
                context.load_problem(&subject, Selection::Named(&[]))?,
                subject.source().map(Into::into),
            ))
        };
        let names = context.workspace()?.problem_names()?;
        let listings: Vec<_> = names.iter().map(|name| (name.clone(), load(name))).collect();
        call.reporter.report(Event::Listed(&listings));
        if names.is_empty() {
            let dojang = &call.dojang;
            call.reporter.note(&format!("No problems yet. Get some with `{dojang} listen`, `{dojang} new NAME` or `{dojang} init --problems`."));
        }
        Ok(if listings.iter().all(|(_, it)| it.is_ok()) { Status::Passed } else { Status::Fault })
    }
}
