//! Formats times, sizes, limits and scores for the terminal.

use std::time::Duration;

use crate::engine::grade::{GroupResult, Outcome};
use crate::engine::problem::Problem;
use crate::support::limits::Size;
use crate::support::words::points;

/// Always in milliseconds, so that a column of times can be compared at a glance.
pub fn time(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

pub fn memory(size: Size) -> String {
    format!("{:.1} MiB", size.mib())
}

/// `2 s, 256 MiB`.
pub fn limits(cpu: Duration, memory: Size) -> String {
    let seconds = cpu.as_micros() as f64 / 1e6;
    if memory == Size::UNLIMITED {
        format!("{seconds} s, no memory limit")
    } else {
        format!("{seconds} s, {memory}")
    }
}

/// The limits that a problem states. A derived time limit is known only when a run is planned.
pub fn limits_of(problem: &Problem) -> String {
    match problem.limits.time.known() {
        Some(time) => limits(time, problem.limits.memory),
        None => format!("derived time, {}", problem.limits.memory),
    }
}

/// Formats a longer time, such as the time that a learner took to solve a problem: `3 min 20 s`.
pub fn span(time: Duration) -> String {
    let seconds = time.as_secs();
    let minutes = seconds / 60;
    let hours = minutes / 60;
    if hours > 0 {
        format!("{hours} h {} min", minutes % 60)
    } else if minutes > 0 {
        format!("{minutes} min {} s", seconds % 60)
    } else {
        format!("{seconds} s")
    }
}

/// `30 / 100`, or just `30` if there is no greatest score.
pub fn score(group: &GroupResult) -> String {
    match group.max_score {
        Some(most) => format!("{} / {}", points(group.score), points(most)),
        None => points(group.score),
    }
}

/// The start of a last line: `name: `, and then `30 / 100 points; ` if the problem is scored.
pub fn problem_and_score(outcome: &Outcome) -> String {
    match &outcome.score {
        Some(scored) => format!("{}: {} points; ", outcome.problem, score(&scored.total)),
        None => format!("{}: ", outcome.problem),
    }
}
