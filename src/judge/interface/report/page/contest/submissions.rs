//! The user's submissions to a contest, as their record has them.

use super::receipt::{receipts_region, subtasks};
use crate::engine::contest::{HandedIn, Ruling, Sitting};
use crate::features::contest::Summary;
use crate::interface::report::contest::clock;
use crate::interface::report::contest::sitting::{meaning, score_in_words};
use crate::interface::report::page::parts::{badge, busy_badge, column_titles, paragraph};
use crate::interface::report::page::regions::Regions;
use crate::support::formats::html::{element, scrolling, Element};

pub fn section(regions: &mut Regions, summary: &Summary) -> Element {
    let frame = scrolling("div")
        .class("submissions")
        .attribute("role", "group")
        .attribute("aria-label", "The list of your submissions");
    element("section")
        .child(element("h2").text("Your submissions"))
        .child(receipts_region())
        .child(regions.add(frame, "submissions", list(summary)))
}

fn list(summary: &Summary) -> Element {
    let sitting = &summary.sitting;
    if sitting.record.submissions.is_empty() {
        let text = "None yet. Open a problem, write its file, and press Submit.";
        return paragraph(text).class("waiting");
    }
    let newest_first = sitting.record.submissions.iter().rev();
    element("table")
        .child(column_titles(&["Time", "Problem", "Verdict"]))
        .child(element("tbody").children(newest_first.map(|submission| row(sitting, submission))))
}

fn row(sitting: &Sitting, submission: &HandedIn) -> Element {
    let time = if sitting.counts(submission) {
        element("td").text(clock(sitting.clock_at(submission.time)))
    } else {
        element("td").child(element("span").class("tag").text("late"))
    };
    // A problem may have been taken out of the contest since.
    let problem = sitting.contest.problem_named(&submission.problem);
    let label = problem.map_or("removed", |problem| &problem.label);
    let verdict = match &submission.ruling {
        Some(ruling) => verdict(ruling),
        None => element("td")
            .child(busy_badge("judging"))
            .text(" ")
            .child(element("small").class("faint").text("If that was interrupted, reload.")),
    };
    element("tr").child(time).child(element("td").text(label)).child(verdict)
}

fn verdict(ruling: &Ruling) -> Element {
    let cell = element("td").child(badge(ruling.verdict)).text(" ");
    if ruling.subtasks.is_empty() {
        return cell.text(meaning(ruling.verdict));
    }
    let score = score_in_words(ruling);
    match subtasks(ruling) {
        Some(table) => {
            cell.child(element("details").child(element("summary").text(score)).child(table))
        }
        None => cell.text(score),
    }
}
