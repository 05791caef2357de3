//! The table of solutions against cases, and what `verify` made of it.

use super::line::{table, Line, Style};
use super::{test, units, Console};
use crate::engine::problem::{CaseId, Problem};
use crate::engine::verdict::{Status, Verdict};
use crate::features::verify::{Entry, Verification};

pub fn verification(console: &Console, verification: &Verification, problem: Option<&Problem>) {
    let Verification { entries, checks, warnings, .. } = verification;
    console.clear_status();
    let rules = problem.map(|problem| test::rules(problem, None)).unwrap_or_default();
    console.print([Line::styled(Style::Strong, &verification.problem).join(rules)]);
    warnings.iter().for_each(|warning| console.warn(warning));
    if let Some(problem) = problem.filter(|_| entries.iter().any(|it| !it.outcome.cases.is_empty()))
    {
        let numbers =
            (1..=entries.len()).map(|number| Line::styled(Style::Faint, number.to_string()));
        let mut rows = vec![[Line::default()].into_iter().chain(numbers).collect()];
        let room = console
            .columns()
            .map_or(usize::MAX, |it| it.saturating_sub(5 * entries.len() + 2).max(10));
        for &id in problem.listed.iter().filter(|&&id| problem.cases[id].same_as.is_none()) {
            let name = Line::new(&problem.cases[id].name).clip(room);
            rows.push(
                [name]
                    .into_iter()
                    .chain(entries.iter().map(|entry| cell(problem, entry, id)))
                    .collect(),
            );
        }
        console.print(table(rows, &[]).into_iter().chain([Line::default()]));
    }
    for (number, entry) in (1..).zip(entries) {
        let (mark, text) = match (&entry.complaint, entry.skipped()) {
            (Some((status, complaint)), _) => (mark(*status), complaint.clone()),
            (None, Some(reason)) => {
                (Line::styled(Style::Faint, "  skip").pad_to(8), reason.to_string())
            }
            (None, None) => {
                let score =
                    entry.outcome.score.as_ref().map(|it| format!(", {}", test::earned(&it.total)));
                (
                    mark(Status::Passed),
                    entry.outcome.verdict().map_or("", Verdict::code).to_string()
                        + &score.unwrap_or_default(),
                )
            }
        };
        console
            .print(console.labelled(mark, &format!("{number} {}: {text}", entry.submission.label)));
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
            slowest.submission.label
        );
        console.print(console.labelled(Line::default().pad_to(8), &text));
    }
}

fn cell(problem: &Problem, entry: &Entry, id: CaseId) -> Line {
    let mut results = entry.outcome.cases.iter();
    match results
        .find(|it| problem.cases[it.id].same_as.unwrap_or(it.id) == id)
        .map(|it| it.verdict)
    {
        None => Line::styled(Style::Faint, "-"),
        Some(verdict) => Line::styled(Style::of(verdict), verdict.code()),
    }
}

fn mark(status: Status) -> Line {
    Line::new("  ")
        .add(Style::of_status(status), if status == Status::Passed { "ok" } else { "FAIL" })
        .pad_to(8)
}
