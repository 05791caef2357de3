//! What a stress test and a probe report.

use super::parts::{command, facts, labelled_badge, notice, paragraph};
use super::{failure, outcome, PageReporter};
use crate::engine::grade::Solution;
use crate::engine::verdict::Status;
use crate::features::probe::ProbeProgress;
use crate::features::stress::{SearchProgress, SearchStats, SourceKind, StressTester};
use crate::interface::report::{probe, stress, Conclusion, FollowUp, ProbeReport, StressFailure};
use crate::support::error::shown;
use crate::support::formats::html::element;

pub fn stress_begins(
    reporter: &PageReporter,
    solution: &Solution,
    tester: &StressTester,
    seed: u64,
) {
    let summary = element("summary").text("The programs and the seed");
    let programs = facts(stress::participants(solution, tester, seed));
    reporter.add(element("details").child(summary).child(programs));
}

pub fn stress_goes_on(reporter: &PageReporter, progress: &SearchProgress) {
    reporter.activity(&stress::activity(progress));
}

pub fn stress_ends(reporter: &PageReporter, stats: &SearchStats, found: Option<&StressFailure>) {
    let locale = reporter.locale();
    for warning in stress::warnings(stats) {
        reporter.add(notice("warning", &warning));
    }
    let Some(found) = found else { return no_failure(reporter, stats) };
    let result = &found.counterexample.result;
    match &found.conclusion {
        Conclusion::Saved { saved, follow_up } => {
            let name = &saved.case.name;
            reporter.verdict(Some(result.verdict), "The stress test has found a failing input.");
            let details = failure::details(result, name, follow_up, locale);
            reporter.add(
                details.child(failure::repeat(&follow_up.repeat(name), locale)).flag("open", true),
            );
            for sentence in stress::what_was_saved(stats, found, saved) {
                reporter.add(paragraph(&sentence));
            }
        }
        Conclusion::Unconfirmed { guess, keep } => {
            reporter.verdict(None, &stress::unconfirmed_heading(result.verdict));
            let details = failure::titled(element("strong").text("the input"), &result.message);
            let evidence = failure::evidence(result, &FollowUp::default(), locale);
            reporter.add(details.child(evidence).flag("open", true));
            reporter.add(facts([("guess", guess.to_string())]));
            reporter.add(paragraph(stress::CHECK_THE_GUESS));
            reporter.add(command(locale.pick("Keep", "보관"), keep, locale));
        }
    }
}

fn no_failure(reporter: &PageReporter, stats: &SearchStats) {
    let label = if stats.checked == 0 {
        labelled_badge(Status::Fault, "No crash")
    } else {
        labelled_badge(Status::Passed, "No failure")
    };
    reporter.headline(label, &stress::extent(stats));
    if stats.source == SourceKind::Guessed {
        reporter.add(paragraph(stress::INPUTS_WERE_GUESSED));
    }
}

pub fn probe_goes_on(reporter: &PageReporter, progress: ProbeProgress) {
    match progress {
        ProbeProgress::Running(stage, build) => {
            reporter.activity(&format!("running {}", probe::name(stage, build)));
        }
        ProbeProgress::MeasuringGrowth => reporter.activity("timing rising sizes"),
        ProbeProgress::Finished(row) => {
            let name = probe::name(row.stage, row.build);
            reporter.add_row(outcome::row(&row.result, &name, &probe::remark(row)));
        }
        ProbeProgress::Skipped(skip) => {
            let remark = format!("skipped as {}", probe::skip_message(skip));
            reporter.add_row(
                element("li")
                    .child(element("span").class("badge").text("–"))
                    .child(element("span").class("name").text(skip.stage.name()))
                    .child(element("span").class("remark").text(remark)),
            );
        }
    }
}

pub fn probe_ends(reporter: &PageReporter, report: &ProbeReport) {
    let locale = reporter.locale();
    let findings = report.findings;
    reporter.verdict(Some(findings.verdict()), &probe::summary(findings));
    reporter.add(facts(probe::worst(report)));
    for note in probe::notes(findings) {
        reporter.add(notice("warning", &note));
    }
    for found in &findings.failures {
        let row = &findings.rows[found.row_index];
        let heading = failure::heading(row.result.verdict, &found.saved.name);
        let details = failure::titled(heading, &probe::remark(row))
            .child(notice("hint", &probe::hint_sentence(findings, row)))
            .child(failure::evidence(&row.result, report.follow_up, locale))
            .child(paragraph(&format!("Saved {}.", shown(&found.saved.input))))
            .child(failure::repeat(&report.repeat_command(found), locale));
        reporter.add(details.flag("open", true));
    }
}
