//! The wording of a contest's start, and of a contestant's submissions.

use std::path::Path;

use super::clock;
use crate::engine::contest::{ContestProblem, Ruling, Sitting, SubtaskScore};
use crate::engine::verdict::Verdict;
use crate::features::contest::submission::Claim;
use crate::interface::report::{error_message, units};
use crate::support::error::{shown, Error};

pub const ALREADY_OVER: &str = "It is over already, so each submission will be marked as late.";

/// `index` is from 0.
pub fn preparing(label: &str, index: usize, total: usize) -> String {
    format!("building and generating problem {label} ({} of {total})", index + 1)
}

pub fn unfit(problem: &ContestProblem, error: &Error) -> String {
    let ContestProblem { label, name } = problem;
    format!("{label} ({name}) cannot be judged: {}", error_message(error))
}

/// A submission has no `file` if it was abandoned.
pub fn submitted(sitting: &Sitting, claim: &Claim, file: Option<&Path>) -> String {
    let label = &claim.problem.label;
    let time = clock(sitting.clock_at(claim.submission.time));
    match file {
        Some(path) => format!("Submitted {} for {label} at {time}.", shown(path)),
        None => format!("Judging your submission for {label} at {time}, which was interrupted."),
    }
}

/// `A: wrong answer, 30/100 points`.
pub fn verdict_in_words(problem: &ContestProblem, ruling: &Ruling) -> String {
    let mut text = format!("{}: {}", problem.label, meaning(ruling.verdict));
    if !ruling.subtasks.is_empty() {
        text += &format!(", {}", score_in_words(ruling));
    }
    text
}

/// `30/100 points`.
pub fn score_in_words(ruling: &Ruling) -> String {
    format!("{} points", units::out_of(ruling.score(), ruling.max_score()))
}

/// The group with no name is the whole problem, which the verdict's own line gives.
pub fn named_subtasks(ruling: &Ruling) -> Vec<&SubtaskScore> {
    ruling.subtasks.iter().filter(|subtask| !subtask.name.is_empty()).collect()
}

pub fn meaning(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::WrongAnswer => "wrong answer",
        Verdict::PresentationError => "presentation error",
        Verdict::PartlyCorrect => "partly correct",
        Verdict::TimeLimit => "time limit exceeded",
        Verdict::MemoryLimit => "memory limit exceeded",
        Verdict::OutputLimit => "output limit exceeded",
        Verdict::RuntimeError => "run-time error",
        Verdict::CompileError => "it does not compile, which costs no penalty",
        Verdict::JudgeError | Verdict::Ran => "the judge failed, which costs no penalty",
    }
}
