//! A contest before its start: its rules, and the form that starts the clock. It names no problem.

use std::time::{Duration, SystemTime};

use super::{ContestPage, Phase, Results};
use crate::engine::contest::{Contest, Rules};
use crate::features::contest::Scoring;
use crate::interface::report::contest::minutes;
use crate::interface::report::contest::sitting::ALREADY_OVER;
use crate::interface::report::page::parts::{button, countdown, facts, form, link, paragraph};
use crate::interface::report::page::standings::RowChoice;
use crate::interface::report::page::{address, Panel};
use crate::support::formats::html::{element, Element, Html};

pub(super) const FORM_ID: &str = "start-form";
const AS_FOR_GHOSTS: &str = "as in the real contest";

pub fn before_start(view: &ContestPage) -> Element {
    let contest = &view.facts.contest;
    let kind = if contest.settings.is_mock { "Mock test" } else { "Contest" };
    let mut rules = element("ul").class("rules");
    for rule in rules_in_full(contest) {
        rules = rules.child(element("li").text(rule));
    }
    let card = element("div")
        .class("card")
        .children(fixed_start(contest, view.now))
        .child(start_form(view, view.facts.usual_person.as_deref()));
    let mut lobby = element("div")
        .class("lobby")
        .child(element("p").class("eyebrow").text(format!("{kind} · not started")))
        .child(element("h1").text(contest.title()))
        .child(element("div").class("limits").child(facts(settings(contest))))
        .child(rules)
        .child(card);
    if matches!(view.results, Results::Hidden) && !contest.settings.is_mock {
        let address = format!("{}?{}#standings", view.address(), RowChoice::Page(1).query());
        let offer = element("p")
            .class("faint")
            .child(link(&address, "Show the standings"))
            .text(" if you will not sit it. They tell which problems are easy.");
        lobby = lobby.child(offer);
    }
    lobby
}

pub fn sit_again(view: &ContestPage) -> Element {
    element("details")
        .class("lobby again")
        .child(element("summary").text("Sit it again, under another name"))
        .child(element("div").class("card").child(start_form(view, None)))
}

/// `ICPC rules · 300 min`.
pub fn rules_in_brief(contest: &Contest) -> String {
    let rules = match contest.rules() {
        Rules::Icpc => "ICPC rules",
        Rules::Points => "ranked by points",
    };
    match contest.settings.length {
        Some(length) => format!("{rules} · {}", minutes(length)),
        None => rules.to_string(),
    }
}

fn settings(contest: &Contest) -> Vec<(&'static str, String)> {
    let settings = &contest.settings;
    let mut shown = vec![
        ("problems", contest.problems.len().to_string()),
        ("length", settings.length.map_or("until you end it".to_string(), minutes)),
    ];
    match contest.rules() {
        Rules::Icpc => {
            shown.push(("rules", "ICPC".to_string()));
            let penalty = match settings.penalty {
                None if settings.ghosts.is_some() => AS_FOR_GHOSTS.to_string(),
                penalty => minutes(penalty.unwrap_or(Scoring::default().penalty)),
            };
            shown.push(("penalty for a rejected try", penalty));
        }
        Rules::Points => shown.push(("rules", "points".to_string())),
    }
    match settings.freeze {
        Some(Duration::ZERO) => {}
        Some(freeze) => shown.push(("freeze", format!("the last {}", minutes(freeze)))),
        None if settings.ghosts.is_some() => shown.push(("freeze", AS_FOR_GHOSTS.to_string())),
        None => {}
    }
    shown
}

fn rules_in_full(contest: &Contest) -> Vec<&'static str> {
    let mut rules = vec![match contest.rules() {
        Rules::Icpc => {
            "More solved problems win, and then less time. A solved problem costs its minute, \
             and the penalty for each rejected try before it."
        }
        Rules::Points => {
            "The higher score wins. Each subtask counts with its best score over all of your \
             submissions."
        }
    }];
    rules.push(
        "Each save runs the samples. Submit judges every case, and tells only the verdict. \
         Hints, lessons and secret cases open afterwards.",
    );
    if contest.settings.is_mock {
        rules.push("The problems go by their letters, since a name can tell the method.");
    }
    if contest.settings.ghosts.is_some() {
        rules.push("The real contestants' submissions appear as your clock passes their times.");
    }
    rules
}

fn fixed_start(contest: &Contest, now: SystemTime) -> Option<Element> {
    let start = contest.settings.start?;
    if let Ok(wait) = start.duration_since(now) {
        return Some(
            element("p").class("timer").text("Everybody starts in ").child(countdown(wait)),
        );
    }
    let is_over = contest.settings.length.is_some_and(|length| start + length <= now);
    Some(paragraph(if is_over {
        ALREADY_OVER
    } else {
        "It has begun for everybody, and the time that has passed counts for you too."
    }))
}

fn start_form(view: &ContestPage, person: Option<&str>) -> Html {
    if let Some(other) = &view.facts.other_running {
        return element("p")
            .text("One clock runs at a time. First end ")
            .child(link(&address::contest(&other.name), other.title()))
            .text(".")
            .into();
    }
    let (label, explanation) = match view.facts.phase(view.now) {
        Phase::Waiting => (
            "Get ready",
            "This builds the problems now, so that Start is quick. Start appears when it is time.",
        ),
        _ => ("Start", "It builds the problems and writes a blank file for each, and then starts."),
    };
    let name = element("input")
        .attribute("name", "person")
        .attribute("value", person.unwrap_or_default())
        .attribute("size", 14)
        .attribute("spellcheck", "false")
        .flag("required", true);
    let controls = form(&format!("{}/start", view.address()))
        .id(FORM_ID)
        .class("controls")
        .child(element("label").text("Your name ").child(name))
        .child(view.facts.languages.menu())
        .child(button(label).class("main"));
    let mut html = Html::from(controls);
    html.push(paragraph(explanation).class("waiting"));
    html.push(Panel::Start.empty("The start"));
    html
}
