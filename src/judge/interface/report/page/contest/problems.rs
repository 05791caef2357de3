//! The problems of a contest that the user has started: how each stands, and its Submit button.

use std::time::Duration;

use super::{ContestPage, ProblemFacts};
use crate::engine::contest::{ContestProblem, Rules};
use crate::engine::verdict::Status;
use crate::features::contest::{ProblemState, ProblemSummary, Summary};
use crate::interface::report::contest::clock;
use crate::interface::report::page::address;
use crate::interface::report::page::parts::{
    badge, busy_badge, button, column_title, form, labelled_badge, link, paragraph, row_title,
};
use crate::interface::report::page::regions::Regions;
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::formats::html::{element, Element, Html};
use crate::support::formats::url;
use crate::support::words::points;

pub fn section(regions: &mut Regions, view: &ContestPage, summary: &Summary) -> Element {
    let field_titles =
        field_titles(summary).into_iter().map(|text| column_title(text).class("figure"));
    let titles = element("tr")
        .child(column_title("Problem").attribute("colspan", 2))
        .child(column_title("You"))
        .children(field_titles)
        .child(column_title("").child(element("span").class("unseen").text("Submit")));
    let mut body = element("tbody");
    for (problem, facts) in summary.problems.iter().zip(&view.facts.problems) {
        body = body.child(row(regions, view, summary, problem, facts));
    }
    let class = if summary.is_running() { "problems" } else { "problems review" };
    let table = element("table").class(class).child(element("thead").child(titles));
    element("section")
        .child(element("h2").text("Problems"))
        .child(table.child(body))
        .child(paragraph(&advice(view, summary)).class("footnote"))
}

fn advice(view: &ContestPage, summary: &Summary) -> String {
    if view.facts.other_running.is_some() {
        "Late submissions wait until your other contest is over.".to_string()
    } else if summary.is_running() {
        let folder = shown(&summary.sitting.folder());
        format!("Your files are in `{folder}`. You can also paste code on a problem's page.")
    } else {
        "Each problem's page now shows every case and the hints. A late submission changes no rank."
            .to_string()
    }
}

fn row(
    regions: &mut Regions,
    view: &ContestPage,
    summary: &Summary,
    problem: &ProblemSummary,
    facts: &ProblemFacts,
) -> Element {
    let entry = &problem.problem;
    let id = |part: &str| format!("problem-{}-{part}", entry.letter());
    let name = element("td")
        .child(problem_link(summary, entry, facts))
        .text(" ")
        .child(regions.add(element("small"), &id("file"), file_name(facts)));
    let state = regions.add(element("td").class("yours"), &id("yours"), yours(summary, problem));
    let mut row = element("tr").child(row_title(&entry.label)).child(name).child(state);
    for (index, figure) in field_figures(summary, problem).into_iter().enumerate() {
        let cell = element("td").class("figure");
        row = row.child(regions.add(cell, &id(&format!("field-{index}")), Html::text(figure)));
    }
    let mut action = element("td");
    if view.facts.other_running.is_none() {
        let label = if summary.is_running() { "Submit" } else { "Submit late" };
        let submit = button(label).attribute("aria-label", format!("{label} {}", entry.label));
        let address = format!("{}/submit/{}", view.address(), url::encode(&entry.letter()));
        action = action.child(form(&address).child(submit));
    }
    row.child(action)
}

/// A letter means a problem for as long as the clock runs.
fn problem_link(summary: &Summary, entry: &ContestProblem, facts: &ProblemFacts) -> Element {
    let address = if summary.is_running() {
        address::problem(&entry.letter())
    } else {
        address::problem(&entry.name)
    };
    match summary.name_of(entry) {
        Some(name) => link(&address, facts.title.as_deref().unwrap_or(name)),
        None => link(&address, &format!("Problem {}", entry.label)),
    }
}

fn file_name(facts: &ProblemFacts) -> Html {
    let Some(path) = &facts.file else { return Html::default() };
    let state = if facts.is_blank { ", blank" } else { "" };
    let name = element("span").attribute("title", shown(path));
    name.text(files::name(path)).text(state).into()
}

fn yours(summary: &Summary, problem: &ProblemSummary) -> Html {
    let mut html = Html::from(match problem.state() {
        ProblemState::Untried => return Html::default(),
        ProblemState::BeingJudged => busy_badge("judging"),
        ProblemState::SolvedLate => labelled_badge(Status::Passed, "late"),
        ProblemState::Judged(verdict) => badge(verdict),
    });
    let cell = &problem.yours;
    let mut details = Vec::from_iter(cell.solution_time().map(clock));
    match (summary.table.rules, cell.tries) {
        (_, 0) => {}
        (Rules::Points, _) => details.push(format!("{} points", points(cell.score))),
        (Rules::Icpc, 1) => details.push("1 try".to_string()),
        (Rules::Icpc, tries) => details.push(format!("{tries} tries")),
    }
    html.push_text(" ");
    html.push(element("small").text(details.join(", ")));
    html
}

/// The columns about the others. Their times are for the review.
fn field_titles(summary: &Summary) -> Vec<&'static str> {
    if summary.others() == 0 {
        return Vec::new();
    }
    match summary.table.rules {
        _ if summary.is_running() => vec!["Others solved"],
        Rules::Icpc => vec!["Others solved", "First", "Median"],
        Rules::Points => vec!["Others solved", "Mean", "Median"],
    }
}

fn field_figures(summary: &Summary, problem: &ProblemSummary) -> Vec<String> {
    let time = |time: Option<Duration>| time.map(clock).unwrap_or_default();
    let first_or_mean = match summary.table.rules {
        Rules::Icpc => time(problem.first_time()),
        Rules::Points => format!("{:.1}", problem.mean_score),
    };
    let mut figures = vec![problem.solvers.to_string(), first_or_mean, time(problem.median_time())];
    figures.truncate(field_titles(summary).len());
    figures
}
