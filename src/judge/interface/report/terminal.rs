//! The report for people.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::test::CaseTable;
use super::{bench, practice, problems, stress, test, verify, Console, Event, Reporter};
use crate::support::error::Result;

pub struct Terminal {
    pub(super) console: Console,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Of the solution that is being judged.
    table: Option<CaseTable>,
    /// Whether the next problem's report follows another.
    needs_gap: bool,
}

impl Terminal {
    pub fn new(console: Console) -> Terminal {
        Terminal { console, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn begin_problem(&self) {
        if std::mem::replace(&mut self.state().needs_gap, true) {
            self.console.say("");
        }
    }
}

impl Reporter for Terminal {
    fn report(&self, event: Event) {
        let console = &self.console;
        match event {
            Event::Note(text) => {
                console.clear_status();
                console.say(text);
            }
            Event::Warning(text) => console.warn(text),
            Event::Error(text) => console.error(text),
            Event::Progress(progress) => console.progress(progress),
            Event::Stdout(bytes) => console.pass_on(true, bytes),
            Event::Stderr(bytes) => console.pass_on(false, bytes),
            Event::NewRound => {
                *self.state() = State::default();
                console.clear_screen();
            }
            Event::Ended(error) => {
                console.clear_status();
                error.into_iter().for_each(|text| console.error(text));
            }
            Event::Judging { problem, solution, limits, is_verbose } => {
                self.begin_problem();
                self.state().table =
                    Some(CaseTable::begin(console, problem, solution, &limits, is_verbose));
            }
            Event::Graded(case) => {
                self.state().table.iter_mut().for_each(|it| it.row(console, case))
            }
            Event::Judged(outcome, commands) => {
                let table = self.state().table.take();
                if table.is_none() {
                    self.begin_problem();
                }
                table.unwrap_or_default().conclude(console, outcome, commands);
            }
            Event::Summary(statuses) => test::summary(console, statuses),
            Event::Ran(result) => test::usage(console, result),
            Event::Listed(listings) => problems::list(console, listings),
            Event::Shown { problem, statement, with_editorial, .. } => {
                problems::statement(console, problem, statement, with_editorial)
            }
            Event::Section { title, markdown } => problems::section(console, title, markdown),
            Event::Changed(changes) => problems::changes(console, changes),
            Event::Adopted(adopted) => problems::adopted(console, adopted),
            Event::Imported(incoming, imported) => problems::imported(console, incoming, imported),
            Event::Stressing { solution, trial, seed } => {
                stress::begin(console, solution, trial, seed)
            }
            Event::StressStage(stage) => stress::progress(console, stage),
            Event::Stressed { findings, saved, .. } => stress::end(console, findings, saved),
            Event::Verified(verification, problem) => {
                self.begin_problem();
                verify::verification(console, verification, problem);
            }
            Event::BenchRound { round, solution } => bench::progress(console, round, solution),
            Event::Benched(problem, entrants) => bench::ranking(console, problem, entrants),
            Event::Standings(problems) => practice::overview(console, problems),
            Event::Reviewed(outcome, review, commands) => {
                self.state().table = None;
                practice::review(console, outcome, review, commands)
            }
            Event::Solved { standing, yours, shipped } => {
                practice::solved(console, standing, yours, shipped)
            }
        }
    }

    fn finish(&self) -> Result<()> {
        self.console.finish()
    }
}
