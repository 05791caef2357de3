//! The result of a judged solution: a row for each case, the failures, the subtasks and the coach.

use std::time::Duration;

use super::parts::{
    badge, command, facts, notice, row_title, subtask_row, subtask_table, verbatim,
};
use super::{failure, PageReporter};
use crate::engine::grade::{CaseResult, Halt, Outcome, Score};
use crate::engine::verdict::Verdict;
use crate::features::practice::coach::Review;
use crate::features::practice::{ShippedTime, Standing};
use crate::interface::report::failure::name_with_alike;
use crate::interface::report::{halt_message, hint, practice, test, units, FollowUp};
use crate::support::formats::html::{element, Element};

pub fn row(case: &CaseResult, name: &str, remark: &str) -> Element {
    let cell = |class, text: &str| element("span").class(class).text(text).text(" ");
    let row = element("li")
        .child(badge(case.verdict))
        .text(" ")
        .child(cell("name", name))
        .child(cell("figure", &units::time(case.usage.cpu)))
        .child(cell("figure", &units::memory(case.usage.memory)));
    if case.verdict == Verdict::Accepted || remark.is_empty() {
        row
    } else {
        row.child(cell("remark", remark))
    }
}

pub fn judged(reporter: &PageReporter, outcome: &Outcome, follow_up: &FollowUp) {
    match &outcome.halt {
        Some(halt) => halted(reporter, outcome, halt),
        None => reporter.result(outcome.verdict(), &with_score(outcome, test::totals(outcome))),
    }
    for warning in &outcome.warnings {
        reporter.add(notice("warning", warning));
    }
    let failures = outcome.notable.iter().filter(|case| case.verdict.is_failure());
    for (index, case) in failures.enumerate() {
        let title = name_with_alike(case, test::count_alike(outcome, case));
        let mut details = failure::details(case, &title, follow_up);
        details = details.child(command("Repeat", &follow_up.repeat(&case.name)));
        reporter.add(details.flag("open", index == 0));
    }
    if let Some(score) = &outcome.score {
        reporter.add(subtasks(score));
    }
}

fn halted(reporter: &PageReporter, outcome: &Outcome, halt: &Halt) {
    let Halt::DidNotCompile(compiler_output) = halt else {
        reporter.verdict(halt.verdict(), "");
        return reporter.add(notice("error", &halt_message(halt)));
    };
    reporter.verdict(halt.verdict(), &format!("{} does not compile", outcome.solution));
    if let Some(cause) = &outcome.hint {
        reporter.add(notice("hint", &hint::sentence(cause)));
    }
    reporter.add(verbatim(compiler_output));
}

/// One failure, under the coach's advice.
pub fn reviewed(reporter: &PageReporter, outcome: &Outcome, review: &Review, follow_up: &FollowUp) {
    let case = &review.failure;
    let summary = with_score(outcome, practice::passed_before_failure(outcome));
    reporter.result(Some(outcome.verdict().unwrap_or(case.verdict)), &summary);
    for warning in &outcome.warnings {
        reporter.add(notice("warning", warning));
    }
    for sentence in practice::advice(review) {
        reporter.add(notice("coach", &sentence));
    }
    let details = match &review.smaller_input {
        Some(files) => failure::details(case, practice::SMALLER_INPUT, follow_up)
            .children(follow_up.save(files).map(|line| command("Save", &line))),
        None => failure::details(case, &case.name, follow_up)
            .child(command("Repeat", &follow_up.repeat(&case.name))),
    };
    reporter.add(details.flag("open", true));
    if let Some(score) = &outcome.score {
        reporter.add(subtasks(score));
    }
}

/// `cpu` is the time of the attempt's slowest case.
pub fn solved(standing: &Standing, cpu: Duration, shipped: Option<&ShippedTime>) -> Element {
    let times = practice::times_to_compare(standing, cpu, shipped);
    element("div")
        .child(notice("solved", &format!("{}.", practice::effort(standing))))
        .child(facts(times.into_iter().map(|(whose, time)| (whose, units::time(time)))))
}

fn with_score(outcome: &Outcome, summary: String) -> String {
    match &outcome.score {
        Some(score) => format!("{} points; {summary}", units::score(&score.total)),
        None => summary,
    }
}

fn subtasks(score: &Score) -> Element {
    let mut rows = Vec::new();
    for group in score.groups.iter().filter(|group| group.is_leaf) {
        let verdict = element("td")
            .children(group.verdict.map(badge))
            .text(" ")
            .text(test::group_remark(group));
        rows.push(subtask_row(&group.name, verdict, &units::score(group)));
    }
    let total = element("tr")
        .child(row_title("Total").attribute("colspan", 2))
        .child(element("td").text(units::score(&score.total)));
    subtask_table(rows).child(element("tfoot").child(total))
}
