//! The reporter of a run that the page has started. It turns each event into updates of one panel.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::OnceLock;

use super::panel::Region;
use super::parts::{
    badge, busy_badge, error_notice, labelled_badge, link, notice, paragraph, sentence, verbatim,
};
use super::{failure, outcome, plot, search, Panel, Update};
use crate::engine::grade::{CaseResult, Progress};
use crate::engine::verdict::{Status, Verdict};
use crate::features::probe::Curve;
use crate::interface::report::case_message::{self, korean_meaning};
use crate::interface::report::contest::sitting::meaning;
use crate::interface::report::outcome::{activity, UNCHECKED_SHOWN};
use crate::interface::report::{Event, FollowUp, Reporter};
use crate::support::error::Error;
use crate::support::formats::html::{element, Element, Html};
use crate::support::locale::{worded, Locale};

pub struct PageReporter<'a> {
    panel: Panel,
    page: &'a str,
    send: &'a (dyn Fn(Update) + Sync),
    unchecked_shown: AtomicUsize,
    /// Whether a contest keeps all but the samples from the run.
    is_sealed: AtomicBool,
    locale: OnceLock<Locale>,
}

impl<'a> PageReporter<'a> {
    /// Empties the panel. `page` is the address of the page that it is on, and `doing` is its
    /// headline until the run has another.
    pub fn begin(
        panel: Panel,
        page: &'a str,
        doing: &str,
        send: &'a (dyn Fn(Update) + Sync),
    ) -> PageReporter<'a> {
        let reporter = PageReporter {
            panel,
            page,
            send,
            unchecked_shown: AtomicUsize::new(0),
            is_sealed: AtomicBool::new(false),
            locale: OnceLock::new(),
        };
        panel.cleared().into_iter().for_each(send);
        reporter.headline(busy_badge("running"), doing);
        reporter.replace(Region::Stop, panel.stop_button(page));
        reporter
    }

    pub(super) fn locale(&self) -> Locale {
        self.locale.get().copied().unwrap_or_default()
    }

    pub fn plotted(&self, curve: &Curve) {
        self.headline(element("strong").text("Time against size"), &plot::summary(curve));
        self.add(plot::figure(curve));
    }

    pub(super) fn headline(&self, label: Element, text: &str) {
        let chip = link(&format!("#{}", self.panel.name()), "").child(label.clone());
        (self.send)(Update::replace(&self.panel.chip_region(), chip));
        let mut line = Html::from(label);
        line.push_text(" ");
        line.push(element("span").child(sentence(text)));
        self.replace(Region::Headline, line);
    }

    /// With no verdict, the headline says that nothing was judged.
    pub(super) fn verdict(&self, verdict: Option<Verdict>, text: &str) {
        match verdict {
            Some(verdict) => self.headline(badge(verdict), text),
            None => self.headline(labelled_badge(Status::Fault, "not judged"), text),
        }
    }

    /// The headline for a solution's cases. It spells out a failure, and tells a run of the samples
    /// from a submission.
    pub(super) fn result(&self, verdict: Option<Verdict>, summary: &str) {
        let locale = self.locale();
        let mut text = summary.to_string();
        if let Some(failure) = verdict.filter(|verdict| Verdict::FAILURES.contains(verdict)) {
            text = format!("{}: {text}", locale.pick(meaning(failure), korean_meaning(failure)));
        }
        if self.is_sealed.load(SeqCst) {
            text = worded!(locale, "on the samples only; {text}", "예제만 실행; {text}");
        }
        self.verdict(verdict, &text);
    }

    pub(super) fn activity(&self, text: &str) {
        self.replace(Region::Activity, Html::text(text));
    }

    /// Adds to the report, which is above the rows.
    pub(super) fn add(&self, html: impl Into<Html>) {
        self.append(Region::Report, html.into());
    }

    pub(super) fn add_row(&self, row: Element) {
        self.append(Region::Rows, row.into());
    }

    fn replace(&self, region: Region, html: impl Into<Html>) {
        (self.send)(Update::replace(&self.panel.id_of(region), html));
    }

    fn append(&self, region: Region, html: Html) {
        (self.send)(Update::Append { region: self.panel.id_of(region), html });
    }

    fn show_progress(&self, progress: &Progress) {
        if let Progress::Warnings(text) = progress {
            let summary = element("summary").text("The compiler has warnings");
            self.add(element("details").child(summary).child(verbatim(text)));
        } else if let Some(text) = activity(progress) {
            self.activity(&text);
        }
    }

    fn show_case(&self, case: &CaseResult) {
        if case.is_repeat {
            return;
        }
        self.add_row(outcome::row(case, &case.name, &case_message::of(case, self.locale())));
        // With no answer to compare with, the user must read the output.
        let is_unchecked = case.verdict == Verdict::Ran && !case.is_only_probed;
        if is_unchecked && self.unchecked_shown.fetch_add(1, SeqCst) < UNCHECKED_SHOWN {
            let unchecked = failure::details(case, &case.name, &FollowUp::default(), self.locale());
            self.add(unchecked.flag("open", case.is_sample));
        }
    }

    fn end(&self, error: Option<&Error>) {
        match error {
            None => {}
            Some(Error::Cancelled) => {
                self.headline(labelled_badge(Status::Fault, "stopped"), "It did not finish.");
            }
            Some(error) => {
                self.verdict(None, "");
                self.add(error_notice(error));
            }
        }
        self.replace(Region::Activity, Html::default());
        self.replace(Region::Stop, self.panel.close_button(self.page));
    }
}

impl Reporter for PageReporter<'_> {
    fn report(&self, event: Event) {
        match event {
            Event::LocaleKnown(locale) => {
                self.locale.get_or_init(|| locale);
            }
            Event::Note(text) => self.add(paragraph(text)),
            Event::Warning(text) => self.add(notice("warning", text)),
            Event::Error(error) => self.add(error_notice(error)),
            Event::Ended(error) => self.end(error),
            Event::Progress(progress) => self.show_progress(&progress),
            Event::Unpacking(_) => self.activity("unpacking the cases"),

            Event::Judging { plan, .. } => {
                self.is_sealed.store(plan.problem.seal.is_some(), SeqCst)
            }
            Event::Graded(case) => self.show_case(case),
            Event::Judged { outcome, follow_up } => outcome::judged(self, outcome, follow_up),
            Event::Reviewed { outcome, review, follow_up } => {
                outcome::reviewed(self, outcome, review, follow_up)
            }
            Event::Solved { standing, cpu, shipped, remarks } => {
                self.add(outcome::solved(standing, cpu, shipped, self.locale()));
                outcome::advise(self, remarks);
            }

            Event::Stressing { solution, tester, seed } => {
                search::stress_begins(self, solution, tester, seed)
            }
            Event::StressProgress(progress) => search::stress_goes_on(self, &progress),
            Event::Stressed { stats, failure, .. } => search::stress_ends(self, stats, failure),
            Event::ProbeProgress(progress) => search::probe_goes_on(self, progress),
            Event::Probed(report) => search::probe_ends(self, report),
            // The page runs no command that reports anything else of use.
            _ => {}
        }
    }
}
