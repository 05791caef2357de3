//! `--watch`: does something again after each save.

use std::path::PathBuf;
use std::thread;

use super::context::{Context, Subject};
use crate::build::local_files;
use crate::disk::files;
use crate::error::{fault, Error, Result};
use crate::formats::shell;
use crate::grade::Solution;
use crate::model::Status;
use crate::process::Session;
use crate::workspace::watch::{Snapshot, Watcher};

/// Does `work` once or, under `--watch`, until Ctrl-C. `more_sources` are watched besides the problems'.
pub fn each_save(
    context: &Context,
    session: &Session,
    subjects: &(dyn Fn() -> Vec<Subject> + Sync),
    more_sources: &[PathBuf],
    work: impl Fn(&Context) -> Result<Status>,
) -> Result<Status> {
    let console = context.console;
    if !context.options.watch {
        return work(context);
    }
    let watcher = Watcher {
        paths: &|| watched(context, &subjects(), more_sources),
        gives_up: Session::interrupted,
    };
    let mut known = Snapshot::default();
    while !Session::interrupted() {
        known = watcher.settle(&known);
        session.set_cancelled(false);
        console.clear_screen();
        thread::scope(|scope| {
            let cancel_on_save = || {
                watcher.wait_for_change(&known);
                session.set_cancelled(true);
            };
            crate::process::thread()
                .spawn_scoped(scope, cancel_on_save)
                .map_err(|error| fault!("cannot start a thread: {error}; close some programs"))?;
            // Loaded afresh, since `dojang.toml` may be what was saved.
            let result = Context::load(context.options, console).and_then(|context| work(&context));
            console.clear_status();
            match result {
                Err(Error::Cancelled) => return Ok(()),
                Err(error) => console.error(&error.to_string()),
                Ok(_) => {}
            }
            console.say("Watching for a save; Ctrl-C stops.");
            Ok(())
        })?;
    }
    Err(Error::Cancelled)
}

/// Reads no settings, so that a broken `problem.toml` is watched like a sound one.
fn watched(context: &Context, subjects: &[Subject], more_sources: &[PathBuf]) -> Vec<PathBuf> {
    let (options, extensions) = (context.options, context.languages.extensions());
    let mut sources = more_sources.to_vec();
    let mut folders = Vec::from_iter(options.data.clone());
    for (workspace, name) in
        subjects.iter().filter_map(|subject| context.workspace.as_ref().zip(subject.as_ref()))
    {
        folders.push(workspace.problem_folder(name));
        if options.solutions.is_empty() && more_sources.is_empty() {
            sources.extend(workspace.solutions(name, &extensions).unwrap_or_default());
        }
    }
    for solution in &options.solutions {
        match solution {
            Solution::Source(path) => sources.push(path.clone()),
            Solution::Command(line, folder) => sources
                .extend(shell::split(line).into_iter().flatten().map(|word| folder.join(word))),
        }
    }
    let local = |source: &PathBuf| {
        Some(local_files::of(
            context.languages.get(&files::extension(source)).ok()?,
            source,
            context.root(),
        ))
    };
    let mut paths: Vec<PathBuf> = sources.iter().filter_map(local).flatten().collect();
    let in_a_problem = [&extensions[..], &["in", "out", "ans", "toml", "h", "hpp"]].concat();
    paths.extend(folders.iter().flat_map(|folder| files::under(folder, &in_a_problem)));
    paths.extend(
        [&options.checker, &options.interactor, &options.reference].into_iter().flatten().cloned(),
    );
    paths.into_iter().chain(sources).chain([context.root().join("dojang.toml")]).collect()
}
