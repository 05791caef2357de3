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
        None if problem.lacks_time_limit() => format!("time not stated, {}", problem.limits.memory),
        None => format!("derived time, {}", problem.limits.memory),
    }
}

pub fn score(group: &GroupResult) -> String {
    out_of(group.score, group.max_score)
}

/// `30 / 100`, or just `30` if there is no greatest score.
pub fn out_of(score: f64, max_score: Option<f64>) -> String {
    match max_score {
        Some(most) => format!("{} / {}", points(score), points(most)),
        None => points(score),
    }
}

/// The start of a last line: `name: `, and then `30 / 100 points; ` if the problem is scored.
pub fn problem_and_score(outcome: &Outcome) -> String {
    match &outcome.score {
        Some(scored) => format!("{}: {} points; ", outcome.problem, score(&scored.total)),
        None => format!("{}: ", outcome.problem),
    }
}
