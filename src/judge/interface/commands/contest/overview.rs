//! `dojang contest`: the user's clock while one runs, and otherwise the contests.

use super::{own_sitting, review};
use crate::engine::contest::{contest_names, contests_folder, Contest};
use crate::engine::verdict::Status;
use crate::interface::commands::context::Context;
use crate::interface::commands::{Call, RunOptions};
use crate::interface::report::{ContestEvent, ContestListing, Event};
use crate::support::error::Result;

pub struct OverviewCommand {
    pub options: RunOptions,
}

impl OverviewCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let solutions = context.solutions()?;
        if let Some(sitting) = solutions.running_sitting() {
            return review::show(&context, sitting, &self.options);
        }

        let mut status = Status::Passed;
        let mut listings = Vec::new();
        for name in contest_names(context.root())? {
            match listing(&context, &name) {
                Ok(listing) => listings.push(listing),
                Err(error) => {
                    call.reporter.error(&error);
                    status = Status::Fault;
                }
            }
        }
        call.reporter.report(Event::Contest(ContestEvent::Listed(&listings)));
        let dojang = &call.dojang;
        // A clock that has run out tells nobody, so this is where the user learns how it went.
        if let Some(sitting) = solutions.latest_sitting() {
            call.reporter.note("");
            review::show(&context, sitting, &self.options)?;
        } else if let Some(first) = listings.first() {
            call.reporter.note(&format!("Next: `{dojang} contest start {}`.", first.contest.name));
        } else if status == Status::Passed {
            call.reporter.note(&format!(
                "No contests yet. `{dojang} import` a published one, or try \
                 `{dojang} contest new exam --mock 3`."
            ));
        }
        Ok(status)
    }
}

pub fn listing(context: &Context, name: &str) -> Result<ContestListing> {
    let contest = Contest::load(&contests_folder(context.root()).join(name))?;
    let sat_as = own_sitting(context, &contest)?.map(|sitting| sitting.person);
    Ok(ContestListing { contest, sat_as })
}
