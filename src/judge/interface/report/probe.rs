//! What `dojang probe` has found, and its wording.

use super::{hint, units, FollowUp};
use crate::engine::grade::{Hint, Plan, Solution};
use crate::engine::shape::NoInput;
use crate::engine::verdict::Verdict;
use crate::features::probe::{
    BuildKind, Failure, Findings, Growth, InputFacts, NotChecked, Order, Recipe, Row, Skip,
    SkipCause, Stage,
};
use crate::support::limits::{Limits, Size};
use crate::support::words::count;

const CHECKED_FAULT: &str = "the checked build found a fault";

pub struct ProbeReport<'a> {
    pub plan: &'a Plan<'a>,
    pub solution: &'a Solution,
    pub limits: Limits,
    pub findings: &'a Findings,
    pub follow_up: &'a FollowUp,
}

impl ProbeReport<'_> {
    pub(super) fn time_share(&self, row: &Row) -> f64 {
        row.result.usage.cpu.as_secs_f64() / self.limits.cpu.as_secs_f64()
    }

    pub(super) fn memory_share(&self, row: &Row) -> f64 {
        row.result.usage.memory.mib() / self.limits.memory.mib()
    }

    pub(super) fn repeat_command(&self, failure: &Failure) -> String {
        let command = self.follow_up.repeat(&failure.saved.name);
        match self.findings.rows[failure.row_index].build {
            BuildKind::Usual => command,
            BuildKind::Checked => command + " --debug",
        }
    }
}

/// The time, the memory and the growth, each with its label.
pub fn worst(report: &ProbeReport) -> Vec<(&'static str, String)> {
    let findings = report.findings;
    let mut fields = Vec::new();
    if let Some(row) = findings.slowest() {
        let share = share_of_limit(report.time_share(row), row, Verdict::TimeLimit);
        fields.push(("time", format!("{share}, on {}", row.stage.name())));
    }
    if let Some(row) = findings.largest_in_memory() {
        let share = share_of_limit(report.memory_share(row), row, Verdict::MemoryLimit);
        fields.push(("memory", format!("{share}, on {}", row.stage.name())));
    }
    if let Some(growth) = &findings.growth {
        fields.push(("growth", growth_sentence(growth)));
    }
    fields
}

/// A run that was stopped would have used more, so its share is not known.
fn share_of_limit(share: f64, row: &Row, broken_limit: Verdict) -> String {
    if row.result.verdict == broken_limit && share >= 1.0 {
        "over the limit".to_string()
    } else {
        format!("{}% of the limit", (100.0 * share).ceil())
    }
}

pub fn name(stage: Stage, build: BuildKind) -> String {
    match build {
        BuildKind::Usual => stage.name(),
        BuildKind::Checked => format!("checked_{}", stage.name()),
    }
}

/// What follows the figures on a row's line.
pub fn remark(row: &Row) -> String {
    if row.build == BuildKind::Checked && row.result.verdict.is_failure() {
        return CHECKED_FAULT.to_string();
    }
    if !row.result.message.is_empty() {
        return row.result.message.clone();
    }
    if row.stage.is_at_the_limits() && row.inputs_run == 1 {
        return format!("{} of input", length(row.input.length));
    }
    match row.inputs_unfinished {
        0 => count(row.inputs_run, "input"),
        unfinished => format!("{}; {unfinished} not at full size", count(row.inputs_run, "input")),
    }
}

pub fn skip_message(skip: &Skip) -> String {
    match &skip.cause {
        SkipCause::Illegal(reason) => format!("illegal: {reason}"),
        SkipCause::NoInput(NoInput::TooLarge) => "too large to generate".to_string(),
        SkipCause::NoInput(NoInput::NoneFound(unmet)) => {
            format!("impossible: {unmet} could not be met")
        }
        SkipCause::Empty => "empty".to_string(),
        SkipCause::InteractorFailed(message) => format!("unusable: {message}"),
    }
}

pub fn summary(findings: &Findings) -> String {
    let inputs = count(findings.usual_rows().map(|row| row.inputs_run).sum(), "input");
    match findings.failures.len() {
        0 => format!("no failure in {inputs}; answers went unchecked"),
        failures => format!("{} in {inputs}; answers went unchecked", count(failures, "failure")),
    }
}

/// What the probe has left out, where the user may think that it has not.
pub fn notes(findings: &Findings) -> Vec<String> {
    let mut notes = Vec::new();
    let reason = match findings.not_checked {
        None | Some(NotChecked::NoSuchBuild) => None,
        Some(NotChecked::NoSource) => Some("a --command has no checked build"),
        Some(NotChecked::DidNotBuild) => Some("the checked build (--debug) does not compile"),
        Some(NotChecked::DidNotRun) => Some("the checked build (--debug) finished no input"),
        Some(NotChecked::TooSlow) => Some("the checked build finished no large input"),
    };
    if let Some(reason) = reason {
        notes.push(format!("{reason}, so an overflow may go unseen"));
    }
    if findings.validators_left_out > 0 {
        let validators = count(findings.validators_left_out, "validator");
        notes.push(format!("{validators} cannot run here, so an input may be illegal"));
    }
    notes
}

/// A crash's line speaks for itself. Any other hint starts with the input that failed.
pub fn hint_sentence(findings: &Findings, row: &Row) -> String {
    let input = describe(row.input);
    let mut text = match &row.result.hint {
        Some(crash @ Hint::Crashed { .. }) => return hint::sentence(crash),
        // The checked build's report has named no line of the user's.
        None if row.build == BuildKind::Checked => format!("on {input}, {}", row.result.message),
        Some(cause @ (Hint::CollidingKeys | Hint::WorkForEachTest)) => {
            return format!("it is slow only on {input}: {}", hint::sentence(cause));
        }
        Some(cause) => return format!("on {input}, {}", hint::sentence(cause)),
        None => match row.result.verdict {
            Verdict::TimeLimit => format!("it is too slow on {input}"),
            Verdict::MemoryLimit => format!("it needs too much memory on {input}"),
            Verdict::OutputLimit => format!("it prints too much on {input}"),
            _ => format!("it crashes on {input}"),
        },
    };
    if let (Some(growth), Verdict::TimeLimit) = (&findings.growth, row.result.verdict) {
        text += &format!("; its time grows as {}", growth_sentence(growth));
    }
    text
}

/// `the pattern sorted (counts up to 200000, 1.9 MiB)`
fn describe(input: InputFacts) -> String {
    let length = length(input.length);
    let sample = match input.recipe {
        Recipe::Shape(sample) => sample,
        Recipe::Generator { seed, size } => {
            return format!("the generator's input for seed {seed} and size {size} ({length})");
        }
    };
    let kind = match sample.pattern {
        Some(pattern) => format!("the pattern {}", pattern.name()),
        None => "a small random input".to_string(),
    };
    match input.largest_count {
        Some(count) => format!("{kind} (counts up to {count}, {length})"),
        None if input.largest_number > 0 => {
            format!("{kind} (numbers up to {})", input.largest_number)
        }
        None => format!("{kind} ({length})"),
    }
}

fn length(size: Size) -> String {
    match size.kib() {
        0 => count(size.0 as usize, "byte"),
        kib @ 1..=1023 => format!("{kib} KiB"),
        _ => units::memory(size),
    }
}

/// `about n²; 40 s at the limit`
pub fn growth_sentence(growth: &Growth) -> String {
    let order = match growth.order {
        Order::SquareRoot => "√n",
        Order::Linear => "n or n log n",
        Order::LinearTimesRoot => "n√n",
        Order::Quadratic => "n²",
        Order::Cubic => "n³",
        Order::Quartic => "n⁴",
    };
    format!("about {order}; {} at the limit", rough_time(growth.seconds_at_the_limit))
}

/// Two digits at most, since the time may be an estimate.
fn rough_time(seconds: f64) -> String {
    const HOUR: f64 = 3600.0;
    if seconds < 0.0995 {
        format!("{:.0} ms", 1000.0 * seconds)
    } else if seconds < 9.95 {
        format!("{seconds:.1} s")
    } else if seconds < 100.0 {
        format!("{seconds:.0} s")
    } else if seconds < 1.5 * HOUR {
        format!("{:.0} min", seconds / 60.0)
    } else if seconds < 24.0 * HOUR {
        format!("{:.0} h", seconds / HOUR)
    } else {
        "over a day".to_string()
    }
}
