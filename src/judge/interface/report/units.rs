//! Times and sizes for people.

use std::time::Duration;

use crate::engine::problem::{Comparison, Mode, Problem, Tolerance};
use crate::support::limits::Size;

/// Always in milliseconds, so that a column of them can be compared at a glance.
pub fn time(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

pub fn memory(size: Size) -> String {
    format!("{:.1} MiB", size.mib())
}

pub fn limits(cpu: Duration, memory: Size) -> String {
    let memory =
        if memory == Size::UNLIMITED { "no memory limit".to_string() } else { memory.to_string() };
    format!("{} s, {memory}", cpu.as_micros() as f64 / 1e6)
}

/// How long a person took.
pub fn span(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..=59 => format!("{seconds} s"),
        seconds @ ..=3599 => format!("{} min {} s", seconds / 60, seconds % 60),
        seconds => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
    }
}

/// A time limit that is derived takes running the submissions, which only judging does.
pub fn limits_of(problem: &Problem) -> String {
    match problem.limits.time.known() {
        Some(time) => limits(time, problem.limits.memory),
        None => format!("derived time, {}", problem.limits.memory),
    }
}

pub fn comparison(Comparison { mode, tolerance, ignore_case, .. }: Comparison) -> String {
    let mode = match mode {
        Mode::Lines => "lines",
        Mode::Exact => "exact text",
        Mode::Tokens => "tokens",
    };
    let within = match tolerance {
        None => String::new(),
        Some(Tolerance { absolute, relative }) if absolute == relative => {
            format!(" within {absolute:e}")
        }
        Some(Tolerance { absolute, relative }) => {
            format!(" within {absolute:e} absolute or {relative:e} relative")
        }
    };
    format!("compares {mode}{within}{}", if ignore_case { ", in any case" } else { "" })
}
