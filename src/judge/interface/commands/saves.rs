//! `--watch`: does something again after each save.

use std::path::PathBuf;
use std::thread;

use super::context::Context;
use super::Target;
use crate::engine::build;
use crate::engine::grade::Solution;
use crate::engine::verdict::Status;
use crate::engine::workspace::watch::{Snapshot, Watcher};
use crate::engine::workspace::{Scope, Solutions};
use crate::interface::report::Event;
use crate::support::disk::files;
use crate::support::error::{Error, Result};
use crate::support::formats::shell;
use crate::support::process::{self, cannot_start, Session};

pub struct Watched<'a> {
    pub target: &'a Target,
    pub which: Which,
}

/// The problems that are watched.
pub enum Which {
    Named(Vec<String>),
    /// All that the workspace has at the time, since `listen` may add some.
    All,
    /// That of the solution which was saved last.
    SavedLast,
}

impl Context<'_> {
    /// Does `work` once or, if something is watched, until Ctrl-C.
    pub fn each_save(
        &self,
        session: &Session,
        watched: Option<Watched>,
        work: impl Fn(&Context) -> Result<Status>,
    ) -> Result<Status> {
        let Some(watched) = watched else { return work(self) };
        let watcher =
            Watcher { paths: &|| self.paths_of(&watched), gives_up: Session::interrupted };
        let mut known = Snapshot::default();
        while !Session::interrupted() {
            known = watcher.settle(&known);
            session.set_cancelled(false);
            self.reporter.report(Event::NewRound);
            thread::scope(|scope| {
                let cancel_on_save = || {
                    watcher.wait_for_change(&known);
                    session.set_cancelled(true);
                };
                process::thread().spawn_scoped(scope, cancel_on_save).map_err(cannot_start)?;
                // Loaded afresh, since `dojang.toml` may be what was saved.
                match Context::load(self.call).and_then(|context| work(&context)) {
                    Err(Error::Cancelled) => return Ok(()),
                    Err(error) => self.reporter.report(Event::Ended(Some(&error.to_string()))),
                    Ok(_) => self.reporter.report(Event::Ended(None)),
                }
                self.reporter.note("Watching for a save; Ctrl-C stops.");
                Ok(())
            })?;
        }
        Err(Error::Cancelled)
    }

    /// Reads no settings, so that a broken `problem.toml` is watched like a sound one.
    fn paths_of(&self, Watched { target, which }: &Watched) -> Vec<PathBuf> {
        let extensions = self.languages.extensions();
        let (mut sources, mut folders) = (Vec::new(), Vec::from_iter(target.data.clone()));
        let is_implied = target.solutions.is_empty();
        if let Some(workspace) = &self.workspace {
            let solutions = Solutions::list(workspace, &extensions).ok().filter(|_| is_implied);
            let all = || workspace.names_in_use().unwrap_or_default();
            let names = match which {
                Which::Named(names) => names.clone(),
                Which::All => all(),
                Which::SavedLast => Vec::from_iter(
                    solutions
                        .iter()
                        .filter_map(|it| Some(it.saved_last(&all(), Scope::WithAttempts)?.0)),
                ),
            };
            for name in names {
                folders
                    .push(workspace.added_cases(&name).unwrap_or(workspace.problem_folder(&name)));
                sources.extend(
                    solutions.iter().flat_map(|it| [it.own(&name), it.attempts(&name)].concat()),
                );
            }
        } else if is_implied {
            sources.extend(self.loose_file_saved_last());
        }
        // With no problem, the cases lie around the file.
        let mut around = Vec::new();
        if folders.is_empty() {
            for source in sources
                .iter()
                .map(PathBuf::as_path)
                .chain(target.solutions.iter().filter_map(Solution::origin))
            {
                let places = [
                    "",
                    "test",
                    ".cph",
                    "../../testcases",
                    &format!("{}-cases", files::stem(source)),
                ]
                .map(|it| source.with_file_name(it));
                around.extend(places.iter().flat_map(|it| files::list(it).unwrap_or_default()));
            }
            around.retain(|it| {
                ["in", "out", "ans", "txt", "prob", "yml", "toml"].contains(&&*files::extension(it))
            });
        }
        for solution in &target.solutions {
            match solution {
                Solution::Source(source) => sources.push(source.main.clone()),
                Solution::Command(line, folder) => sources
                    .extend(shell::split(line).into_iter().flatten().map(|word| folder.join(word))),
            }
        }
        let mut paths: Vec<PathBuf> = sources
            .iter()
            .flat_map(|path| build::files_to_watch(&self.languages, path, self.root()))
            .collect();
        let in_a_problem = [&extensions[..], &["in", "out", "ans", "toml", "h", "hpp"]].concat();
        paths.extend(folders.iter().flat_map(|folder| files::under(folder, &in_a_problem)));
        let programs =
            [&target.settings.checker, &target.settings.interactor, &target.settings.reference];
        paths.extend(programs.into_iter().flatten().cloned());
        paths
            .into_iter()
            .chain(sources)
            .chain(around)
            .chain([self.root().join("dojang.toml")])
            .collect()
    }
}
