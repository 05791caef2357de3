//! `--watch`: does something again after each save.

use std::path::PathBuf;
use std::thread;

use super::context::Context;
use super::Target;
use crate::build::{local_files, Linkage};
use crate::disk::files;
use crate::error::{Error, Result};
use crate::formats::shell;
use crate::grade::Solution;
use crate::model::Status;
use crate::problem::Source;
use crate::process::{self, cannot_start, Session};
use crate::report::Event;
use crate::workspace::watch::{Snapshot, Watcher};
use crate::workspace::Solutions;

pub struct Watched<'a> {
    pub target: &'a Target,
    /// The problems. `None` is all that the workspace has at the time.
    pub names: Option<Vec<String>>,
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
                    Err(Error::Fault(message)) => {
                        self.reporter.report(Event::Ended(Some(&message)))
                    }
                    Ok(_) => self.reporter.report(Event::Ended(None)),
                }
                self.reporter.note("Watching for a save; Ctrl-C stops.");
                Ok(())
            })?;
        }
        Err(Error::Cancelled)
    }

    /// Reads no settings, so that a broken `problem.toml` is watched like a sound one.
    fn paths_of(&self, Watched { target, names }: &Watched) -> Vec<PathBuf> {
        let extensions = self.languages.extensions();
        let mut sources: Vec<PathBuf> = Vec::new();
        let mut folders = Vec::from_iter(target.data.clone());
        if let Some(workspace) = &self.workspace {
            let solutions = Solutions::list(workspace, &extensions)
                .ok()
                .filter(|_| target.solutions.is_empty());
            for name in names.clone().or_else(|| workspace.problem_names().ok()).unwrap_or_default()
            {
                folders.push(workspace.problem_folder(&name));
                sources.extend(
                    solutions.iter().flat_map(|it| [it.own(&name), it.attempts(&name)].concat()),
                );
            }
        }
        for solution in &target.solutions {
            match solution {
                Solution::Source(source) => sources.push(source.main.clone()),
                Solution::Command(line, folder) => sources
                    .extend(shell::split(line).into_iter().flatten().map(|word| folder.join(word))),
            }
        }
        let local = |path: &PathBuf| {
            let source = Source::file(path);
            let language = self.languages.of(&source).ok()?;
            let of_crates =
                Linkage::of(language, &source, None).ok().flatten().map(|it| it.files());
            Some(
                [
                    local_files::of_source(language, &source, self.root()),
                    of_crates.unwrap_or_default(),
                ]
                .concat(),
            )
        };
        let mut paths: Vec<PathBuf> = sources.iter().filter_map(local).flatten().collect();
        let in_a_problem = [&extensions[..], &["in", "out", "ans", "toml", "h", "hpp"]].concat();
        paths.extend(folders.iter().flat_map(|folder| files::under(folder, &in_a_problem)));
        let programs =
            [&target.settings.checker, &target.settings.interactor, &target.settings.reference];
        paths.extend(programs.into_iter().flatten().cloned());
        paths.into_iter().chain(sources).chain([self.root().join("dojang.toml")]).collect()
    }
}
