//! A *receipt* tells how one press of Submit went: what was handed in, and then its verdict. It says
//! no more than the terminal does. The same receipt is on the problem's page and on the contest's.

use crate::engine::contest::{Ruling, Sitting};
use crate::engine::grade::Halt;
use crate::engine::verdict::Status;
use crate::features::contest::submission::{Claim, Judgement};
use crate::interface::report::contest::sitting::{named_subtasks, submitted, verdict_in_words};
use crate::interface::report::page::parts::{
    badge, busy_badge, error_notice, labelled_badge, notice, paragraph, subtask_row, subtask_table,
    verbatim,
};
use crate::interface::report::page::Update;
use crate::interface::report::{halt_message, units, ContestEvent, Event, Reporter};
use crate::support::error::Error;
use crate::support::formats::html::{element, Element, Html};
use crate::support::sync::Mutex;

const REGION: &str = "receipts";
const LATE: &str = "the clock had stopped, so this is a late submission, which changes no rank";

pub struct ReceiptReporter<'a> {
    /// It gets the whole receipt after each change.
    show: &'a (dyn Fn(Html) + Sync),
    receipt: Mutex<Receipt>,
}

/// One press may also have abandoned submissions judged, so a receipt can have several verdicts.
#[derive(Default)]
struct Receipt {
    finished: Html,
    /// Says which submission is being judged.
    subject: String,
}

pub fn receipts_region() -> Element {
    element("div").id(REGION).attribute("role", "status")
}

pub fn receipts_update<'a>(receipts: impl Iterator<Item = &'a Html>) -> Update {
    let mut html = Html::default();
    for receipt in receipts.filter(|receipt| !receipt.as_str().is_empty()) {
        html.push(element("div").class("card receipt").child(receipt.clone()));
    }
    Update::replace(REGION, html)
}

impl<'a> ReceiptReporter<'a> {
    pub fn new(show: &'a (dyn Fn(Html) + Sync)) -> ReceiptReporter<'a> {
        ReceiptReporter { show, receipt: Mutex::default() }
    }

    /// Shows what is under way, below what is finished.
    pub fn busy(&self, text: &str) {
        let mut receipt = self.receipt.lock();
        receipt.subject = text.to_string();
        let mut html = receipt.finished.clone();
        html.push(headline(busy_badge("judging"), text));
        (self.show)(html);
    }

    fn add(&self, part: impl FnOnce(&str) -> Html) {
        let mut receipt = self.receipt.lock();
        let part = part(&receipt.subject);
        receipt.finished.push(part);
        (self.show)(receipt.finished.clone());
    }
}

impl Reporter for ReceiptReporter<'_> {
    fn report(&self, event: Event) {
        match event {
            Event::Contest(ContestEvent::Judging { sitting, claim, file }) => {
                self.busy(&submitted(sitting, claim, file));
            }
            Event::Contest(ContestEvent::Judged { sitting, claim, judgement, .. }) => {
                self.add(|subject| judged(sitting, claim, judgement, subject));
            }
            Event::Note(text) => self.add(|_| paragraph(text).into()),
            Event::Warning(text) => self.add(|_| notice("warning", text).into()),
            Event::Error(error) | Event::Ended(Some(error)) => self.add(|_| failed(error)),
            Event::Ended(None) => self.add(|_| Html::default()),
            _ => {}
        }
    }
}

fn headline(badge: Element, text: &str) -> Element {
    element("p").class("headline").child(badge).text(" ").text(text)
}

fn judged(sitting: &Sitting, claim: &Claim, judgement: &Judgement, subject: &str) -> Html {
    let ruling = &judgement.ruling;
    let words = verdict_in_words(&claim.problem, ruling);
    let mut html = Html::from(element("p").class("footnote").text(subject));
    html.push(headline(badge(ruling.verdict), &words));
    if !sitting.counts(&claim.submission) {
        html.push(notice("late", LATE));
    }
    match &judgement.halt {
        Some(Halt::DidNotCompile(compiler_output)) => html.push(verbatim(compiler_output)),
        Some(halt) => html.push(notice("error", &halt_message(halt))),
        None => html.push(subtasks(ruling).map(Html::from).unwrap_or_default()),
    }
    html
}

fn failed(error: &Error) -> Html {
    let mut html = Html::from(headline(labelled_badge(Status::Fault, "not judged"), ""));
    html.push(error_notice(error));
    html
}

/// `None` if the problem has no subtasks.
pub(super) fn subtasks(ruling: &Ruling) -> Option<Element> {
    let subtasks = named_subtasks(ruling);
    if subtasks.is_empty() {
        return None;
    }
    let mut rows = Vec::new();
    for subtask in subtasks {
        let verdict = match subtask.verdict {
            Some(verdict) => element("td").child(badge(verdict)),
            None => element("td").text("not run"),
        };
        let score = units::out_of(subtask.score, subtask.max_score);
        rows.push(subtask_row(&subtask.name, verdict, &score));
    }
    Some(subtask_table(rows))
}
