//! Which rows of the standings are shown, and the words and signs that go with them.

use super::{clock, TableStyle};
use crate::features::contest::{Cell, Table, TeamKind};
use crate::support::words::count;

pub const NOBODY_YET: &str = "Nobody has started it yet.";

/// A table with no more rows than this is shown whole.
pub const FEW_ROWS: usize = 20;

const TOP_ROWS: usize = 10;

/// How many rows are shown on each side of the user's.
const NEIGHBOURS: usize = 3;

pub fn state(table: &Table) -> &'static str {
    match table.clock {
        None => "Final standings",
        Some(_) if table.is_frozen => "Frozen standings",
        Some(_) => "Standings",
    }
}

pub fn state_and_time(table: &Table) -> String {
    match table.clock {
        None => state(table).to_string(),
        Some(time) => format!("{} at {}", state(table), clock(time)),
    }
}

/// The indexes of the top rows, of those around the user's, and of the user's group.
pub fn shown_rows(table: &Table, style: TableStyle) -> Vec<usize> {
    let mut shown: Vec<usize> = (0..table.rows.len()).collect();
    if style == TableStyle::AllRows || shown.len() <= FEW_ROWS {
        return shown;
    }
    let yours = table.rows.iter().position(|row| row.team.kind == TeamKind::You);
    shown.retain(|&index| {
        let is_near_you = yours.is_some_and(|yours| yours.abs_diff(index) <= NEIGHBOURS);
        index < TOP_ROWS || is_near_you || table.rows[index].team.kind == TeamKind::Member
    });
    shown
}

/// `3 submissions hidden by the freeze`, if there are any.
pub fn pending_submissions(table: &Table) -> Option<String> {
    let pending = table.pending();
    if pending == 0 {
        return None;
    }
    let reason = if table.is_frozen { "hidden by the freeze" } else { "with no result" };
    Some(format!("{} {reason}", count(pending, "submission")))
}

/// `+2`, `-1` or `?3`. It is empty if there was no try.
pub fn tries_sign(cell: &Cell) -> String {
    match cell.solved_at {
        Some(_) if cell.tries > 1 => format!("+{}", cell.tries - 1),
        Some(_) => "+".to_string(),
        None if cell.pending > 0 => format!("?{}", cell.tries + cell.pending),
        None if cell.tries > 0 => format!("-{}", cell.tries),
        None => String::new(),
    }
}

pub fn has_ghosts(table: &Table) -> bool {
    table.rows.iter().any(|row| row.team.kind == TeamKind::Ghost)
}
