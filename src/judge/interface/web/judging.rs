//! Judges the latest solution of a problem, for the result that its page shows.

use std::path::Path;
use std::sync::Arc;

use super::server::Server;
use super::topic::FileVersion;
use super::{guidance, solution, Topic};
use crate::features::judging::AttemptLog;
use crate::features::practice::{Practice, UnlessRepeated};
use crate::interface::commands::attempt::Attempt;
use crate::interface::commands::context::Context;
use crate::interface::commands::subject::Subject;
use crate::interface::commands::{load, verdicts, RunOptions, Target};
use crate::interface::report::page::{self, Panel};
use crate::support::error::{shown, Result};
use crate::support::locale::worded;

/// Why a solution is judged, which decides whether that is a new attempt.
#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    Saved,
    /// The same solution is judged again: the page was opened, a case has changed, or the user asked.
    Again,
}

/// Shows which file the page is about, and judges it if it has been written.
pub fn judge_latest(
    server: &Arc<Server>,
    topic: &Arc<Topic>,
    name: &str,
    trigger: Trigger,
) -> Result<()> {
    let mut shown_file = topic.shown_file.lock();
    let state = server.with_context(|context| {
        solution::state(context, name, &load::settings_of(context, name)?)
    })?;
    topic.board.apply(page::solution::update(&state));
    let file = state.file.to_judge().map(FileVersion::now);
    if shown_file.is_some() && *shown_file != file {
        outdate_search(topic);
    }
    shown_file.clone_from(&file);
    let Some(file) = file else {
        topic.clear(Panel::Result);
        return Ok(());
    };
    let name = name.to_string();
    let shared_topic = Arc::clone(topic);
    let path = shown(&file.path);
    let doing = worded!(state.locale, "Judging {path}", "{path} 채점 중");
    topic.start(server, Panel::Result, doing, move |call, _| {
        let context = Context::load(&call)?;
        // The watcher also sees a paste, which has been judged at its button's request.
        let was_judged = shared_topic.judged_file.lock().as_ref() == Some(&file);
        judge(&context, &name, &file.path, if was_judged { Trigger::Again } else { trigger })?;
        *shared_topic.judged_file.lock() = Some(file);
        if let Some(guidance) = guidance::load(&context, &name)? {
            shared_topic.board.apply_all(page::guidance::updates(&guidance));
        }
        Ok(())
    })
}

/// What a search finds is about the code from before a save. One that is under way may go on.
fn outdate_search(topic: &Topic) {
    if topic.is_running(Panel::Search) {
        topic.board.apply(Panel::Search.outdated());
    } else {
        topic.clear(Panel::Search);
    }
}

/// An attempt gets the coach, as in `dojang practice`. Any other file is judged as by `dojang test`.
fn judge(context: &Context, name: &str, path: &Path, trigger: Trigger) -> Result<()> {
    let session = context.call.open_session()?;
    let options = RunOptions::default();
    let judge = &context.judge(&session, &options);
    let no_options = Target::default();
    let subject = &Subject::with_file(&no_options, name, path);
    let problem = load::with_cases(context, subject)?;

    let solutions = context.solutions()?;
    let practice = &Practice::new(solutions);
    let history = practice.history();
    let unless_repeated = UnlessRepeated(&history);
    let log: &dyn AttemptLog = match trigger {
        Trigger::Saved => &history,
        Trigger::Again => &unless_repeated,
    };
    if problem.seal.is_none() && solutions.is_attempt(path) {
        let attempt = Attempt { context, judge, practice, subject, path, is_watched: true };
        return attempt.judge_with_coach(&problem, &options.plan, log).map(drop);
    }
    // During a contest only the samples are run, which solves nothing.
    let log = if problem.seal.is_none() { Some(log) } else { None };
    let plan = judge.plan(&problem, &options.plan)?;
    let judged = verdicts::judge_and_report_cases(context, judge, &plan, subject.solution()?, log)?;
    verdicts::report_outcome(context, subject, &judged.outcome);
    if let Some(error) = &judged.record_error {
        context.reporter.error(error);
    }
    Ok(())
}
