//! The list of a workspace's contests.

use crate::interface::report::contest::{minutes, ContestListing};
use crate::interface::report::terminal::line::{table, Line, Style};
use crate::interface::report::terminal::Console;
use crate::support::words::count;

pub fn print(console: &Console, listings: &[ContestListing]) {
    let mut rows = Vec::new();
    for ContestListing { contest, sat_as } in listings {
        let settings = &contest.settings;
        let length = match settings.length {
            Some(length) => minutes(length),
            None => "untimed".to_string(),
        };
        let ghosts = if settings.ghosts.is_some() { ", ghosts" } else { "" };
        rows.push(vec![
            Line::styled(Style::Strong, &contest.name),
            Line::new(count(contest.problems.len(), "problem")),
            Line::new(length),
            Line::new(format!("{}{ghosts}", contest.rules().name())),
            match sat_as {
                Some(_) => Line::styled(Style::Good, "sat"),
                None => Line::styled(Style::Faint, "new"),
            },
            Line::new(settings.title.as_deref().unwrap_or_default()),
        ]);
    }
    console.print_clipped(table(rows, &[1, 2]));
}
