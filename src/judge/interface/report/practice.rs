//! The reports of `dojang practice`: the overview of the learner's progress, the review of a failed
//! attempt, and the summary of a solved problem.

use std::time::Duration;

use super::line::{table, titles, Line, Style};
use super::{failure, units, Console, FollowUp};
use crate::engine::grade::Outcome;
use crate::engine::verdict::Verdict;
use crate::engine::workspace::track;
use crate::features::practice::coach::{InputSize, Review, Slowness};
use crate::features::practice::{ProblemStanding, ShippedTime, Standing};
use crate::support::words::{count, span};

/// A review fits a screen of this many lines, even if the terminal has more.
const SCREEN_LINES: usize = 24;
/// The shell's prompt takes a line, and a long command may wrap.
const SPARE_LINES: usize = 2;
/// How many of a problem's latest verdicts the overview shows.
const VERDICTS_SHOWN: usize = 6;

/// Stands in the place of a case's name.
pub const SMALLER_INPUT: &str = "a smaller input that also fails";

pub fn overview(console: &Console, problems: &[ProblemStanding], shows_stages: bool) {
    let mut solved = Vec::new();
    for problem in problems.iter().filter(|problem| problem.standing.was_ever_solved()) {
        solved.push(problem.name.as_str());
    }
    if !problems.is_empty() {
        print_standings(console, problems);
        console.say(&format!("{} of {} solved.", solved.len(), count(problems.len(), "problem")));
        console.blank_line();
    }
    if shows_stages {
        print_stages(console, &solved);
    } else {
        console.say("The stages are hidden while your contest runs.");
    }
}

/// A problem of the track has a row only once it is started.
fn print_standings(console: &Console, problems: &[ProblemStanding]) {
    let mut rows =
        vec![titles(&["", "", "attempts", "hints", "solved in", "best run", "verdicts"])];
    for ProblemStanding { name, standing } in problems {
        if standing.started.is_some() {
            rows.push(started_row(name, standing));
        } else if !track::has(name) {
            rows.push(vec![Line::styled(Style::Strong, name), Line::styled(Style::Faint, "new")]);
        }
    }
    if rows.len() > 1 {
        console.print_clipped(table(rows, &[2, 3, 4, 5]));
        console.blank_line();
    }
}

fn started_row(name: &str, standing: &Standing) -> Vec<Line> {
    let state = if standing.is_under_way() {
        Line::styled(Style::Notable, "started")
    } else {
        Line::styled(Style::Good, "solved")
    };
    let verdicts = &standing.verdicts;
    let latest_verdicts = &verdicts[verdicts.len().saturating_sub(VERDICTS_SHOWN)..];
    vec![
        Line::styled(Style::Strong, name),
        state,
        Line::new(verdicts.len().to_string()),
        Line::new(standing.hints.to_string()),
        Line::new(standing.time_to_solve.map(span).unwrap_or_default()),
        Line::new(standing.best_run.map(units::time).unwrap_or_default()),
        Line::new(latest_verdicts.join(" ")),
    ]
}

fn print_stages(console: &Console, solved: &[&str]) {
    let mut rows = Vec::new();
    let mut side_trips: Vec<&str> = Vec::new();
    for stage in track::stages() {
        let mut names = Line::default();
        for name in &stage.problems {
            let style = if solved.contains(name) { Style::Good } else { Style::Faint };
            names = names.add(style, format!("{name} "));
        }
        let done = stage.problems.iter().filter(|name| solved.contains(name)).count();
        rows.push(vec![
            Line::new(stage.number.to_string()),
            Line::styled(Style::Strong, stage.title),
            Line::new(format!("{done}/{}", stage.problems.len())),
            names,
        ]);
        side_trips.extend(&stage.side_trips);
    }
    console.print_clipped(table(rows, &[0]));
    console.print([Line::styled(Style::Faint, format!("  Side trips: {}", side_trips.join(" ")))]);
    console.blank_line();
}

/// Prints one failure and the coach's advice, shortened so that both fit on one screen.
pub fn review(console: &Console, outcome: &Outcome, review: &Review, follow_up: &FollowUp) {
    console.clear_status();
    // The lines below the failure are built first, because the failure gets the room that is left.
    let mut below = Vec::new();
    for sentence in advice(review) {
        below.extend(console.labelled(Line::styled(Style::Notable, "  coach  "), &sentence));
    }

    let mut case = review.failure.clone();
    match &review.smaller_input {
        Some(files) => {
            case.name = SMALLER_INPUT.to_string();
            if let Some(command) = follow_up.save(files) {
                below.push(Line::styled(Style::Strong, "  save   ").text(command));
            }
        }
        None => {
            below.push(Line::styled(Style::Strong, "  repeat ").text(follow_up.repeat(&case.name)))
        }
    }

    let summary = units::problem_and_score(outcome) + &passed_before_failure(outcome);
    let verdict = outcome.verdict().unwrap_or(case.verdict);
    below.extend(console.labelled(Line::badge(verdict), &summary));

    let room = console.height().min(SCREEN_LINES).saturating_sub(below.len() + SPARE_LINES);
    console.print(failure::brief(console, &case, room));
    console.print(below);
}

/// The coach's sentences.
pub fn advice(review: &Review) -> Vec<String> {
    let mut advice = Vec::new();
    if let Some(slowness) = &review.slowness {
        advice.push(describe_slowness(slowness));
    }
    advice.extend(review.mistake.clone());
    advice
}

pub fn passed_before_failure(outcome: &Outcome) -> String {
    let passed = outcome.cases.iter().take_while(|result| !result.verdict.is_failure()).count();
    format!("{} passed before the first failure", count(passed, "case"))
}

fn describe_slowness(slowness: &Slowness) -> String {
    let passed = describe_size(&slowness.largest_passed);
    if slowness.largest_passed == slowness.too_slow {
        format!("It passes other inputs with {passed}; the shape of this one makes it too slow.")
    } else {
        format!(
            "It is right up to {passed}, and too slow with {}.",
            describe_size(&slowness.too_slow)
        )
    }
}

fn describe_size(size: &InputSize) -> String {
    match size {
        InputSize::Counts(line) => format!("\"{line}\" on the first line"),
        InputSize::Bytes(length) => format!("{length} bytes of input"),
    }
}

/// `cpu` is the time of the attempt's slowest case.
pub fn solved(
    console: &Console,
    standing: &Standing,
    cpu: Duration,
    shipped: Option<&ShippedTime>,
) {
    console.clear_status();
    console.blank_line();
    console.print_labelled(Line::styled(Style::Good, "Solved "), &format!("{}.", effort(standing)));

    let mut rows = Vec::new();
    for (whose, time) in times_to_compare(standing, cpu, shipped) {
        rows.push(vec![Line::new(whose), Line::new(units::time(time))]);
    }
    console.print(table(rows, &[1]));
}

/// `in 12 min, with 3 attempts and 1 hint`
pub fn effort(standing: &Standing) -> String {
    let failures =
        standing.verdicts.iter().take_while(|code| *code != Verdict::Accepted.code()).count();
    let mut effort = format!(
        "in {}, with {} and {}",
        span(standing.time_to_solve.unwrap_or_default()),
        count(failures + 1, "attempt"),
        count(standing.hints, "hint"),
    );
    if standing.had_editorial {
        effort += ", after the editorial";
    }
    effort
}

pub fn times_to_compare(
    standing: &Standing,
    cpu: Duration,
    shipped: Option<&ShippedTime>,
) -> Vec<(String, Duration)> {
    let mut times = vec![("this run".to_string(), cpu)];
    if let Some(best) = standing.best_run {
        times.push(("your best".to_string(), best));
    }
    if let Some(shipped) = shipped {
        times.push((format!("the shipped solution (.{})", shipped.extension), shipped.cpu));
    }
    times
}
