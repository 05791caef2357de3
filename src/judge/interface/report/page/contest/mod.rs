//! The page of a contest: before its start, while the clock runs, and afterwards.
//!
//! What changes with the clock is in small regions, and no button is in one. A button that was
//! replaced between the press and the release would lose the click.

mod lobby;
mod problems;
mod receipt;
mod starting;
mod submissions;

use std::path::PathBuf;
use std::time::SystemTime;

pub use receipt::{receipts_update, ReceiptReporter};
pub use starting::StartReporter;

pub(super) use receipt::receipts_region;

use super::parts::{button, clock_face, form, link, notice, paragraph};
use super::regions::Regions;
use super::standings::{self, RowChoice};
use super::{address, Frame, LanguageChoice};
use crate::engine::contest::{Contest, Sitting};
use crate::features::contest::{Summary, Table};
use crate::interface::report::contest::summary::{
    doubt_about_rank, left_to_solve, left_to_solve_title, result,
};
use crate::support::formats::html::{element, Element, Html};

/// What the page shows of a contest until one of its files changes.
pub struct ContestFacts {
    pub contest: Contest,
    /// The user's, if they have started it.
    pub sitting: Option<Sitting>,
    /// One for each problem, once the user has started.
    pub problems: Vec<ProblemFacts>,
    /// The contest whose clock runs, if it is another.
    pub other_running: Option<Contest>,
    pub languages: LanguageChoice,
    pub usual_person: Option<String>,
}

#[derive(Default)]
pub struct ProblemFacts {
    pub title: Option<String>,
    /// The file that Submit would hand in, or else the blank one.
    pub file: Option<PathBuf>,
    pub is_blank: bool,
}

/// What the page shows of everybody's results.
pub enum Results {
    /// They would tell which problems are easy, so before the start they are shown only on request.
    Hidden,
    OfOthers(Table),
    WithYours(Box<Summary>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The contest has a fixed start, which is yet to come.
    Waiting,
    NotStarted,
    Running,
    Over,
}

pub struct ContestPage<'a> {
    pub facts: &'a ContestFacts,
    pub results: &'a Results,
    pub rows: &'a RowChoice,
    pub now: SystemTime,
}

impl ContestFacts {
    pub fn phase(&self, now: SystemTime) -> Phase {
        match &self.sitting {
            Some(sitting) if sitting.is_running(now) => Phase::Running,
            Some(_) => Phase::Over,
            None if self.contest.settings.start.is_some_and(|start| now < start) => Phase::Waiting,
            None => Phase::NotStarted,
        }
    }
}

impl Results {
    pub fn table(&self) -> Option<&Table> {
        match self {
            Results::Hidden => None,
            Results::OfOthers(table) => Some(table),
            Results::WithYours(summary) => Some(&summary.table),
        }
    }
}

impl ContestPage<'_> {
    pub fn whole(&self, frame: &Frame) -> Html {
        frame.around(self.facts.contest.title(), self.main(&mut Regions::default()))
    }

    /// Each region's id, with what it holds now.
    pub fn regions(&self) -> Vec<(String, Html)> {
        let mut regions = Regions::default();
        self.main(&mut regions);
        regions.contents
    }

    fn address(&self) -> String {
        address::contest(&self.facts.contest.name)
    }

    fn main(&self, regions: &mut Regions) -> Element {
        let width = if self.results.table().is_some() { "wide" } else { "narrow" };
        let mut main = element("main").class(&format!("{width} contest"));
        if let Results::WithYours(summary) = self.results {
            let columns = element("div")
                .class("columns")
                .child(problems::section(regions, self, summary))
                .child(submissions::section(regions, summary));
            main = main.child(self.header(regions, summary)).child(columns);
        } else {
            main = main.child(lobby::before_start(self));
        }
        if let Some(table) = self.results.table() {
            main = main.child(standings::section(regions, &self.address(), table, self.rows));
        }
        if self.facts.phase(self.now) == Phase::Over {
            main = main.child(lobby::sit_again(self));
        }
        main
    }

    fn header(&self, regions: &mut Regions, summary: &Summary) -> Element {
        let sitting = &summary.sitting;
        let about = format!("As {} · {}", sitting.person, lobby::rules_in_brief(&sitting.contest));
        let words = element("div")
            .child(element("p").class("eyebrow").text(about))
            .child(element("h1").text(sitting.contest.title()))
            .child(regions.add(element("div"), "your-result", your_result(summary)));
        let timer = element("div").class("timer");
        let timer = if summary.is_running() {
            let is_countdown = sitting.time_left(self.now).is_some();
            let question = "End the contest now? Your clock cannot be started again.";
            let end = button("End the contest").attribute("data-confirm", question);
            timer
                .child(clock_face(sitting, self.now))
                .child(element("span").text(if is_countdown { "left" } else { "so far" }))
                .child(form(&format!("{}/end", self.address())).child(end))
        } else {
            timer.child(element("strong").text("Over"))
        };
        element("div").class("masthead").child(words).child(timer)
    }
}

fn your_result(summary: &Summary) -> Html {
    let mut html = Html::from(paragraph(&result(summary)));
    if !summary.is_running() {
        html.push(links_to_solve(summary));
        if let Some(doubt) = doubt_about_rank(summary) {
            html.push(notice("warning", &doubt));
        }
    }
    html
}

fn links_to_solve(summary: &Summary) -> Element {
    let left = summary.left_to_solve();
    if left.is_empty() {
        return paragraph(&left_to_solve(summary));
    }
    let title = element("span").text(format!("{}:", left_to_solve_title(summary)));
    let mut line = element("p").class("to-solve").child(title);
    for problem in left.iter().map(|left| &left.problem) {
        let letter = link(&address::problem(&problem.name), &problem.label).class("letter");
        line = line.text(" ").child(letter.attribute("title", &problem.name));
    }
    line
}
