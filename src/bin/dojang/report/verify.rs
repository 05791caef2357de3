//! The table of solutions against cases, and what `verify` made of it.

use super::line::{table, Line, Style};
use super::{units, Console};
use crate::model::{Status, Verdict};
use crate::verify::{Entry, Verification};

pub fn verification(console: &Console, verification: &Verification) {
    let Verification { problem, cases, entries, checks } = verification;
    console.clear_status();
    console.print([Line::styled(Style::Strong, problem)]);
    if entries.iter().any(|entry| !entry.outcome.cases.is_empty()) {
        let numbers =
            (1..=entries.len()).map(|number| Line::styled(Style::Faint, number.to_string()));
        let mut rows = vec![[Line::default()].into_iter().chain(numbers).collect()];
        for (index, case) in cases.iter().enumerate() {
            let name =
                Line::new(case).clip(console.width().saturating_sub(5 * entries.len() + 2).max(10));
            rows.push(
                [name].into_iter().chain(entries.iter().map(|entry| cell(entry, index))).collect(),
            );
        }
        console.print(table(rows, &[]).into_iter().chain([Line::default()]));
    }
    for (number, entry) in (1..).zip(entries) {
        let (status, text) = match entry.complaint() {
            Some((status, complaint)) => (status, format!("{number} {}: {complaint}", entry.label)),
            None => (
                Status::Passed,
                format!(
                    "{number} {}: {}",
                    entry.label,
                    entry.outcome.verdict().map_or("", Verdict::code)
                ),
            ),
        };
        console.print(console.labelled(mark(status), &text));
    }
    for check in checks {
        console.print(console.labelled(
            mark(if check.passed { Status::Passed } else { Status::Fault }),
            &check.text,
        ));
    }
    if let Some(slowest) = verification.slowest_accepted() {
        let (time, share) = (units::time(slowest.outcome.peak().cpu), 100.0 * slowest.time_share());
        let text = format!(
            "the slowest accepted solution, {}, takes {time}: {share:.1}% of the time limit",
            slowest.label
        );
        console.print(console.labelled(Line::default().pad_to(8), &text));
    }
}

fn cell(entry: &Entry, case: usize) -> Line {
    match entry.outcome.cases.get(case).map(|case| case.verdict) {
        None => Line::styled(Style::Faint, "-"),
        Some(verdict) => Line::styled(Style::of(verdict), verdict.code()),
    }
}

fn mark(status: Status) -> Line {
    Line::new("  ")
        .add(Style::of_status(status), if status == Status::Passed { "ok" } else { "FAIL" })
        .pad_to(8)
}
