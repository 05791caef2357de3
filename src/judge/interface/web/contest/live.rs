//! Keeps one open page of a contest up to date.
//!
//! Its stream asks for news every second. The teams are ranked again only if one of the contest's
//! files has changed, or the clock has passed somebody's submission. Only the regions that then
//! differ are sent.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use super::facts;
use crate::features::contest::ContestFiles;
use crate::interface::report::page::contest::{ContestFacts, ContestPage, Phase, Results};
use crate::interface::report::page::standings::RowChoice;
use crate::interface::report::page::Update;
use crate::interface::web::server::Server;
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::formats::html::Html;

/// Among thousands of ghosts, one submits every second. Resting keeps the ranking to a 300th of one
/// processor, unless that would hold a submission back for longer than the longest rest.
const REST_FOR_EACH_RANKING: u32 = 300;
const LONGEST_REST: Duration = Duration::from_millis(1500);

pub struct LivePage {
    server: Arc<Server>,
    facts: ContestFacts,
    rows: RowChoice,
    /// That of the page as it was served. `None` if the stream's address does not tell.
    layout: Option<String>,
    /// These three are as of the last ranking.
    files: ContestFiles,
    phase: Phase,
    next_ranking: Option<SystemTime>,
    /// What each region holds.
    sent: HashMap<String, Html>,
    is_in_trouble: bool,
}

/// Stands for all that is outside the page's regions. When it changes, the page must load again.
pub fn layout(facts: &ContestFacts, results: &Results, now: SystemTime) -> String {
    let person = facts.sitting.as_ref().map(|sitting| &sitting.person);
    let has_others = results.table().is_some_and(|table| table.rows.len() > 1);
    let parts = (facts.phase(now), person, has_others, &facts.contest.settings);
    format!("{:x}", files::checksum(format!("{parts:?}").as_bytes()))
}

impl LivePage {
    pub fn new(
        server: Arc<Server>,
        facts: ContestFacts,
        rows: RowChoice,
        layout: Option<String>,
    ) -> LivePage {
        LivePage {
            server,
            phase: facts.phase(SystemTime::now()),
            facts,
            rows,
            layout,
            files: ContestFiles::default(),
            next_ranking: None,
            sent: HashMap::new(),
            is_in_trouble: false,
        }
    }

    pub fn news(&mut self) -> Vec<Update> {
        match self.changes() {
            Ok(None) => Vec::new(),
            Ok(Some(mut updates)) => {
                if self.is_in_trouble {
                    updates.push(Update::no_trouble());
                }
                self.is_in_trouble = false;
                updates
            }
            Err(error) => {
                self.is_in_trouble = true;
                vec![Update::trouble(&error)]
            }
        }
    }

    /// `None` if nothing can have changed.
    fn changes(&mut self) -> Result<Option<Vec<Update>>> {
        // The files are looked at before they are read, so a change in between shows next time.
        let files = ContestFiles::now(&self.facts.contest, self.facts.sitting.as_ref());
        let now = SystemTime::now();
        let have_files_changed = files != self.files;
        let is_due = self.next_ranking.is_some_and(|time| time <= now);
        if !have_files_changed && !is_due && self.facts.phase(now) == self.phase {
            return Ok(None);
        }
        self.files = files;
        self.phase = self.facts.phase(now);
        self.next_ranking = None;
        if have_files_changed {
            let folder = &self.facts.contest.folder;
            self.facts = self.server.with_context(|context| facts::gather(context, folder))?;
        }
        self.rank_again().map(Some)
    }

    fn rank_again(&mut self) -> Result<Vec<Update>> {
        let started = Instant::now();
        let now = SystemTime::now();
        let facts = &self.facts;
        let results = &facts::results(&self.server, facts, &self.rows, now)?;
        let layout = layout(facts, results, now);
        if *self.layout.get_or_insert_with(|| layout.clone()) != layout {
            return Ok(vec![Update::Reload]);
        }
        let mut updates = Vec::new();
        for (id, html) in (ContestPage { facts, results, rows: &self.rows, now }).regions() {
            if self.sent.get(&id) != Some(&html) {
                updates.push(Update::replace(&id, html.clone()));
                self.sent.insert(id, html);
            }
        }
        if let Some(wait) = results.table().and_then(|table| table.time_to_next_change) {
            let rest = LONGEST_REST.min(REST_FOR_EACH_RANKING * started.elapsed());
            self.next_ranking = Some(now + wait.max(rest));
        }
        Ok(updates)
    }
}
