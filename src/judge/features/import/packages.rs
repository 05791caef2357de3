//! Makes packages problems of the workspace. Each gets a `problem.toml` that points at it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::package::{self, LoadRequest, Settings};
use crate::engine::problem::Problem;
use crate::engine::workspace::names::{tidy, Taken};
use crate::engine::workspace::{scaffold, Workspace};
use crate::support::disk::files;
use crate::support::error::{fault, shown, FileContext, Result};

pub struct Adopted {
    pub problem: Problem,
    pub how: Adoption,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Adoption {
    New,
    Kept,
    /// The problem was there, and its package no longer where it said.
    Moved,
}

pub struct PackageImporter<'a> {
    workspace: &'a Workspace,
    extensions: Vec<&'a str>,
    taken: Taken,
    /// The problems that are packages, by the package's real path.
    known: HashMap<PathBuf, String>,
    /// Those whose package is gone, with where it was.
    lost: Vec<(PathBuf, String)>,
}

impl<'a> PackageImporter<'a> {
    pub fn new(workspace: &'a Workspace, extensions: Vec<&'a str>) -> Result<PackageImporter<'a>> {
        let (mut known, mut lost) = (HashMap::new(), Vec::new());
        for name in workspace.problem_names()? {
            let folder = workspace.problem_folder(&name);
            let way = package::settings_in(&folder).unwrap_or_default().package;
            let path = files::without_dots(&folder.join(way.unwrap_or_default()));
            match path.canonicalize() {
                Ok(real) => drop(known.insert(real, name)),
                Err(_) => lost.push((path, name)),
            }
        }
        Ok(PackageImporter { workspace, extensions, taken: Taken::of(workspace)?, known, lost })
    }

    pub fn find(path: &Path) -> Result<Vec<PathBuf>> {
        fs::metadata(path).reading(path)?;
        match package::find_packages(path)? {
            found if found.is_empty() => Err(fault!(
                "there is no Kattis, Polygon or Library Checker package in {}; judge plain cases with --data",
                shown(path)
            )),
            found => Ok(found),
        }
    }

    /// A package that cannot be judged is refused, and leaves nothing behind.
    pub fn import(&mut self, folder: &Path, options: &Settings) -> Result<Adopted> {
        let mut problem = package::load(&LoadRequest {
            name: "",
            folder,
            cases_folder: None,
            added_cases: None,
            options,
            wants_cases: true,
            extensions: &self.extensions,
            trusted: None,
            beside: None,
        })?;
        let real = folder.canonicalize().reading(folder)?;
        let how;
        (problem.name, how) = if let Some(name) = self.known.get(&real) {
            (name.clone(), Adoption::Kept)
        } else if let Some(name) = self.take_lost(&real) {
            (name, Adoption::Moved)
        } else {
            (self.name_for(&real), Adoption::New)
        };
        if how != Adoption::Kept {
            scaffold::point_at_package(&self.workspace.problem_folder(&problem.name), &real)?;
        }
        Ok(Adopted { problem, how })
    }

    /// The lost problem whose path ends most like this one, if no other ties with it.
    fn take_lost(&mut self, package: &Path) -> Option<String> {
        let likeness = |old: &Path| {
            old.iter().rev().zip(package.iter().rev()).take_while(|(a, b)| a == b).count()
        };
        let best = self.lost.iter().map(|(old, _)| likeness(old)).max().filter(|&it| it > 0)?;
        let mut closest = (0..self.lost.len()).filter(|&at| likeness(&self.lost[at].0) == best);
        let only = closest.next().filter(|_| closest.next().is_none())?;
        Some(self.lost.remove(only).1)
    }

    /// The folder's name, and if that is taken the name of the one above it too.
    fn name_for(&mut self, package: &Path) -> String {
        let own = tidy(&files::name(package));
        let longer = tidy(&format!("{}_{own}", files::name(package.parent().unwrap_or(package))));
        self.taken.claim(if self.taken.has(&own) { &longer } else { &own })
    }
}
