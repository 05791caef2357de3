//! What a user does to solve a problem, and what the page and the history then show.

use std::fs;

use super::Browser;
use crate::support::{has, Json, Sandbox, PYTHON};

/// Saves a file in one step, so that the server never sees half of it.
pub fn save(sandbox: &Sandbox, name: &str, code: &str) {
    sandbox.save_later("../draft", code);
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    fs::rename(sandbox.path("../draft"), sandbox.path(name)).unwrap();
}

/// Each event in the history file. An attempt is given as its verdict.
pub fn history(sandbox: &Sandbox) -> Vec<String> {
    let journal = fs::read_to_string(sandbox.path("practice/history.jsonl")).unwrap_or_default();
    let mut events = Vec::new();
    for line in journal.lines() {
        let record = Json::parse(line);
        if let Some(event) = record.field("verdict").or(record.field("event")) {
            events.push(event.text().to_string());
        }
    }
    events
}

impl Browser {
    /// Like [`Browser::start`], for a test whose solutions are in Python.
    pub fn start_with_python() -> Option<Browser> {
        if has(PYTHON) {
            Browser::start()
        } else {
            None
        }
    }

    /// Waits until a run has ended with this text in its headline. `panel` is `result` or `search`.
    #[track_caller]
    pub fn wait_for_run(&self, panel: &str, text: &str) {
        let has_ended = format!("#{panel}:not(:has([action$='/stop/{panel}']))");
        self.wait_for(&format!("{has_ended} #{panel}-headline"), text);
    }

    /// The verdict and the name in each row of a panel, as `WA name`.
    #[track_caller]
    pub fn cases(&self, panel: &str) -> Vec<String> {
        let badges = self.texts(&format!("#{panel}-rows .badge"));
        let names = self.texts(&format!("#{panel}-rows .name"));
        let mut cases = Vec::new();
        for (badge, name) in badges.iter().zip(names) {
            let verdict = badge.trim_start_matches(['✓', '✗', '!', ' ']);
            cases.push(format!("{verdict} {name}"));
        }
        cases
    }
}
