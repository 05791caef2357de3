//! `dojang contest new` and `dojang contest set`: write and change a `contest.toml`.

use std::time::SystemTime;

use crate::engine::contest::{find_contest, Sitting, SETTINGS_FILE};
use crate::engine::verdict::Status;
use crate::engine::workspace::resolve;
use crate::engine::workspace::scaffold::Changes;
use crate::features::contest::edit::{self, ContestEdit};
use crate::features::contest::mock;
use crate::interface::commands::context::Context;
use crate::interface::commands::{settings, Call};
use crate::interface::report::Event;
use crate::support::error::{fault, Result};
use crate::support::formats::toml::Value;

pub struct NewContestCommand {
    pub name: Option<String>,
    /// As they were typed.
    pub problems: Vec<String>,
    pub edit: ContestEdit,
    /// How many problems to draw from the track.
    pub mock: Option<usize>,
    pub seed: Option<u64>,
}

pub struct SetContestCommand {
    pub name: Option<String>,
    pub edit: ContestEdit,
}

impl NewContestCommand {
    pub fn run(mut self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let dojang = &call.dojang;
        let name = match &self.name {
            Some(name) if self.mock.is_some() || !self.problems.is_empty() => name,
            _ => {
                return Err(fault!(Usage, "name the contest and its problems").next_step(format!(
                    "as in `{dojang} contest new week3 maze knapsack`, or with --mock 3"
                )));
            }
        };
        let problems = self.choose_problems(&context)?;
        self.edit.add_default("problems", Value::List(problems));
        if let Some(count) = self.mock {
            self.edit
                .add_default("minutes", Value::Number((count * mock::MINUTES_PER_PROBLEM) as f64));
            self.edit.add_default("mock", Value::Flag(true));
        }

        let mut changes = Changes::default();
        edit::create(&context.workspace()?.root, name, self.edit, &mut changes)?;
        call.reporter.report(Event::Changed(&changes));
        if self.mock.is_some() {
            call.reporter.note("That file names the problems, so do not look at it yet.");
        }
        call.reporter.note(&format!("Next: `{dojang} contest start {name}`."));
        Ok(Status::Passed)
    }

    fn choose_problems(&self, context: &Context) -> Result<Vec<String>> {
        let solutions = context.solutions()?;
        match self.mock {
            None if self.seed.is_some() => Err(fault!(Usage, "--seed is for --mock")),
            None => {
                self.problems.iter().map(|typed| resolve::any_problem(solutions, typed)).collect()
            }
            Some(_) if !self.problems.is_empty() => {
                Err(fault!(Usage, "--mock chooses the problems").next_step("name none with it"))
            }
            Some(count) => {
                let fresh_seed =
                    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
                mock::draw(solutions.workspace(), count, self.seed.unwrap_or(fresh_seed.into()))
            }
        }
    }
}

impl SetContestCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        let context = Context::load(call)?;
        let has_change = !self.edit.settings.is_empty() || self.edit.ghosts.is_some();
        let typed = match self.name {
            Some(typed) if has_change => typed,
            _ => {
                let example = format!("{} contest set week3 --minutes 90", call.dojang);
                return Err(fault!(Usage, "name the contest and what to change")
                    .next_step(format!("as in `{example}`")));
            }
        };
        let folder = find_contest(&context.workspace()?.root, &typed)?;
        let was_running = is_clock_running(&context);
        let mut changes = Changes::default();
        let saved = edit::change(&folder, self.edit, &mut changes)?;
        call.reporter.report(Event::Changed(&changes));
        settings::note_saved(&context, &saved, &folder.join(SETTINGS_FILE));
        match (was_running, is_clock_running(&context)) {
            (false, true) => call.reporter.note("By these times your clock is running again."),
            (true, false) => call.reporter.note("By these times your contest is over."),
            _ => {}
        }
        Ok(Status::Passed)
    }
}

/// Reads the contest's file afresh. A broken file is no error, since the user may be mending it.
fn is_clock_running(context: &Context) -> bool {
    let latest = Sitting::latest(context.root()).unwrap_or_default();
    latest.is_some_and(|sitting| sitting.is_running(SystemTime::now()))
}
