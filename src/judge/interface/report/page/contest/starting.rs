//! Shows how the start of a contest is getting on, and why it was refused.

use super::lobby::FORM_ID;
use crate::engine::contest::{Contest, ContestProblem};
use crate::engine::verdict::Status;
use crate::interface::report::contest::sitting;
use crate::interface::report::page::parts::{button, error_notice, labelled_badge, notice};
use crate::interface::report::page::PageReporter;
use crate::interface::report::{ContestEvent, Event, Reporter};
use crate::support::error::Error;
use crate::support::formats::html::element;
use crate::support::words::count;

/// It passes on no event that could name a problem of a mock test.
pub struct StartReporter<'a> {
    pub panel: &'a PageReporter<'a>,
    pub contest: &'a Contest,
}

impl StartReporter<'_> {
    pub fn started(&self) {
        self.panel.headline(labelled_badge(Status::Passed, "started"), "");
    }

    pub fn ready(&self) {
        let text = "The problems are ready. Press Start when it is time.";
        self.panel.headline(labelled_badge(Status::Passed, "ready"), text);
    }

    pub fn offer_to_force(&self, failures: usize) {
        let problems = count(failures, "problem");
        self.not_started(&format!("{problems} cannot be judged. Mend that, and start again."));
        let force = button("Start all the same")
            .attribute("form", FORM_ID)
            .attribute("name", "force")
            .attribute("value", "yes");
        self.panel.add(element("p").class("controls").child(force));
    }

    pub fn refused(&self, error: &Error) {
        self.not_started("");
        self.panel.add(error_notice(error));
    }

    fn not_started(&self, text: &str) {
        self.panel.headline(labelled_badge(Status::Fault, "not started"), text);
    }

    fn unfit(&self, problem: &ContestProblem, error: &Error) -> String {
        if !self.contest.settings.is_mock {
            return sitting::unfit(problem, error);
        }
        format!(
            "{} cannot be judged. `dojang contest start {}` tells why, and so gives its name away.",
            problem.label, self.contest.name
        )
    }
}

impl Reporter for StartReporter<'_> {
    fn report(&self, event: Event) {
        match event {
            Event::Contest(ContestEvent::Preparing { label, index, total }) => {
                self.panel.activity(&sitting::preparing(label, index, total));
            }
            Event::Contest(ContestEvent::Unfit { problem, error }) => {
                self.panel.add(notice("error", &self.unfit(problem, error)));
            }
            _ => {}
        }
    }
}
