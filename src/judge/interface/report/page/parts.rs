//! The small pieces that many pages use.

use std::time::{Duration, SystemTime};

use crate::engine::contest::Sitting;
use crate::engine::grade::Hint;
use crate::engine::verdict::{Status, Verdict};
use crate::interface::report::contest::clock;
use crate::interface::report::learning::language_name;
use crate::interface::report::program_messages::whole_lines;
use crate::interface::report::visible::escaped;
use crate::interface::report::{error_message, hint};
use crate::support::error::Error;
use crate::support::formats::html::{element, scrolling, Element, Html};
use crate::support::locale::{worded, Locale};

/// How far the user has got with a problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    New,
    Tried,
    Solved,
}

/// The languages that a form offers, by their extensions.
pub struct LanguageChoice {
    pub all: Vec<String>,
    pub usual: String,
}

impl Mark {
    /// A sign for the eye, and a word for a screen reader.
    pub(super) fn sign(self, locale: Locale) -> Element {
        let (class, sign, word) = match self {
            Mark::New => return element("span").class("mark"),
            Mark::Tried => ("mark tried", "●", locale.pick("tried", "시도함")),
            Mark::Solved => ("mark solved", "✓", locale.pick("solved", "성공")),
        };
        let mark = element("span").class(class).attribute("role", "img");
        mark.attribute("aria-label", word).attribute("title", word).text(sign)
    }
}

impl LanguageChoice {
    pub(super) fn menu(&self) -> Element {
        let mut menu = element("select").attribute("name", "language");
        for extension in &self.all {
            let option =
                element("option").attribute("value", extension).text(language_name(extension));
            menu = menu.child(option.flag("selected", *extension == self.usual));
        }
        element("label").child(element("span").class("unseen").text("Language")).child(menu)
    }
}

pub fn link(address: &str, text: &str) -> Element {
    element("a").attribute("href", address).text(text)
}

/// The script sends it without leaving the page.
pub fn form(action: &str) -> Element {
    element("form").attribute("method", "post").attribute("action", action)
}

pub fn button(label: &str) -> Element {
    element("button").text(label)
}

/// A button that sends its form to another address than the form's own.
pub fn button_to(action: &str, label: &str) -> Element {
    button(label).attribute("formaction", action)
}

/// `what` completes the button's name for a screen reader, as in `Copy sample_1, input`.
pub fn copy_button(text: &str, what: &str, locale: Locale) -> Element {
    button(locale.pick("Copy", "복사"))
        .class("quiet")
        .attribute("type", "button")
        .attribute("data-copy", text)
        .attribute("data-verb", locale.pick("Copy", "복사"))
        .attribute("data-done", locale.pick("Copied", "복사됨"))
        .attribute("aria-label", worded!(locale, "Copy {what}", "복사: {what}"))
}

/// A verdict's code, with a sign that does not rest on its colour.
pub fn badge(verdict: Verdict) -> Element {
    match verdict {
        Verdict::Ran => labelled_badge(Status::Fault, verdict.code()),
        _ => labelled_badge(verdict.status(), verdict.code()),
    }
}

pub fn labelled_badge(status: Status, label: &str) -> Element {
    let (class, sign) = match status {
        Status::Passed => ("badge good", "✓"),
        Status::Failed => ("badge bad", "✗"),
        Status::Fault => ("badge notable", "!"),
    };
    let sign = element("span").attribute("aria-hidden", "true").text(sign);
    element("span").class(class).child(sign).text(label)
}

/// Stands where a verdict will, while the work is under way.
pub fn busy_badge(label: &str) -> Element {
    element("span").class("badge busy").text(label)
}

/// One of the report's sentences. What stands between backticks is set as code.
pub fn sentence(text: &str) -> Html {
    let pieces: Vec<&str> = text.split('`').collect();
    if pieces.len() % 2 == 0 {
        return Html::text(escaped(text));
    }
    let mut html = Html::default();
    for (index, piece) in pieces.into_iter().enumerate() {
        if index % 2 == 1 {
            html.push(element("code").text(escaped(piece)));
        } else {
            html.push_text(escaped(piece));
        }
    }
    html
}

pub fn paragraph(text: &str) -> Element {
    element("p").child(sentence(text))
}

/// A message in a box. Its lines after the first, such as a compiler's, stay as they are. `kind`
/// is a class of the style sheet, such as `warning` or `coach`, and is its label too.
pub fn notice(kind: &str, message: &str) -> Element {
    labelled_notice(kind, kind, message)
}

pub fn labelled_notice(kind: &str, label: &str, message: &str) -> Element {
    let (first, rest) = message.split_once('\n').unwrap_or((message, ""));
    let line = element("p").child(element("strong").text(label)).text(" ").child(sentence(first));
    let notice = element("div").class(&format!("notice {kind}")).child(line);
    if rest.trim().is_empty() {
        notice
    } else {
        notice.child(verbatim(rest))
    }
}

pub fn hint_notice(hint: &Hint, locale: Locale) -> Element {
    labelled_notice("hint", locale.pick("hint", "힌트"), &hint::in_locale(hint, locale))
}

pub fn error_notice(error: &Error) -> Element {
    notice("error", &error_message(error))
}

/// A program's messages. Control characters are shown as escapes.
pub fn verbatim(text: &str) -> Element {
    scrolling("pre").text(whole_lines(text).join("\n"))
}

/// A command to type, after a word on what it does.
pub fn command(label: &str, line: &str, locale: Locale) -> Element {
    let verb = label.to_lowercase();
    element("p")
        .class("command")
        .child(element("span").text(label))
        .child(element("code").text(line))
        .child(copy_button(line, &worded!(locale, "the command to {verb}", "{verb} 명령"), locale))
}

/// Labels with their values.
pub fn facts(facts: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Element {
    let mut list = element("dl").class("facts");
    for (label, value) in facts {
        let fact = element("div").child(element("dt").text(label)).child(element("dd").text(value));
        list = list.child(fact);
    }
    list
}

pub fn column_titles(titles: &[&str]) -> Element {
    let cells = titles.iter().map(|title| column_title(title));
    element("thead").child(element("tr").children(cells))
}

pub fn column_title(text: &str) -> Element {
    element("th").attribute("scope", "col").text(text)
}

pub fn row_title(text: &str) -> Element {
    element("th").attribute("scope", "row").text(text)
}

/// Each row comes from [`subtask_row`].
pub fn subtask_table(rows: Vec<Element>) -> Element {
    element("table")
        .class("subtasks")
        .child(column_titles(&["Subtask", "Verdict", "Score"]))
        .child(element("tbody").children(rows))
}

pub fn subtask_row(name: &str, verdict_cell: Element, score: &str) -> Element {
    element("tr").child(row_title(name)).child(verdict_cell).child(element("td").text(score))
}

/// The time that is left, or else the time so far. The script keeps it going.
pub fn clock_face(sitting: &Sitting, now: SystemTime) -> Element {
    match sitting.time_left(now) {
        Some(left) => countdown(left),
        None => ticking("data-milliseconds-gone", sitting.clock_at(now)),
    }
}

pub fn countdown(time_left: Duration) -> Element {
    ticking("data-milliseconds-left", time_left)
}

/// The attribute's name tells the script which way to count.
fn ticking(attribute: &'static str, time: Duration) -> Element {
    let face = element("span").class("clock").attribute("role", "timer");
    face.attribute(attribute, time.as_millis()).text(clock(time))
}
