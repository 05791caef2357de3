//! The result of a judged solution: a row for each case, the failures, the subtasks and the coach.

use std::time::Duration;

use super::parts::{
    badge, facts, hint_notice, labelled_notice, notice, row_title, subtask_row, subtask_table,
    verbatim,
};
use super::{failure, PageReporter};
use crate::engine::grade::{CaseResult, Halt, Outcome, Score};
use crate::engine::verdict::Verdict;
use crate::features::practice::coach::{Advice, Review};
use crate::features::practice::{ShippedTime, Standing};
use crate::interface::report::outcome::{
    count_alike, does_not_compile, group_remark, name_with_alike, totals,
};
use crate::interface::report::{coach, halt_message, practice, units, FollowUp};
use crate::support::formats::html::{element, Element};
use crate::support::locale::Locale;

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
    let locale = reporter.locale();
    match &outcome.halt {
        Some(halt) => halted(reporter, outcome, halt),
        None => {
            let summary = units::points_of(outcome, locale) + &totals(outcome, locale);
            reporter.result(outcome.verdict(), &summary);
        }
    }
    for warning in &outcome.warnings {
        reporter.add(notice("warning", warning));
    }
    let failures = outcome.notable.iter().filter(|case| case.verdict.is_failure());
    for (index, case) in failures.enumerate() {
        let title = name_with_alike(case, count_alike(outcome, case));
        let mut details = failure::details(case, &title, follow_up, locale);
        details = details.child(failure::repeat(&follow_up.repeat(&case.name), locale));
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
    reporter.verdict(halt.verdict(), &does_not_compile(outcome, reporter.locale()));
    if let Some(cause) = &outcome.hint {
        reporter.add(hint_notice(cause, reporter.locale()));
    }
    reporter.add(verbatim(compiler_output));
}

/// One failure, under the coach's advice.
pub fn reviewed(reporter: &PageReporter, outcome: &Outcome, review: &Review, follow_up: &FollowUp) {
    let case = &review.failure;
    let locale = reporter.locale();
    let summary =
        units::points_of(outcome, locale) + &practice::passed_before_failure(outcome, locale);
    reporter.result(Some(outcome.verdict().unwrap_or(case.verdict)), &summary);
    for warning in &outcome.warnings {
        reporter.add(notice("warning", warning));
    }
    advise(reporter, &review.advice);
    let details = match &review.smaller_input {
        Some(files) => failure::details(case, practice::smaller_input(locale), follow_up, locale)
            .children(follow_up.save(files).map(|line| failure::save(&line, locale))),
        None => failure::details(case, &case.name, follow_up, locale)
            .child(failure::repeat(&follow_up.repeat(&case.name), locale)),
    };
    reporter.add(details.flag("open", true));
    if let Some(score) = &outcome.score {
        reporter.add(subtasks(score));
    }
}

pub fn advise(reporter: &PageReporter, advice: &[Advice]) {
    let locale = reporter.locale();
    for piece in advice {
        let label = locale.pick("coach", "코치");
        reporter.add(labelled_notice("coach", label, &coach::sentence(piece, locale)));
    }
}

/// `cpu` is the time of the attempt's slowest case.
pub fn solved(
    standing: &Standing,
    cpu: Duration,
    shipped: Option<&ShippedTime>,
    locale: Locale,
) -> Element {
    let times = practice::times_to_compare(standing, cpu, shipped, locale);
    let effort = format!("{}.", practice::effort(standing, locale));
    element("div")
        .child(labelled_notice("solved", locale.pick("solved", "맞았습니다"), &effort))
        .child(facts(times.into_iter().map(|(whose, time)| (whose, units::time(time)))))
}

fn subtasks(score: &Score) -> Element {
    let mut rows = Vec::new();
    for group in score.leaves() {
        let verdict =
            element("td").children(group.verdict.map(badge)).text(" ").text(group_remark(group));
        rows.push(subtask_row(&group.name, verdict, &units::score(group)));
    }
    let total = element("tr")
        .child(row_title("Total").attribute("colspan", 2))
        .child(element("td").text(units::score(&score.total)));
    subtask_table(rows).child(element("tfoot").child(total))
}
