//! The reporter that prints human-readable text. It passes each event to the module that prints
//! that kind of event.

// The parts of the report.
mod bench;
mod contest;
mod failure;
mod import;
mod practice;
mod probe;
mod problems;
mod statement;
mod stress;
mod test;
mod verify;

// The tools for laying out and writing text.
mod console;
mod document;
mod excerpt;
mod line;
mod stream;

pub use console::Console;
pub use stream::{ColorChoice, ReportDestination};

use super::outcome::activity;
use super::{error, Event, FollowUp, Reporter};
use crate::engine::grade::{Halt, Outcome, Progress, SkipReason};
use crate::support::error::Result;
use crate::support::formats::json::Json;
use crate::support::sync::Mutex;
use test::CaseTable;

pub struct TerminalReporter {
    console: Console,
    state: Mutex<ReportState>,
}

#[derive(Default)]
struct ReportState {
    /// The table of the solution that is being judged.
    table: Option<CaseTable>,
    /// Whether a problem has been reported, so that the next one follows a blank line.
    has_reported_problem: bool,
}

impl TerminalReporter {
    pub fn new(console: Console) -> TerminalReporter {
        TerminalReporter { console, state: Mutex::default() }
    }

    pub(super) fn print_json(&self, document: &Json) {
        self.console.json(document);
    }

    fn begin_problem(&self) {
        let mut state = self.state.lock();
        if state.has_reported_problem {
            self.console.blank_line();
        }
        state.has_reported_problem = true;
    }

    fn conclude_problem(&self, outcome: &Outcome, follow_up: &FollowUp) {
        // There may be hundreds of these, so the summary only counts them.
        if matches!(outcome.halt, Some(Halt::Skipped(SkipReason::Untouched))) {
            return;
        }
        let table = self.state.lock().table.take();
        // A problem that could not be loaded has had no heading.
        if table.is_none() {
            self.begin_problem();
        }
        table.unwrap_or_default().conclude(&self.console, outcome, follow_up);
    }

    fn show_progress(&self, progress: Progress) {
        if let Progress::Warnings(text) = progress {
            self.console.compiler_warnings(text);
        } else if let Some(text) = activity(&progress) {
            self.console.status(|| text);
        }
    }
}

impl Reporter for TerminalReporter {
    fn report(&self, event: Event) {
        let console = &self.console;
        match event {
            Event::LocaleKnown(locale) => console.set_locale(locale),
            Event::Note(text) => {
                console.clear_status();
                console.say(text);
            }
            Event::Warning(text) => console.warn(text),
            Event::Error(error) | Event::Ended(Some(error)) => {
                console.clear_status();
                console.error(&error::message(error));
            }
            Event::Ended(None) => console.clear_status(),
            Event::Progress(progress) => self.show_progress(progress),
            Event::Unpacking(progress) => import::unpacking(console, progress),
            Event::Stdout(bytes) => console.pass_to_stdout(bytes),
            Event::Stderr(bytes) => console.pass_to_stderr(bytes),
            Event::NewRound => {
                *self.state.lock() = ReportState::default();
                console.clear_screen();
            }

            Event::Judging { plan, solution, limits } => {
                self.begin_problem();
                self.state.lock().table = Some(CaseTable::begin(console, plan, solution, &limits));
            }
            Event::Graded(case) => {
                if let Some(table) = &mut self.state.lock().table {
                    table.row(console, case);
                }
            }
            Event::Judged { outcome, follow_up } => self.conclude_problem(outcome, follow_up),
            Event::Summary { rows, untouched } => test::summary(console, rows, untouched),
            Event::Ran(result) => {
                console.end_passed_output();
                test::usage(console, result);
            }

            Event::Listed(listings) => problems::list(console, listings),
            Event::Shown(shown) => statement::show(console, shown),
            Event::Taught { stage, lesson, .. } => statement::lesson(console, stage, lesson),
            Event::HintOpened { title, markdown } => statement::section(console, title, markdown),
            Event::Changed(changes) => problems::changes(console, changes),
            Event::PackageImported(imported) => problems::package_imported(console, imported),
            Event::Received { problem, imported } => problems::received(console, problem, imported),

            Event::Stressing { solution, tester, seed } => {
                stress::begin(console, solution, tester, seed)
            }
            Event::StressProgress(progress) => stress::progress(console, progress),
            Event::Stressed { stats, failure, .. } => stress::end(console, stats, failure),
            Event::Probing { plan, solution, limits } => {
                test::print_heading(console, plan, solution, &limits)
            }
            Event::ProbeProgress(progress) => probe::progress(console, progress),
            Event::Probed(report) => probe::end(console, report),
            Event::Verified { verification, plan } => {
                self.begin_problem();
                verify::verification(console, verification, plan);
            }
            Event::BenchTurn { round, solution } => bench::progress(console, round, solution),
            Event::Benched { plan, results } => bench::ranking(console, plan, results),

            Event::Contest(event) => contest::report(console, event),

            Event::Overview { problems, shows_stages } => {
                practice::overview(console, problems, shows_stages)
            }
            Event::Reviewed { outcome, review, follow_up } => {
                self.state.lock().table = None;
                practice::review(console, outcome, review, follow_up);
            }
            Event::Solved { standing, cpu, shipped, remarks } => {
                practice::solved(console, standing, cpu, shipped, remarks)
            }
        }
    }

    fn finish(&self) -> Result<()> {
        self.console.finish()
    }
}
