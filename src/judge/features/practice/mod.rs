//! Solving a problem from a blank file.

pub mod coach;
mod history;
mod mistakes;

use std::fs;
use std::path::{Path, PathBuf};

pub use history::{Event, History, Standing};

use crate::engine::workspace::template::{self, Role};
use crate::engine::workspace::{track, Workspace};
use crate::support::disk::files;
use crate::support::disk::write;
use crate::support::error::{FileContext, Result};

pub struct Practice<'a> {
    pub workspace: &'a Workspace,
}

impl Practice<'_> {
    fn folder(&self) -> PathBuf {
        self.workspace.practice_folder()
    }

    pub fn history(&self) -> History {
        History { path: self.folder().join("history.jsonl") }
    }

    pub fn create_blank(&self, problem: &str, extension: &str) -> Result<PathBuf> {
        let path = self.folder().join(format!("{problem}.{extension}"));
        write::create(
            &path,
            template::filled(self.workspace, Role::Solution, extension, problem)?,
        )?;
        Ok(path)
    }

    /// Moves an attempt into `practice/earlier/`, under a number of its own.
    pub fn put_away(&self, attempt: &Path) -> Result<PathBuf> {
        let text = fs::read(attempt).reading(attempt)?;
        let mut number = 1;
        loop {
            let kept = self.folder().join("earlier").join(format!(
                "{}_{number}.{}",
                files::stem(attempt),
                files::extension(attempt)
            ));
            if write::create(&kept, &text)? {
                return fs::remove_file(attempt).writing(attempt).map(|()| kept);
            }
            number += 1;
        }
    }

    /// The track's next unsolved problem, from the one that was started last.
    pub fn next_on_track(&self) -> Result<Option<&'static str>> {
        let standings = self.history().standings()?;
        let started = |name: &&str| standings.get(*name)?.started;
        let latest = track::problems().filter(|it| track::stage_of(it).and(started(it)).is_some());
        let latest = latest.max_by_key(started);
        let onward = track::problems().skip_while(|&name| Some(name) != latest);
        let onward = onward.filter(|name| track::stage_of(name).is_some());
        let is_unsolved = |name: &&str| standings.get(*name).and_then(|it| it.best_run).is_none();
        Ok(onward.chain(track::problems()).find(is_unsolved))
    }

    /// The workspace's problems and the started ones of the track, each with how it stands. Those
    /// of the track come first, in its order.
    pub fn overview(&self) -> Result<Vec<(String, Standing)>> {
        let mut standings = self.history().standings()?;
        let mut names = self.workspace.problem_names()?;
        let started = standings.iter().filter(|(_, standing)| standing.started.is_some());
        names.extend(started.map(|(name, _)| name.clone()).filter(|it| self.workspace.borrows(it)));
        names.sort_by_key(|name| track::problems().position(|it| it == name).unwrap_or(usize::MAX));
        Ok(names
            .into_iter()
            .map(|name| (standings.remove(&name).unwrap_or_default(), name))
            .map(|(standing, name)| (name, standing))
            .collect())
    }
}

/// The unsolved problem that was started last, or else the first that never was solved.
pub fn next_to_try(overview: &[(String, Standing)]) -> Option<&str> {
    let under_way = overview
        .iter()
        .filter(|(_, standing)| standing.is_under_way())
        .max_by_key(|(_, standing)| standing.started);
    under_way
        .or(overview.iter().find(|(_, standing)| standing.best_run.is_none()))
        .map(|(name, _)| name.as_str())
}
