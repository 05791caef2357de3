//! What a contestant is told when their clock starts, and when they submit.

use std::path::Path;
use std::time::SystemTime;

use crate::engine::contest::{Ruling, Sitting};
use crate::engine::grade::Halt;
use crate::engine::workspace::scaffold::Changes;
use crate::features::contest::submission::{Claim, Judgement};
use crate::interface::report::contest::clock;
use crate::interface::report::contest::sitting::{
    named_subtasks, submitted, verdict_in_words, ALREADY_OVER,
};
use crate::interface::report::terminal::line::{table, verbatim, Line, Style};
use crate::interface::report::terminal::Console;
use crate::interface::report::{halt_message, units};
use crate::support::disk::files;
use crate::support::error::shown;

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
        let mut paths = changes.created.iter().chain(&changes.kept);
        let file = paths.find(|path| files::stem(path) == problem.letter());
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
        console.say(ALREADY_OVER);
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
