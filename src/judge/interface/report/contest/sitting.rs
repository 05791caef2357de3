//! What a contestant is told when their clock starts, and when they submit.

use std::path::Path;
use std::time::SystemTime;

use super::clock;
use crate::engine::contest::{ContestProblem, Ruling, Sitting, SubtaskScore};
use crate::engine::grade::Halt;
use crate::engine::verdict::Verdict;
use crate::engine::workspace::scaffold::Changes;
use crate::features::contest::submission::{Claim, Judgement};
use crate::interface::report::line::{table, verbatim, Line, Style};
use crate::interface::report::{error_message, halt_message, units, Console};
use crate::support::disk::files;
use crate::support::error::{shown, Error};

/// `index` is from 0.
pub fn preparing(label: &str, index: usize, total: usize) -> String {
    format!("building and generating problem {label} ({} of {total})", index + 1)
}

pub fn unfit(problem: &ContestProblem, error: &Error) -> String {
    let ContestProblem { label, name } = problem;
    format!("{label} ({name}) cannot be judged: {}", error_message(error))
}

pub fn started(
    console: &Console,
    sitting: &Sitting,
    now: SystemTime,
    was_running: bool,
    changes: &Changes,
) {
    let contest = &sitting.contest;
    let mut rows = Vec::new();
    for problem in &contest.problems {
        let file = changes
            .created
            .iter()
            .chain(&changes.kept)
            .find(|path| files::stem(path) == problem.letter());
        let mut row = vec![Line::styled(Style::Strong, &problem.label)];
        if !contest.settings.is_mock {
            row.push(Line::new(&problem.name));
        }
        row.push(Line::styled(Style::Faint, file.map(|path| shown(path)).unwrap_or_default()));
        rows.push(row);
    }
    console.print_clipped([Line::styled(Style::Strong, contest.title())]);
    console.print_clipped(table(rows, &[]));

    let person = &sitting.person;
    if !sitting.is_running(now) {
        console.say("It is over already, so each submission will be marked as late.");
    } else if was_running {
        console.say(&format!(
            "The clock was running already, for {person}: {}.",
            time_left(sitting, now)
        ));
    } else {
        console.say(&format!("The clock is running, for {person}: {}.", time_left(sitting, now)));
    }
}

/// `1:58:03 left`, or else the time so far.
pub fn time_left(sitting: &Sitting, now: SystemTime) -> String {
    match sitting.time_left(now) {
        _ if !sitting.is_running(now) => "the contest is over".to_string(),
        Some(left) => format!("{} left", clock(left)),
        None => format!("{} so far", clock(sitting.clock_at(now))),
    }
}

pub fn judging(console: &Console, sitting: &Sitting, claim: &Claim, file: Option<&Path>) {
    console.say(&submitted(sitting, claim, file));
    console.status(|| "judging".to_string());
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

pub fn judged(
    console: &Console,
    sitting: &Sitting,
    claim: &Claim,
    judgement: &Judgement,
    now: SystemTime,
) {
    let ruling = &judgement.ruling;
    match &judgement.halt {
        Some(Halt::DidNotCompile(compiler_output)) => console.print(verbatim(compiler_output)),
        Some(halt) => console.error(&halt_message(halt)),
        None => print_subtasks(console, ruling),
    }
    let text = verdict_in_words(&claim.problem, ruling);
    console.print_labelled(
        Line::badge(ruling.verdict),
        &format!("{text}; {}", time_left(sitting, now)),
    );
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

fn print_subtasks(console: &Console, ruling: &Ruling) {
    let mut rows = Vec::new();
    for subtask in named_subtasks(ruling) {
        rows.push(vec![
            subtask.verdict.map_or_else(|| Line::new("-"), Line::verdict),
            Line::new(&subtask.name),
            Line::new(units::out_of(subtask.score, subtask.max_score)),
        ]);
    }
    console.print_clipped(table(rows, &[2]));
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
