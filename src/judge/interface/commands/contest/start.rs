//! `dojang contest start`: gets every problem ready, and starts the user's clock.

use std::time::{Duration, SystemTime};

use super::{named, no_contest_named};
use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::grade::Judge;
use crate::engine::verdict::Status;
use crate::engine::workspace::scaffold::Changes;
use crate::features::contest::start::{self, BlankFile, Start};
use crate::interface::commands::context::Context;
use crate::interface::commands::{load, Call, RunOptions};
use crate::interface::report::{ContestEvent, Event};
use crate::support::error::{fault, Error, Result};
use crate::support::words::{count, span};

pub struct StartCommand {
    pub name: Option<String>,
    pub person: Option<String>,
    pub language: Option<String>,
    /// Whether to start although some problems cannot be judged.
    pub force: bool,
    pub options: RunOptions,
}

/// How a start went, once every problem has been tried.
pub enum StartOutcome {
    Started,
    /// So many problems cannot be judged.
    Unfit(usize),
    /// The problems are ready, but the contest has a fixed start.
    TooEarly {
        contest: String,
        wait: Duration,
    },
}

/// What trying every problem gave.
struct Prepared<'c> {
    blanks: Vec<(&'c ContestProblem, BlankFile)>,
    failures: usize,
}

impl StartCommand {
    pub fn run(self, call: &Call) -> Result<Status> {
        match self.try_to_start(call)? {
            StartOutcome::Started => Ok(Status::Passed),
            StartOutcome::Unfit(failures) => Err(fault!(
                Invalid,
                "the clock has not started, since {} cannot be judged",
                count(failures, "problem")
            )
            .next_step("mend that, or start all the same with --force")),
            StartOutcome::TooEarly { contest, wait } => {
                Err(fault!(Usage, "{contest} starts in {}", span(wait))
                    .next_step("its problems are ready, so run this again then"))
            }
        }
    }

    pub fn try_to_start(self, call: &Call) -> Result<StartOutcome> {
        let session = call.open_session()?;
        let context = Context::load(call)?;
        let root = &context.workspace()?.root;
        let Some(typed) = &self.name else { return Err(no_contest_named(&context)) };
        let contest = named(&context, typed)?;
        let start = Start::begin(root, &contest, self.person.as_deref())?;
        let judge = context.judge(&session, &self.options);
        let language = self.language(&context, &start.sitting)?;
        start::check_language(&judge, &language)?;

        let Prepared { blanks, failures } =
            prepare_all(&context, &judge, &start.sitting, &contest.problems, &language)?;
        if failures > 0 && !self.force && start.sitting.start().is_none() {
            return Ok(StartOutcome::Unfit(failures));
        }
        let wait = contest.settings.start.map(|time| time.duration_since(SystemTime::now()));
        if let Some(Ok(wait)) = wait {
            return Ok(StartOutcome::TooEarly { contest: contest.name.clone(), wait });
        }
        session.check_cancelled()?;

        let was_running = start.sitting.start().is_some();
        let mut changes = Changes::default();
        let sitting = &start.finish(blanks, &mut changes)?;
        let event = ContestEvent::Started {
            sitting,
            now: SystemTime::now(),
            was_running,
            changes: &changes,
        };
        call.reporter.report(Event::Contest(event));
        let dojang = &call.dojang;
        let first = contest.problems[0].letter();
        call.reporter.note(&format!(
            "Next: `{dojang} show {first}`, `{dojang} test {first}`, `{dojang} submit {first}`. \
             `{dojang} contest` shows your clock."
        ));
        Ok(StartOutcome::Started)
    }

    /// Unless the user names one, a contest that is under way goes on in its language.
    fn language(&self, context: &Context, sitting: &Sitting) -> Result<String> {
        let solutions = context.solutions()?;
        let usual = match sitting.start() {
            Some(_) => solutions.contest_language(),
            None => start::usual_language(solutions, &context.languages),
        };
        let language = self.language.as_deref().or(usual.as_deref());
        Ok(context.languages.for_new_file(language)?.to_string())
    }
}

/// Every problem is tried, so that all those which cannot be judged are named at once.
fn prepare_all<'c>(
    context: &Context,
    judge: &Judge,
    sitting: &Sitting,
    problems: &'c [ContestProblem],
    language: &str,
) -> Result<Prepared<'c>> {
    let report = |event: ContestEvent| context.reporter.report(Event::Contest(event));
    let mut blanks = Vec::new();
    let mut prepare = |entry: &'c ContestProblem| {
        let problem = load::sealed(context, sitting, entry)?;
        blanks.push((entry, BlankFile::new(judge, context.workspace()?, &problem, language)?));
        start::prepare(judge, sitting, &problem)
    };
    let mut failures = 0;
    for (index, entry) in problems.iter().enumerate() {
        report(ContestEvent::Preparing { label: &entry.label, index, total: problems.len() });
        match prepare(entry) {
            Ok(()) => {}
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(error) => {
                report(ContestEvent::Unfit { problem: entry, error: &error });
                failures += 1;
            }
        }
    }
    Ok(Prepared { blanks, failures })
}
