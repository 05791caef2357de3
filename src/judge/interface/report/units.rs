//! Formats times, sizes, limits and scores.

use std::time::Duration;

use crate::engine::grade::{GroupResult, Outcome};
use crate::engine::problem::Problem;
use crate::support::limits::Size;
use crate::support::locale::{worded, Locale};
use crate::support::words::{self, points};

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
pub fn problem_and_score(outcome: &Outcome, locale: Locale) -> String {
    format!("{}: {}", outcome.problem, points_of(outcome, locale))
}

/// `30 / 100 points; `, or nothing if the problem is not scored.
pub fn points_of(outcome: &Outcome, locale: Locale) -> String {
    let Some(scored) = &outcome.score else { return String::new() };
    let score = score(&scored.total);
    worded!(locale, "{score} points; ", "{score}점; ")
}

/// A longer time, such as that which a learner took to solve a problem.
pub fn span(time: Duration, locale: Locale) -> String {
    let english = words::span(time);
    let korean = english.replace(" h", "시간").replace(" min", "분").replace(" s", "초");
    locale.pick(english, korean)
}
