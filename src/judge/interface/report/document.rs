//! The report of `--json`: one document on stdout, and on stderr what a terminal would get there.

use std::sync::{Mutex, PoisonError};

use super::{json, Event, Reporter, Terminal};
use crate::support::error::Result;
use crate::support::formats::json::Json;

pub struct JsonReporter {
    /// Its own report goes nowhere.
    terminal: Terminal,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Of the problem that is being judged.
    rules: Vec<(&'static str, Json)>,
    /// Of each of its cases, under `--verbose`.
    texts: Option<Vec<json::Fields>>,
    problems: Vec<Json>,
    /// For a command whose document is no list of problems.
    whole: Option<Json>,
}

impl JsonReporter {
    pub fn new(terminal: Terminal) -> JsonReporter {
        JsonReporter { terminal, state: Mutex::default() }
    }
}

impl Reporter for JsonReporter {
    fn report(&self, event: Event) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        match event {
            Event::Graded(case) => {
                state.texts.iter_mut().for_each(|texts| texts.push(json::texts(case)));
                return;
            }
            Event::NewRound => *state = State::default(),
            Event::Ended(error) => {
                let State { problems, whole, .. } = std::mem::take(&mut *state);
                let document = error.map(json::error).or(whole);
                self.terminal.console.json(&document.unwrap_or_else(|| json::problems(problems)));
            }
            Event::Judging { problem, is_verbose, .. } => {
                (state.rules, state.texts) = (json::rules(problem), is_verbose.then(Vec::new))
            }
            Event::Judged(outcome, _) => {
                let (rules, texts) = (std::mem::take(&mut state.rules), state.texts.take());
                state.problems.push(json::outcome(outcome, rules, texts.unwrap_or_default()));
            }
            Event::Listed(listings) => state.problems.extend(listings.iter().map(json::listing)),
            Event::Shown { problem, solution, statement, with_editorial } => {
                state.problems.push(json::problem(
                    problem,
                    solution,
                    Some((statement, with_editorial)),
                ));
            }
            Event::Stressed { findings, seed, saved } => {
                state.whole = Some(json::stress(findings, seed, saved));
            }
            Event::Verified(verification, problem) => {
                state.problems.push(json::verification(verification, problem))
            }
            Event::Benched(problem, entrants) => {
                state.problems.push(json::bench(&problem.name, entrants))
            }
            _ => {}
        }
        drop(state);
        self.terminal.report(event);
    }

    fn finish(&self) -> Result<()> {
        self.terminal.finish()
    }
}
