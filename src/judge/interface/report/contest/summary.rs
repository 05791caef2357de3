//! The wording of the user's result in a contest, and of what is left to solve.

use super::standings::has_ghosts;
use super::whole_minutes;
use crate::engine::contest::Rules;
use crate::features::contest::Summary;
use crate::support::words::{count, points};

/// A feed that was saved before the thaw lacks the last results.
pub fn doubt_about_rank(summary: &Summary) -> Option<String> {
    let pending = summary.table.pending();
    if pending == 0 || summary.table.clock.is_some() {
        return None;
    }
    Some(format!("the rank leaves out {} with no known result", count(pending, "submission")))
}

pub fn result(summary: &Summary) -> String {
    let you = &summary.you;
    let totals = match summary.table.rules {
        Rules::Icpc => format!("{} solved, penalty {}", you.solved, whole_minutes(you.penalty)),
        Rules::Points => format!("{} points", points(you.score)),
    };
    let rank = format!("rank {} of {}", you.rank, summary.table.rows.len());
    if summary.others() == 0 {
        format!("You have {totals}.")
    } else if summary.table.is_frozen {
        format!("You have {totals}, and {rank} in the frozen standings.")
    } else if summary.table.clock.is_some() {
        format!("You have {totals}, and {rank} so far.")
    } else if has_ghosts(&summary.table) {
        format!("With {totals}, you would have had {rank}.")
    } else {
        format!("You have {totals}, and {rank}.")
    }
}

pub fn left_to_solve(summary: &Summary) -> String {
    let left = summary.left_to_solve();
    if left.is_empty() {
        let problems = count(summary.problems.len(), "problem");
        return match summary.problems.iter().filter(|problem| problem.is_solved_late).count() {
            0 => format!("You have solved all of its {problems}."),
            late => format!("You have solved all of its {problems}, {late} of them late."),
        };
    }
    let names: Vec<String> =
        left.iter().map(|left| format!("{} {}", left.problem.label, left.problem.name)).collect();
    format!("{}: {}.", left_to_solve_title(summary), names.join(", "))
}

pub fn left_to_solve_title(summary: &Summary) -> &'static str {
    if summary.others() > 0 {
        "Left to solve, easiest first"
    } else {
        "Left to solve"
    }
}
