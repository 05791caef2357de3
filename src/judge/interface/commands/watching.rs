//! The `--watch` option, which several commands share: repeats a command's work each time that a
//! file is saved.

use super::context::Context;
use super::Target;
use crate::engine::verdict::Status;
use crate::features::watch::{repeat_on_save, WatchList, WatchedProblems};
use crate::interface::report::Event;
use crate::support::error::{Error, Result};
use crate::support::process::Session;

/// The files to watch: those of the given problems, and those that the command's options name.
pub fn watch_list<'a>(
    context: &'a Context,
    target: &Target,
    problems: WatchedProblems,
) -> WatchList<'a> {
    let settings = &target.settings;
    let programs = [&settings.checker, &settings.interactor, &settings.reference];
    WatchList {
        workspace: context.workspace.as_ref(),
        languages: &context.languages,
        root: context.root(),
        problems,
        solutions: target.solutions.clone(),
        includes_own_solutions: target.solutions.is_empty(),
        cases_folder: target.data.clone(),
        programs: programs.into_iter().flatten().cloned().collect(),
    }
}

/// Does `work` now and after each save, until Ctrl-C. An error is reported, and watching continues.
pub fn repeat(
    context: &Context,
    session: &Session,
    list: &WatchList,
    work: impl Fn(&Context) -> Result<Status>,
) -> Result<Status> {
    let reporter = context.reporter;
    repeat_on_save(session, list, || {
        reporter.report(Event::NewRound);
        // The context is loaded afresh, since `dojang.toml` may be what was saved.
        match Context::load(context.call).and_then(|fresh| work(&fresh)) {
            Err(Error::Cancelled) => return,
            Err(error) => reporter.report(Event::Ended(Some(&error))),
            Ok(_) => reporter.report(Event::Ended(None)),
        }
        reporter.note("Watching for a save; Ctrl-C stops.");
    })?;
    Ok(Status::Passed)
}
