//! The report of `dojang verify`: a table of each submission's verdict on each case, and then one
//! line for each check.

use std::collections::HashMap;

use super::line::{table, Line, Style};
use super::Console;
use crate::engine::grade::Plan;
use crate::engine::problem::CaseId;
use crate::engine::verdict::{Status, Verdict};
use crate::features::verify::{SubmissionResult, Verification};
use crate::interface::report::{mismatch, rules, units};

/// The width of `ok`, `FAIL` or `skip`, with the spaces around it.
const LABEL_WIDTH: usize = 8;
/// The width of one submission's column in the table.
const COLUMN_WIDTH: usize = 5;
const NARROWEST_NAME: usize = 10;

/// There is no plan if the problem could not be loaded.
pub fn verification(console: &Console, verification: &Verification, plan: Option<&Plan>) {
    console.clear_status();
    let rules = plan.and_then(|plan| rules::of_package(plan, None));
    console.print([Line::styled(Style::Strong, &verification.problem).aside(rules)]);
    for warning in mismatch::warnings(verification) {
        console.warn(&warning);
    }
    if let Some(plan) = plan {
        print_table(console, plan, &verification.submissions);
    }
    for (number, result) in (1..).zip(&verification.submissions) {
        print_submission(console, number, result);
    }
    for check in &verification.checks {
        let status = if check.passed() { Status::Passed } else { Status::Fault };
        console.print_labelled(label(status), &mismatch::of_problem(check));
    }
    if let Some(slowest) = verification.slowest_accepted() {
        let text = format!(
            "the slowest accepted solution, {}, takes {}: {:.1}% of the time limit",
            slowest.submission.label,
            units::time(slowest.outcome.peak().cpu),
            100.0 * slowest.time_share()
        );
        console.print_labelled(Line::default().pad_to(LABEL_WIDTH), &text);
    }
}

/// A row for each case, and a numbered column for each submission.
fn print_table(console: &Console, plan: &Plan, submissions: &[SubmissionResult]) {
    if submissions.iter().all(|result| result.outcome.cases.is_empty()) {
        return;
    }
    let columns: Vec<HashMap<CaseId, Verdict>> =
        submissions.iter().map(|result| verdicts_by_case(plan, result)).collect();
    let used = COLUMN_WIDTH * submissions.len() + 2;
    let name_width =
        console.columns().unwrap_or(usize::MAX).saturating_sub(used).max(NARROWEST_NAME);

    let mut numbers = vec![Line::default()];
    numbers.extend(
        (1..=submissions.len()).map(|number| Line::styled(Style::Faint, number.to_string())),
    );
    let mut rows = vec![numbers];
    for (id, case) in plan.each_case().filter(|(_, case)| case.same_as.is_none()) {
        let mut row = vec![Line::new(&case.name).clip(name_width)];
        for verdicts in &columns {
            row.push(match verdicts.get(&id) {
                Some(&verdict) => Line::verdict(verdict),
                None => Line::styled(Style::Faint, "-"),
            });
        }
        rows.push(row);
    }
    console.print(table(rows, &[]));
    console.blank_line();
}

/// The verdict of a duplicate case is recorded under the case that it duplicates.
fn verdicts_by_case(plan: &Plan, result: &SubmissionResult) -> HashMap<CaseId, Verdict> {
    let mut verdicts = HashMap::new();
    for case in &result.outcome.cases {
        verdicts.insert(plan.problem.cases[case.id].same_as.unwrap_or(case.id), case.verdict);
    }
    verdicts
}

fn print_submission(console: &Console, number: usize, result: &SubmissionResult) {
    let mut text = format!("{number} {}: ", result.submission.label);
    if let Some(found) = &result.mismatch {
        text += &mismatch::of_submission(found, &result.submission.filed_as);
        console.print_labelled(label(found.status()), &text);
    } else if let Some(reason) = result.reason_skipped() {
        text += reason;
        console.print_labelled(Line::styled(Style::Faint, "  skip").pad_to(LABEL_WIDTH), &text);
    } else {
        text += result.outcome.verdict().map(Verdict::code).unwrap_or_default();
        if let Some(score) = &result.outcome.score {
            text += &format!(", {}", units::score(&score.total));
        }
        console.print_labelled(label(Status::Passed), &text);
    }
}

fn label(status: Status) -> Line {
    let word = if status == Status::Passed { "ok" } else { "FAIL" };
    Line::new("  ").add(Style::of_status(status), word).pad_to(LABEL_WIDTH)
}
