//! What a generated input or a reference's answer is made from, and so when it is out of date.
//!
//! Most of that is known before the run, and goes into the key: the programs, their arguments, the
//! files that those name, and the input. The modules that a program loads are known only after the
//! run. They are stored with the case, and are checked each time that the case is found.

use std::hash::Hash;
use std::path::PathBuf;

use super::cache::{CaseCache, Dependencies, PendingFile, Reuse};
use crate::engine::build::Tool;
use crate::support::disk::cache::Digest;
use crate::support::error::Result;
use crate::support::process::Session;

#[derive(Clone)]
pub struct Provenance<'a> {
    /// A generator, or a reference with its interactor.
    tools: Vec<&'a Tool>,
    /// The files that the tools may open, other than their modules.
    data_files: Vec<PathBuf>,
    /// Stands for the tools and the data files, as they were before the run.
    fingerprint_before: String,
    key: String,
}

impl<'a> Provenance<'a> {
    /// `details` is whatever else decides what the tools print, such as their arguments.
    pub fn new(tools: Vec<&'a Tool>, data_files: Vec<PathBuf>, details: impl Hash) -> Self {
        let fingerprint_before = fingerprint(&tools, &data_files);
        let key = Digest::of(&fingerprint_before).and(details).to_hex();
        Provenance { tools, data_files, fingerprint_before, key }
    }

    /// The provenance of another file, which depends on all of this and on more details.
    pub fn and(&self, details: impl Hash) -> Self {
        let key = Digest::of(&self.key).and(details).to_hex();
        Provenance { key, ..self.clone() }
    }

    /// The cached file, unless a module that went into it has changed.
    pub fn find(&self, cache: &CaseCache, session: &Session) -> Result<Option<PathBuf>> {
        let Some(file) = cache.find(session, &self.key)? else { return Ok(None) };
        if fingerprint(&self.tools, &file.dependencies.modules) != file.dependencies.fingerprint {
            return Ok(None);
        }
        Ok(Some(file.path))
    }

    pub fn begin(&self, cache: &CaseCache, session: &Session) -> Result<PendingFile> {
        cache.begin(session, &self.key)
    }

    /// Stores a file that the tools have just made, and gives its path.
    pub fn keep(&self, cache: &CaseCache, file: PendingFile) -> Result<PathBuf> {
        let modules = self.loaded_modules().unwrap_or_default();
        let dependencies =
            Dependencies { fingerprint: fingerprint(&self.tools, &modules), modules };
        // This is checked last, so that the fingerprint above is of the code that really ran.
        let is_unchanged = self.loaded_modules().is_some()
            && fingerprint(&self.tools, &self.data_files) == self.fingerprint_before;
        let reuse = if is_unchanged { Reuse::ByAnyJudge } else { Reuse::ByThisJudgeOnly };
        cache.keep(file, dependencies, reuse)
    }

    /// It is `None` if we cannot tell which code one of the tools ran.
    fn loaded_modules(&self) -> Option<Vec<PathBuf>> {
        let mut modules = Vec::new();
        for tool in &self.tools {
            modules.extend(tool.loaded_modules()?);
        }
        Some(modules)
    }
}

fn fingerprint(tools: &[&Tool], read_files: &[PathBuf]) -> String {
    tools.iter().map(|tool| tool.fingerprint_with(read_files)).collect()
}
