//! The report of `dojang bench`: a ranking of the solutions, with a bar for each time.

use super::line::{table, titles, Line, Style};
use super::Console;
use crate::engine::grade::{Plan, Solution};
use crate::features::bench::{BenchResult, Timing};
use crate::interface::report::{mismatch, rules, units};
use crate::support::disk::files;
use crate::support::words::count;

/// The width in columns of the slowest solution's bar, if the terminal has room.
const LONGEST_BAR: usize = 40;
/// The end of a bar, indexed by the number of eighths of a column that it fills.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub fn progress(console: &Console, round: usize, solution: &Solution) {
    console.status(|| match round {
        0 => format!("warming up {}", solution.label()),
        _ => format!("round {round}: {}", solution.label()),
    });
}

/// `results` must be sorted from fastest to slowest, with the unranked solutions last.
pub fn ranking(console: &Console, plan: &Plan, results: &[BenchResult]) {
    console.clear_status();
    print_table(console, plan, results);
    for result in results {
        let label = result.solution.label();
        match &result.timing {
            Ok(timing) if timing.has_unchecked_output => {
                console
                    .warn(&format!("{label}: some outputs went unchecked, for lack of an answer"));
            }
            Ok(_) => {}
            Err(reason) => {
                let badge = reason.verdict().map(Line::badge).unwrap_or_default();
                let text = format!("{label} is not ranked: {}", mismatch::not_ranked(reason));
                console.print_labelled(Line::new("  ").join(badge), &text);
            }
        }
    }
}

fn print_table(console: &Console, plan: &Plan, results: &[BenchResult]) {
    let timings: Vec<&Timing> =
        results.iter().filter_map(|result| result.timing.as_ref().ok()).collect();
    let (Some(fastest), Some(slowest)) = (timings.first(), timings.last()) else { return };
    let cases = count(plan.cases.len(), "case");
    let rounds = count(fastest.rounds.len(), "round");
    let heading = Line::styled(Style::Strong, &plan.problem.name)
        .add(Style::Faint, format!("  CPU time over {cases}, median of {rounds}"))
        .aside(rules::of_package(plan, None));
    console.print_clipped([heading]);

    // The results that have a timing come first, so the two lists line up.
    let mut rows = vec![titles(&["", "median", "spread", "memory", "ratio"])];
    for (result, timing) in results.iter().zip(&timings) {
        // The lower bound avoids a division by zero.
        let median_seconds = timing.median().as_secs_f64().max(1e-9);
        let spread = timing.spread().as_secs_f64() / median_seconds;
        rows.push(vec![
            Line::new(short_label(&result.solution, results)),
            Line::new(units::time(timing.median())),
            Line::new(format!("±{:.0}%", 100.0 * spread)),
            Line::new(units::memory(timing.memory)),
            Line::new(format!("{:.2}×", timing.ratio_to(fastest))),
        ]);
    }
    let mut lines = table(rows, &[1, 2, 3, 4]);
    let title_line = lines.remove(0);
    let room = console.width().saturating_sub(title_line.width() + 2).min(LONGEST_BAR);
    console.print([title_line]);
    for (line, timing) in lines.into_iter().zip(&timings) {
        console.print([line.text("  ").add(Style::Good, bar(timing.ratio_to(slowest), room))]);
    }
}

/// A source file's name without its folder, if no other solution has that name.
fn short_label(solution: &Solution, all: &[BenchResult]) -> String {
    let Some(name) = solution.origin().map(files::name) else { return solution.label() };
    let has_that_name = |other: &&BenchResult| {
        other.solution.origin().is_some_and(|path| files::name(path) == name)
    };
    if all.iter().filter(has_that_name).count() == 1 {
        name
    } else {
        solution.label()
    }
}

/// A bar that fills the fraction `share` of `room` columns. It is at least an eighth of a column
/// long.
fn bar(share: f64, room: usize) -> String {
    let eighths = ((share * 8.0 * room as f64) as usize).max(1).min(8 * room);
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
