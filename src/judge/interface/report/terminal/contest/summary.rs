//! How the user stands on each problem, beside the field. Afterwards, also what is left to solve.

use std::time::Duration;

use super::sitting::time_left;
use crate::engine::contest::Rules;
use crate::features::contest::{ProblemState, ProblemSummary, Summary};
use crate::interface::report::contest::clock;
use crate::interface::report::contest::summary::{doubt_about_rank, left_to_solve, result};
use crate::interface::report::terminal::line::{table, titles, Line, Style};
use crate::interface::report::terminal::Console;
use crate::support::words::points;

const WIDEST_NAME: usize = 20;

pub fn print(console: &Console, summary: &Summary) {
    let sitting = &summary.sitting;
    let state =
        if summary.is_running() { time_left(sitting, summary.now) } else { "Over".to_string() };
    let heading = Line::styled(Style::Strong, state).text(format!(
        "  {}, as {}",
        sitting.contest.title(),
        sitting.person
    ));
    console.print_clipped([heading]);

    let is_scored = summary.table.rules == Rules::Points;
    let mut columns = vec!["", "", "", "tries", "you"];
    if is_scored {
        columns.push("score");
    }
    if summary.others() > 0 {
        columns.extend(["solved by", if is_scored { "mean" } else { "first" }, "median"]);
    }
    let mut rows = vec![titles(&columns)];
    rows.extend(summary.problems.iter().map(|problem| row(summary, problem)));
    let numbers: Vec<usize> = (3..columns.len()).collect();
    console.print_clipped(table(rows, &numbers));

    console.say(&result(summary));
    if !summary.is_running() {
        if let Some(doubt) = doubt_about_rank(summary) {
            console.warn(&doubt);
        }
        console.say(&left_to_solve(summary));
    }
}

fn row(summary: &Summary, problem: &ProblemSummary) -> Vec<Line> {
    let time = |time: Option<Duration>| Line::new(time.map(clock).unwrap_or_default());
    let yours = &problem.yours;
    let is_scored = summary.table.rules == Rules::Points;
    let if_tried = |text: String| Line::new(if yours.tries > 0 { text } else { String::new() });
    let mut row = vec![
        Line::styled(Style::Strong, &problem.problem.label),
        Line::new(summary.name_of(&problem.problem).unwrap_or_default()).clip(WIDEST_NAME),
        state(problem),
        if_tried(yours.tries.to_string()),
        time(yours.solved_at),
    ];
    if is_scored {
        row.push(if_tried(points(yours.score)));
    }
    if summary.others() > 0 {
        row.push(Line::new(problem.solvers.to_string()));
        row.push(if is_scored {
            Line::new(format!("{:.1}", problem.mean_score))
        } else {
            time(problem.first_time())
        });
        row.push(time(problem.median_time()));
    }
    row
}

fn state(problem: &ProblemSummary) -> Line {
    match problem.state() {
        ProblemState::Untried => Line::styled(Style::Faint, "-"),
        ProblemState::BeingJudged => Line::styled(Style::Notable, "judging"),
        ProblemState::SolvedLate => Line::styled(Style::Good, "late"),
        ProblemState::Judged(verdict) => Line::verdict(verdict),
    }
}
