//! The reporter for `--json`. It collects events into one document, and prints that document on
//! stdout when the command ends. Warnings and errors still go to stderr.
//!
//! Other programs read these documents, so a field may be added, but never changed or removed.

mod contest;
mod documents;
mod probe;
mod results;
mod stress;

use std::mem::take;

use super::{Event, Reporter, TerminalReporter};
use crate::engine::grade::Reveal;
use crate::support::error::{Error, Result};
use crate::support::formats::json::Json;
use crate::support::sync::Mutex;

/// The fields of an object, in order.
type Fields = Vec<(&'static str, Json)>;

pub struct JsonReporter {
    /// Prints the warnings, the errors and the progress. The rest of its report is discarded.
    terminal: TerminalReporter,
    draft: Mutex<Document>,
}

/// The document so far.
#[derive(Default)]
struct Document {
    problems: Vec<Json>,
    /// The whole document of `dojang stress`, which is not a list of problems.
    stress_result: Option<Json>,
    /// The fields of a document about contests, which is not such a list either.
    contest: Fields,
    current: CurrentProblem,
}

/// Facts about the problem that is being judged. They arrive in earlier events than its outcome,
/// and are kept until the outcome arrives.
#[derive(Default)]
struct CurrentProblem {
    rules: Fields,
    is_verbose: bool,
    /// Under `--verbose`, the texts of each case so far.
    texts: Vec<Fields>,
}

impl JsonReporter {
    pub fn new(terminal: TerminalReporter) -> JsonReporter {
        JsonReporter { terminal, draft: Mutex::default() }
    }

    fn add_to_document(&self, event: &Event) {
        let mut draft = self.draft.lock();
        match *event {
            Event::NewRound => *draft = Document::default(),
            Event::Ended(error) => {
                let document = take(&mut *draft).finish(error);
                self.terminal.print_json(&document);
            }
            Event::Judging { plan, .. } => {
                let is_verbose = plan.reveal == Reveal::EveryCase;
                draft.current =
                    CurrentProblem { rules: documents::rules(plan), is_verbose, texts: Vec::new() };
            }
            Event::Graded(case) if draft.current.is_verbose => {
                draft.current.texts.push(results::texts(case))
            }
            Event::Judged { outcome, .. } => {
                let current = take(&mut draft.current);
                let mut fields = results::outcome(outcome, current.texts);
                fields.extend(current.rules);
                draft.problems.push(Json::object(fields));
            }
            Event::Listed(listings) => {
                draft.problems.extend(listings.iter().map(documents::listing))
            }
            Event::Shown(shown) => draft.problems.push(documents::statement(shown)),
            Event::Taught { problem, stage, lesson } => {
                draft.problems.push(documents::lesson(problem, stage, lesson))
            }
            Event::Stressed { stats, seed, failure } => {
                draft.stress_result = Some(stress::document(stats, seed, failure))
            }
            Event::Probed(report) => draft.problems.push(probe::document(report)),
            Event::Verified { verification, plan } => {
                draft.problems.push(documents::verification(verification, plan))
            }
            Event::Benched { plan, results } => {
                draft.problems.push(documents::bench(plan, results))
            }
            Event::Contest(ref event) => draft.contest.extend(contest::fields(event)),
            _ => {}
        }
    }
}

impl Document {
    fn finish(self, error: Option<&Error>) -> Json {
        if let Some(error) = error {
            let mut fields = vec![("problems", Json::Array(Vec::new()))];
            fields.extend(documents::error(error));
            return Json::object(fields);
        }
        match self.stress_result {
            Some(document) => document,
            None if !self.contest.is_empty() => Json::object(self.contest),
            None => Json::object([("problems", Json::Array(self.problems))]),
        }
    }
}

impl Reporter for JsonReporter {
    fn report(&self, event: Event) {
        self.add_to_document(&event);
        // Drawing each case's lines only to drop them would be slow.
        if !matches!(event, Event::Graded(_)) {
            self.terminal.report(event);
        }
    }

    fn finish(&self) -> Result<()> {
        self.terminal.finish()
    }
}
