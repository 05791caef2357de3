//! The hints, the editorial and the link to the next problem, which all follow from the practice
//! history.

use super::parts::{button, form, link, paragraph};
use super::{address, statement, Update};
use crate::features::practice::Standing;
use crate::interface::report::learning::hint_heading;
use crate::support::formats::html::{element, Element, Html};
use crate::support::locale::{worded, Locale};

pub(super) const HINTS_REGION: &str = "hints";
pub(super) const NEXT_REGION: &str = "next";
pub const EDITORIAL_ID: &str = "editorial";

pub struct Guidance {
    pub locale: Locale,
    /// The address of the problem's page.
    pub page: String,
    /// All of them, in Markdown. Only those that the user has opened reach the page.
    pub hints: Vec<String>,
    pub editorial: String,
    pub standing: Standing,
    /// The next problem of the track, once this one is solved.
    pub next: Option<NextProblem>,
}

pub struct NextProblem {
    pub name: &'static str,
    pub title: Option<String>,
}

pub fn updates(guidance: &Guidance) -> Vec<Update> {
    vec![
        Update::replace(HINTS_REGION, hints(guidance)),
        Update::replace(NEXT_REGION, next_step(guidance)),
    ]
}

/// `number` is counted from 1.
pub fn hint_id(number: usize) -> String {
    format!("hint-{number}")
}

pub(super) fn hints(guidance: &Guidance) -> Html {
    let mut html = Html::default();
    if guidance.editorial.trim().is_empty() {
        return html;
    }
    let locale = guidance.locale;
    html.push(element("h2").text(locale.pick("Hints", "힌트")));
    let total = guidance.hints.len();
    for (number, hint) in (1..).zip(guidance.hints.iter().take(guidance.standing.hints)) {
        let id = hint_id(number);
        let heading = element("h3").text(hint_heading(number, total, locale));
        let card = element("div").class("card advice").id(&id).attribute("tabindex", -1);
        html.push(card.child(heading).child(statement::markdown(hint, 4, &id)));
    }
    let is_solved = guidance.standing.time_to_solve.is_some();
    if is_solved || guidance.standing.had_editorial {
        // The id is on the text, so that a link to it opens the box.
        let text = statement::markdown(&guidance.editorial, 3, EDITORIAL_ID);
        let text = text.id(EDITORIAL_ID).attribute("tabindex", -1);
        let editorial = element("details")
            .flag("open", !is_solved)
            .child(element("summary").text(locale.pick("The editorial", "해설")))
            .child(text);
        html.push(editorial.class("card advice"));
    } else {
        html.push(offer(guidance));
    }
    html
}

/// The button for the next hint, or else for the editorial.
fn offer(guidance: &Guidance) -> Element {
    let locale = guidance.locale;
    let number = guidance.standing.hints + 1;
    let total = guidance.hints.len();
    let (action, label) = if number <= total {
        (
            format!("hint/{number}"),
            worded!(locale, "Open hint {number} of {total}", "힌트 {number}/{total} 열기"),
        )
    } else {
        ("editorial".to_string(), worded!(locale, "Open the editorial", "해설 열기"))
    };
    form(&format!("{}/{action}", guidance.page)).class("controls").child(button(&label)).child(
        paragraph(locale.pick("Your history notes it.", "연 사실이 기록에 남습니다."))
            .class("faint"),
    )
}

pub(super) fn next_step(guidance: &Guidance) -> Html {
    let Some(next) = &guidance.next else { return Html::default() };
    let title = next.title.as_deref().unwrap_or(next.name);
    let label = worded!(guidance.locale, "Next: {title}", "다음 문제: {title}");
    let onward = link(&address::problem(next.name), &label).class("button main");
    element("p")
        .class("controls")
        .child(onward)
        .child(link("#editorial", guidance.locale.pick("Read the editorial", "해설 읽기")))
        .into()
}
