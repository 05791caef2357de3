//! Keeps what each region of a page holds now, and tells each viewer what it has yet to see.
//!
//! A viewer that comes late, or is slow, gets the present state and not each step to it. One that
//! keeps up gets only what was appended, so a long list of cases is sent once.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use crate::interface::report::page::Update;
use crate::support::formats::html::Html;
use crate::support::sync::{Condvar, Mutex};

#[derive(Default)]
pub struct Board {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// How many updates there have been.
    version: u64,
    regions: BTreeMap<String, Region>,
}

#[derive(Default)]
struct Region {
    /// The board's version when the region was last replaced.
    replaced_at: u64,
    parts: Vec<Html>,
}

/// How much of a board one viewer has been sent.
#[derive(Default)]
pub struct Seen {
    version: u64,
    parts: HashMap<String, usize>,
}

impl Board {
    /// Only an update that fills a region is kept. The others are for the page that asked.
    pub fn apply(&self, update: Update) {
        let mut state = self.state.lock();
        state.version += 1;
        let replaced_at = state.version;
        match update {
            Update::Replace { region, html } => {
                let parts = vec![html];
                // Sending the same again would take the focus from a button in it.
                if state.regions.get(&region).is_some_and(|known| known.parts == parts) {
                    return;
                }
                state.regions.insert(region, Region { replaced_at, parts });
            }
            Update::Append { region, html } => {
                state.regions.entry(region).or_default().parts.push(html);
            }
            Update::Focus(_) | Update::ClearPaste | Update::Reload | Update::Go(_) => return,
        }
        self.changed.notify_all();
    }

    pub fn apply_all(&self, updates: Vec<Update>) {
        for update in updates {
            self.apply(update);
        }
    }

    /// Waits at most `patience` for something new.
    pub fn news(&self, seen: &mut Seen, patience: Duration) -> Vec<Update> {
        let is_unchanged = |state: &mut State| state.version == seen.version;
        let state = self.changed.wait_timeout_while(self.state.lock(), patience, is_unchanged);

        let mut updates = Vec::new();
        for (id, Region { replaced_at, parts }) in &state.regions {
            let region = id.clone();
            match seen.parts.insert(id.clone(), parts.len()) {
                Some(sent) if *replaced_at <= seen.version => {
                    if sent < parts.len() {
                        updates.push(Update::Append { region, html: joined(&parts[sent..]) });
                    }
                }
                _ => updates.push(Update::Replace { region, html: joined(parts) }),
            }
        }
        seen.version = state.version;
        updates
    }
}

fn joined(parts: &[Html]) -> Html {
    let mut html = Html::default();
    for part in parts {
        html.push(part.clone());
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    fn append(board: &Board, text: &str) {
        board.apply(Update::Append { region: "rows".into(), html: Html::text(text) });
    }

    fn news(board: &Board, seen: &mut Seen) -> Vec<String> {
        let describe = |update| match update {
            Update::Replace { region, html } => format!("{region} = {html}"),
            Update::Append { region, html } => format!("{region} += {html}"),
            _ => unreachable!("a board keeps no other update"),
        };
        board.news(seen, Duration::ZERO).into_iter().map(describe).collect()
    }

    #[test]
    fn a_viewer_gets_each_part_once_and_a_late_one_gets_the_present_state() {
        let board = Board::default();
        let early = &mut Seen::default();
        append(&board, "a");
        assert_eq!(news(&board, early), ["rows = a"]);
        append(&board, "b");
        append(&board, "c");
        assert_eq!(news(&board, early), ["rows += bc"]);
        assert!(news(&board, early).is_empty());

        board.apply(Update::replace("rows", Html::text("x")));
        append(&board, "y");
        assert_eq!(news(&board, early), ["rows = xy"]);
        assert_eq!(news(&board, &mut Seen::default()), ["rows = xy"]);
    }

    #[test]
    fn a_region_that_is_filled_with_the_same_is_not_sent_again() {
        let board = Board::default();
        let seen = &mut Seen::default();
        board.apply(Update::replace("box", Html::text("a")));
        assert_eq!(news(&board, seen), ["box = a"]);
        board.apply(Update::replace("box", Html::text("a")));
        assert!(news(&board, seen).is_empty());
    }
}
