//! Answers the requests under `/contest/NAME`.
//!
//! Each open page has its own [`LivePage`], since each may show other rows of the standings. What
//! they share is the contest's [`Topic`], which has the start's progress and the receipts.

mod facts;
mod live;
mod receipts;
pub mod submit;

use std::sync::Arc;
use std::time::SystemTime;

pub use receipts::Receipts;

use super::frame::frame;
use super::server::Server;
use super::Topic;
use crate::engine::contest::{find_contest, Contest, Sitting};
use crate::interface::commands::contest::start::{StartCommand, StartOutcome};
use crate::interface::commands::contest::{end, own_sitting};
use crate::interface::commands::context::Context;
use crate::interface::commands::{Call, RunOptions};
use crate::interface::report::page::contest::{ContestPage, StartReporter};
use crate::interface::report::page::standings::RowChoice;
use crate::interface::report::page::{address, Panel, Update};
use crate::support::browser::site::{Request, Response};
use crate::support::error::{fault, Error, Result};
use live::LivePage;

/// One request about one contest.
pub struct ContestRequest<'a> {
    server: &'a Arc<Server>,
    context: &'a Context<'a>,
    request: &'a Request,
    contest: Contest,
    /// The user's, if they have started it.
    sitting: Option<Sitting>,
}

impl<'a> ContestRequest<'a> {
    pub fn new(
        server: &'a Arc<Server>,
        context: &'a Context<'a>,
        request: &'a Request,
        typed: &str,
    ) -> Result<ContestRequest<'a>> {
        let contest = Contest::load(&find_contest(context.root(), typed)?)?;
        let sitting = own_sitting(context, &contest)?;
        Ok(ContestRequest { server, context, request, contest, sitting })
    }

    /// `rest` is what follows the contest's name in the address.
    pub fn get(&self, rest: &[&str]) -> Result<Option<Response>> {
        Ok(match rest {
            [] => Some(self.page()?),
            ["events"] => Some(self.events()?),
            _ => None,
        })
    }

    pub fn post(&self, rest: &[&str]) -> Result<Option<Vec<Update>>> {
        match rest {
            ["start"] => self.start()?,
            ["stop", "start"] => self.topic().stop(Panel::Start),
            ["submit", letter] => self.submit(letter)?,
            ["end"] => {
                self.end()?;
                return Ok(Some(vec![Update::Reload]));
            }
            _ => return Ok(None),
        }
        Ok(Some(Vec::new()))
    }

    fn topic(&self) -> Arc<Topic> {
        self.server.contest_topic(&self.contest, self.sitting.as_ref())
    }

    fn rows(&self) -> RowChoice {
        RowChoice::new(self.request.field("team"), self.request.field("page"))
    }

    fn page(&self) -> Result<Response> {
        let facts = &facts::gather(self.context, &self.contest.folder)?;
        let rows = &self.rows();
        let now = SystemTime::now();
        let results = &facts::results(self.server, facts, rows, now)?;
        let mut frame = frame(self.context, Some(&address::contest(&self.contest.name)))?;
        if let Some(events) = &mut frame.events {
            *events += &format!("&layout={}&{}", live::layout(facts, results, now), rows.query());
        }
        Ok(Response::page(&ContestPage { facts, results, rows, now }.whole(&frame)))
    }

    fn events(&self) -> Result<Response> {
        if let Some(sitting) = &self.sitting {
            submit::judge_abandoned(self.server, sitting)?;
        }
        let facts = facts::gather(self.context, &self.contest.folder)?;
        let layout = self.request.field("layout").map(String::from);
        let mut page = LivePage::new(Arc::clone(self.server), facts, self.rows(), layout);
        Ok(self.topic().events_with(self.context.root(), self.request, move || page.news()))
    }

    /// Each open page loads again when it finds the clock running.
    fn start(&self) -> Result<()> {
        let field = |name| self.request.field(name).map(String::from);
        let command = StartCommand {
            name: Some(self.contest.name.clone()),
            person: field("person"),
            language: field("language"),
            force: field("force").is_some(),
            options: RunOptions::default(),
        };
        let contest = self.contest.clone();
        let doing = "Getting the problems ready".to_string();
        self.topic().start(self.server, Panel::Start, doing, move |call, panel| {
            let reporter = &StartReporter { panel, contest: &contest };
            match command.try_to_start(&Call { reporter, ..call }) {
                Ok(StartOutcome::Started) => reporter.started(),
                Ok(StartOutcome::Unfit(failures)) => reporter.offer_to_force(failures),
                Ok(StartOutcome::TooEarly { .. }) => reporter.ready(),
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => reporter.refused(&error),
            }
            Ok(())
        })
    }

    fn submit(&self, letter: &str) -> Result<()> {
        let name = &self.contest.name;
        let Some(sitting) = &self.sitting else {
            return Err(fault!(Usage, "you have not started {name}").next_step("start it first"));
        };
        let Some(entry) = self.contest.problem_labelled(letter) else {
            return Err(fault!(Usage, "{name} has no problem {letter}"));
        };
        submit::file(self.server, self.context, sitting, entry, None)
    }

    /// A page that is out of date must not end another contest.
    fn end(&self) -> Result<()> {
        let running = self.context.running_sitting()?;
        if running.is_some_and(|sitting| sitting.contest.name == self.contest.name) {
            end::stop_clock(self.context)?;
        }
        Ok(())
    }
}
