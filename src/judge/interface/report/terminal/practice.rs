//! The reports of `dojang practice`: the overview of the learner's progress, the review of a failed
//! attempt, and the summary of a solved problem.

use std::time::Duration;

use super::line::{table, titles, wrap, Line, Style};
use super::{failure, Console};
use crate::engine::grade::Outcome;
use crate::engine::workspace::track::{self, TrackStage};
use crate::features::practice::coach::{Advice, Review};
use crate::features::practice::{ProblemStanding, ShippedTime, Standing};
use crate::interface::report::practice::{
    effort, passed_before_failure, smaller_input, stages_are_hidden, times_to_compare,
};
use crate::interface::report::{coach, units, FollowUp};
use crate::support::locale::{worded, Locale};
use crate::support::words::count;

/// A review fits a screen of this many lines, even if the terminal has more.
const SCREEN_LINES: usize = 36;
/// The shell's prompt takes a line, and a long command may wrap.
const SPARE_LINES: usize = 2;
/// How many of a problem's latest verdicts the overview shows.
const VERDICTS_SHOWN: usize = 6;
/// With less room than this beside a stage's title, its problems go below it.
const NARROWEST_NAMES: usize = 24;
const INDENT_OF_NAMES_BELOW: usize = 6;

pub fn overview(console: &Console, problems: &[ProblemStanding], shows_stages: bool) {
    let locale = console.locale();
    let mut solved = Vec::new();
    for problem in problems.iter().filter(|problem| problem.standing.was_ever_solved()) {
        solved.push(problem.name.as_str());
    }
    if !problems.is_empty() {
        print_standings(console, problems);
        let done = solved.len();
        let total = problems.len();
        let all = count(total, "problem");
        console.say(&worded!(
            locale,
            "{done} of {all} solved.",
            "{total}문제 중 {done}문제를 풀었습니다."
        ));
        console.blank_line();
    }
    if shows_stages {
        print_stages(console, &solved);
    } else {
        console.say(stages_are_hidden(locale));
    }
}

/// A problem of the track has a row only once it is started.
fn print_standings(console: &Console, problems: &[ProblemStanding]) {
    let locale = console.locale();
    let mut rows = vec![titles(&locale.pick(
        ["", "", "attempts", "hints", "solved in", "best run", "verdicts"],
        ["", "", "시도", "힌트", "걸린 시간", "최고 기록", "결과"],
    ))];
    for ProblemStanding { name, standing } in problems {
        if standing.started.is_some() {
            rows.push(started_row(name, standing, locale));
        } else if !track::has(name) {
            let state = Line::styled(Style::Faint, locale.pick("new", "새 문제"));
            rows.push(vec![Line::styled(Style::Strong, name), state]);
        }
    }
    if rows.len() > 1 {
        console.print_clipped(table(rows, &[2, 3, 4, 5]));
        console.blank_line();
    }
}

fn started_row(name: &str, standing: &Standing, locale: Locale) -> Vec<Line> {
    let state = if standing.is_under_way() {
        Line::styled(Style::Notable, locale.pick("started", "푸는 중"))
    } else {
        Line::styled(Style::Good, locale.pick("solved", "성공"))
    };
    let verdicts = &standing.verdicts;
    let latest_verdicts = &verdicts[verdicts.len().saturating_sub(VERDICTS_SHOWN)..];
    vec![
        Line::styled(Style::Strong, name),
        state,
        Line::new(verdicts.len().to_string()),
        Line::new(standing.hints.to_string()),
        Line::new(standing.time_to_solve.map(|time| units::span(time, locale)).unwrap_or_default()),
        Line::new(standing.best_run.map(units::time).unwrap_or_default()),
        Line::new(latest_verdicts.join(" ")),
    ]
}

/// A name must be typed, so the names are wrapped and never cut.
fn print_stages(console: &Console, solved: &[&str]) {
    let locale = console.locale();
    let stages = track::stages();
    let starts = table(stages.iter().map(|stage| stage_row(stage, solved, locale)).collect(), &[0]);
    let columns = console.columns().unwrap_or(usize::MAX);
    let beside = starts.iter().map(Line::width).max().unwrap_or(0) + 2;
    let fits_beside = beside + NARROWEST_NAMES <= columns;
    let indent = if fits_beside { beside } else { INDENT_OF_NAMES_BELOW };

    for (stage, mut line) in stages.iter().zip(starts) {
        if !fits_beside {
            console.print([std::mem::take(&mut line)]);
        }
        for names in wrap(&stage.problems.join(" "), columns - indent) {
            line = line.pad_to(indent);
            for name in names.split(' ') {
                let style = if solved.contains(&name) { Style::Good } else { Style::Faint };
                line = line.add(style, name).text(" ");
            }
            console.print([std::mem::take(&mut line)]);
        }
    }
    let side_trips: Vec<&str> = stages.iter().flat_map(|stage| stage.side_trips.clone()).collect();
    let label = Line::styled(Style::Faint, locale.pick("  Side trips: ", "  선택 문제: "));
    console.print_labelled(label, &side_trips.join(" "));
    console.blank_line();
}

fn stage_row(stage: &TrackStage, solved: &[&str], locale: Locale) -> Vec<Line> {
    let done = stage.problems.iter().filter(|name| solved.contains(name)).count();
    vec![
        Line::new(stage.number.to_string()),
        Line::styled(Style::Strong, stage.title(locale)),
        Line::new(format!("{done}/{}", stage.problems.len())),
    ]
}

/// Prints one failure and the coach's advice, shortened so that both fit on one screen.
pub fn review(console: &Console, outcome: &Outcome, review: &Review, follow_up: &FollowUp) {
    console.clear_status();
    let locale = console.locale();
    // The lines below the failure are built first, because the failure gets the room that is left.
    let mut below = advice_lines(console, &review.advice);

    let mut case = review.failure.clone();
    let label = |english, korean| Line::styled(Style::Strong, locale.pick(english, korean));
    match &review.smaller_input {
        Some(files) => {
            case.name = smaller_input(locale).to_string();
            if let Some(command) = follow_up.save(files) {
                below.push(label("  save   ", "  저장   ").text(command));
            }
        }
        None => below.push(label("  repeat ", "  재실행 ").text(follow_up.repeat(&case.name))),
    }

    let summary =
        units::problem_and_score(outcome, locale) + &passed_before_failure(outcome, locale);
    let verdict = outcome.verdict().unwrap_or(case.verdict);
    below.extend(console.labelled(Line::badge(verdict), &summary));

    let room = console.height().min(SCREEN_LINES).saturating_sub(below.len() + SPARE_LINES);
    console.print(failure::brief(console, &case, room));
    console.print(below);
}

fn advice_lines(console: &Console, advice: &[Advice]) -> Vec<Line> {
    let locale = console.locale();
    let mut lines = Vec::new();
    for piece in advice {
        let label = Line::styled(Style::Notable, locale.pick("  coach  ", "  코치   "));
        lines.extend(console.labelled(label, &coach::sentence(piece, locale)));
    }
    lines
}

/// `cpu` is the time of the attempt's slowest case.
pub fn solved(
    console: &Console,
    standing: &Standing,
    cpu: Duration,
    shipped: Option<&ShippedTime>,
    remarks: &[Advice],
) {
    console.clear_status();
    console.blank_line();
    let locale = console.locale();
    let label = Line::styled(Style::Good, locale.pick("Solved ", "맞았습니다! "));
    console.print_labelled(label, &format!("{}.", effort(standing, locale)));

    let mut rows = Vec::new();
    for (whose, time) in times_to_compare(standing, cpu, shipped, locale) {
        rows.push(vec![Line::new(whose), Line::new(units::time(time))]);
    }
    console.print(table(rows, &[1]));
    console.print(advice_lines(console, remarks));
}
