//! Problems from the Competitive Companion browser extension.

use std::path::PathBuf;

use super::{naming, samples, Incoming};
use crate::engine::package::{settings_in, Settings};
use crate::engine::workspace::scaffold::{self, Changes};
use crate::engine::workspace::{names, Scope, Solutions, Workspace};
use crate::support::error::Result;

pub struct Importer<'a> {
    pub workspace: &'a Workspace,
    pub extensions: Vec<&'a str>,
    /// The language of new solutions.
    pub extension: &'a str,
    /// The user's name for the next new problem.
    pub chosen_name: Option<String>,
    /// The id of the contest that is arriving, and the problems of it so far.
    pub batch: (String, Vec<String>),
}

pub struct Imported {
    pub name: String,
    pub is_new: bool,
    pub solution: Option<PathBuf>,
    /// As they now stand, which is as the user left them if the problem was there.
    pub settings: Settings,
}

impl Importer<'_> {
    /// Adds what is missing, and renews the samples. Whatever the user wrote or edited stays.
    pub fn import(&mut self, incoming: &Incoming) -> Result<Imported> {
        if self.batch.0 != incoming.batch_id || self.batch_is_complete(incoming) {
            self.batch = (incoming.batch_id.clone(), Vec::new());
        }
        let known = self.find(incoming)?;
        let name = match (&known, self.chosen_name.take()) {
            (_, Some(chosen)) => chosen,
            (Some(name), None) => name.clone(),
            (None, None) => self.name_for(incoming)?,
        };
        let changes = &mut Changes::default();
        scaffold::add_problem(self.workspace, &name, &incoming.settings_file(), changes)?;
        samples::renew(&self.workspace.problem_folder(&name), &incoming.samples)?;
        if self.solution(&name)?.is_none() {
            scaffold::add_solution(self.workspace, &name, self.extension, changes)?;
        }
        self.batch.1.push(name.clone());
        let solution = self.solution(&name)?;
        let settings = self.settings_of(&name);
        Ok(Imported { is_new: known.as_ref() != Some(&name), name, solution, settings })
    }

    /// A solution that has the judge's own name for the problem, and no folder yet, is meant for it.
    fn name_for(&self, incoming: &Incoming) -> Result<String> {
        let name = naming::name_for(&incoming.url, &incoming.title);
        let is_awaited = naming::judges_name(&incoming.url).is_some()
            && !self.workspace.problem_folder(&name).exists()
            && self.solution(&name)?.is_some();
        if is_awaited {
            Ok(name)
        } else {
            Ok(names::Taken::of(self.workspace)?.claim(&name))
        }
    }

    /// A broken `problem.toml` holds up no import, and is reported when the problem is judged.
    fn settings_of(&self, name: &str) -> Settings {
        settings_in(&self.workspace.problem_folder(name)).unwrap_or_default()
    }

    fn solution(&self, name: &str) -> Result<Option<PathBuf>> {
        Ok(Solutions::list(self.workspace, &self.extensions)?.meant(name, Scope::Own))
    }

    /// Whether the last problem was the last of its contest.
    pub fn batch_is_complete(&self, incoming: &Incoming) -> bool {
        self.batch.1.len() >= incoming.batch_size
    }

    /// The problem that this is a new copy of. Its address tells, whatever it has been renamed to.
    fn find(&self, incoming: &Incoming) -> Result<Option<String>> {
        let judges_name = naming::judges_name(&incoming.url);
        let mut found = None;
        // Some sites show a whole contest at one address, so within a batch each problem is another.
        for name in
            self.workspace.problem_names()?.into_iter().filter(|name| !self.batch.1.contains(name))
        {
            let settings = self.settings_of(&name);
            let same_title = settings.title.as_ref() == Some(&incoming.title);
            let same_problem = match settings.url.filter(|url| !url.is_empty()) {
                Some(url) => {
                    url == incoming.url
                        || (judges_name.is_some() && naming::judges_name(&url) == judges_name)
                }
                None => {
                    judges_name.as_ref() == Some(&name) || (incoming.url.is_empty() && same_title)
                }
            };
            if same_problem && (same_title || found.is_none()) {
                found = Some(name);
            }
        }
        Ok(found)
    }
}
