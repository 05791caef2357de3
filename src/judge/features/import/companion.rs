//! Makes problems of the workspace from what the Competitive Companion browser extension sends.

use std::path::PathBuf;

use super::{naming, samples, CompanionProblem, ImportWarning};
use crate::engine::package::{settings_in, Settings};
use crate::engine::workspace::scaffold::{self, Changes};
use crate::engine::workspace::{names, Scope, Solutions, Workspace};
use crate::support::error::Result;

pub struct CompanionImporter<'a> {
    pub workspace: &'a Workspace,
    /// The file extensions of the known languages.
    pub extensions: Vec<&'a str>,
    /// The file extension of the language in which new solutions are created.
    pub extension: &'a str,
    /// The user's name for the next problem.
    pub chosen_name: Option<String>,
    pub batch: Batch,
}

/// The contest that is being received. The browser sends its problems one by one, each with the
/// same id. A single problem is a batch of one.
#[derive(Default)]
pub struct Batch {
    /// It is empty if the sender gives none. A batch then ends when it has all its problems.
    id: String,
    /// The names of its problems so far.
    imported: Vec<String>,
}

/// One problem, after its import.
pub struct Imported {
    pub name: String,
    pub is_new: bool,
    pub solution: Option<PathBuf>,
    /// What its `problem.toml` now says. That is the user's text if the problem was there before.
    pub settings: Settings,
    pub warnings: Vec<ImportWarning>,
}

impl CompanionImporter<'_> {
    /// Adds what is missing, and renews the samples. Whatever the user wrote or edited stays.
    pub fn import(&mut self, problem: &CompanionProblem) -> Result<Imported> {
        if self.batch.id != problem.batch_id || self.batch_is_complete(problem) {
            self.batch = Batch { id: problem.batch_id.clone(), imported: Vec::new() };
        }
        let earlier_name = self.find_earlier_copy(problem)?;
        let name = match self.chosen_name.take().or(earlier_name.clone()) {
            Some(name) => name,
            None => self.name_for(problem)?,
        };

        let changes = &mut Changes::default();
        scaffold::add_problem(self.workspace, &name, &problem.settings_file(), changes)?;
        samples::renew(&self.workspace.problem_folder(&name), &problem.samples)?;
        if self.solution_of(&name)?.is_none() {
            scaffold::add_solution(self.workspace, &name, self.extension, changes)?;
        }
        self.batch.imported.push(name.clone());

        let settings = self.settings_of(&name);
        Ok(Imported {
            is_new: earlier_name.as_ref() != Some(&name),
            solution: self.solution_of(&name)?,
            warnings: problem.warnings(&settings),
            settings,
            name,
        })
    }

    /// Whether as many problems have arrived as the contest of `problem` has.
    pub fn batch_is_complete(&self, problem: &CompanionProblem) -> bool {
        self.batch.imported.len() >= problem.batch_size
    }

    fn name_for(&self, problem: &CompanionProblem) -> Result<String> {
        // A solution such as `cf1234a.cpp`, with no problem yet, was written for this problem.
        if let Some(name) = naming::from_url(&problem.url) {
            let has_folder = self.workspace.problem_folder(&name).exists();
            if !has_folder && self.solution_of(&name)?.is_some() {
                return Ok(name);
            }
        }
        let name = naming::name_for(&problem.url, &problem.title);
        Ok(names::TakenNames::of(self.workspace)?.claim(&name))
    }

    /// The problem of the workspace that this one was imported as before, whatever it has been
    /// renamed to. Of several at one address, the one with the same title is taken.
    fn find_earlier_copy(&self, problem: &CompanionProblem) -> Result<Option<String>> {
        let mut found = None;
        for name in self.workspace.problem_names()? {
            // Some sites show a whole contest at one address. Its problems must not be taken for
            // copies of each other.
            if self.batch.imported.contains(&name) {
                continue;
            }
            let settings = self.settings_of(&name);
            let has_same_title = settings.title.as_ref() == Some(&problem.title);
            let stored_url = settings.url.as_deref().unwrap_or_default();
            let is_same = if !stored_url.is_empty() {
                is_same_address(stored_url, &problem.url)
            } else if problem.url.is_empty() {
                has_same_title
            } else {
                // The user may have made the problem by hand, under the name that we would give it.
                naming::from_url(&problem.url).as_ref() == Some(&name)
            };
            if is_same && (has_same_title || found.is_none()) {
                found = Some(name);
            }
        }
        Ok(found)
    }

    /// A broken `problem.toml` counts as empty, so that it does not stop the import. It is reported
    /// when the problem is judged.
    fn settings_of(&self, name: &str) -> Settings {
        settings_in(&self.workspace.problem_folder(name)).unwrap_or_default()
    }

    fn solution_of(&self, name: &str) -> Result<Option<PathBuf>> {
        Ok(Solutions::list(self.workspace, &self.extensions)?.meant(name, Scope::Own))
    }
}

/// Whether two URLs lead to the same problem. An online judge may show one problem at several
/// addresses, such as in its contest and in the problem set.
fn is_same_address(a: &str, b: &str) -> bool {
    match (naming::from_url(a), naming::from_url(b)) {
        (Some(first), Some(second)) => first == second,
        _ => a == b,
    }
}
