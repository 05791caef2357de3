//! The report of `dojang stress`: the programs that take part, the progress, and the result.

use super::line::{Line, Style};
use super::{failure, Console};
use crate::engine::grade::Solution;
use crate::engine::shape::Shape;
use crate::features::stress::{
    SavedFailure, SearchProgress, SearchStats, SourceKind, StressTester,
};
use crate::interface::report::stress::{
    activity, extent, participants, unconfirmed_heading, warnings, what_was_saved, Conclusion,
    StressFailure, CHECK_THE_GUESS, INPUTS_WERE_GUESSED,
};
use crate::interface::report::FollowUp;

const LABEL_WIDTH: usize = 12;

/// Names the programs that take part, and the first seed.
pub fn begin(console: &Console, solution: &Solution, tester: &StressTester, seed: u64) {
    let mut lines = Vec::new();
    for (label, text) in participants(solution, tester, seed) {
        lines.push(Line::styled(Style::Faint, label).pad_to(LABEL_WIDTH).text(text));
    }
    console.clear_status();
    console.print(lines);
}

pub fn progress(console: &Console, progress: SearchProgress) {
    console.status_throttled(|| match progress {
        SearchProgress::Searching(_) => activity(&progress),
        SearchProgress::Shrinking(_) => format!("{} (Ctrl-C keeps it)", activity(&progress)),
    });
}

pub fn end(console: &Console, stats: &SearchStats, failure: Option<&StressFailure>) {
    console.clear_status();
    if stats.of_case.is_none() {
        for warning in warnings(stats) {
            console.warn(&warning);
        }
    }
    match (failure, &stats.of_case) {
        (Some(failure), _) => match &failure.conclusion {
            Conclusion::Saved { saved, follow_up } => {
                print_saved(console, stats, failure, saved, follow_up)
            }
            Conclusion::Unconfirmed { guess, keep } => {
                print_unconfirmed(console, failure, guess, keep)
            }
        },
        (None, Some(case)) => {
            let label = Line::styled(Style::Good, "No failure ");
            console.print_labelled(label, &format!("on {case}, so there is nothing to shrink"));
        }
        (None, None) => print_no_failure(console, stats),
    }
}

fn print_no_failure(console: &Console, stats: &SearchStats) {
    let label = if stats.checked == 0 {
        Line::styled(Style::Notable, "No crash ")
    } else {
        Line::styled(Style::Good, "No failure ")
    };
    console.print_labelled(label, &extent(stats));
    if stats.source == SourceKind::Guessed {
        console.say(INPUTS_WERE_GUESSED);
    }
}

fn print_saved(
    console: &Console,
    stats: &SearchStats,
    found: &StressFailure,
    saved: &SavedFailure,
    follow_up: &FollowUp,
) {
    let result = found.counterexample.result.renamed(&saved.case.name);
    let similar_failures = 0;
    failure::show(console, &result, similar_failures, follow_up);
    console.blank_line();
    for sentence in what_was_saved(stats, found, saved) {
        console.say(&sentence);
    }
}

fn print_unconfirmed(console: &Console, found: &StressFailure, guess: &Shape, keep: &str) {
    let result = &found.counterexample.result;
    failure::without_verdict(console, result, &unconfirmed_heading(result.verdict));
    console.print([Line::styled(Style::Strong, "  guess  ").text(guess.to_string())]);
    console.blank_line();
    console.say(&format!("{CHECK_THE_GUESS}\n  {keep}"));
}
