//! What a generated input or a reference's answer is made from, and so when it is out of date.
//!
//! Most of that is known before the run, and goes into the cache key: the programs, their
//! arguments, the files that the arguments name, and the input. The modules that a program loads,
//! such as a Python script's imports, are known only after the run. Their paths are stored with the
//! case, and the modules are checked for changes each time that the case is looked up.

use std::hash::Hash;
use std::path::{Path, PathBuf};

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
    /// A digest of the tools and the data files, as they were before the run.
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

    /// For a file that the judge makes itself, from `details` alone.
    pub fn without_tools(details: impl Hash) -> Self {
        Provenance::new(Vec::new(), Vec::new(), details)
    }

    /// The provenance of another file, which is made from the same things and from further details.
    pub fn with_details(&self, details: impl Hash) -> Self {
        let key = Digest::of(&self.key).and(details).to_hex();
        Provenance { key, ..self.clone() }
    }

    /// The cached file. If there is none, `make` writes it, to the path that it is given.
    pub fn find_or_make(
        &self,
        cache: &CaseCache,
        session: &Session,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        if let Some(path) = self.find(cache, session)? {
            return Ok(path);
        }
        let file = self.begin(cache, session)?;
        make(file.path())?;
        self.keep(cache, file)
    }

    /// The cached file, unless a module that went into it has changed.
    pub fn find(&self, cache: &CaseCache, session: &Session) -> Result<Option<PathBuf>> {
        let Some(file) = cache.find(session, &self.key)? else { return Ok(None) };
        if fingerprint(&self.tools, &file.dependencies.modules) != file.dependencies.fingerprint {
            return Ok(None);
        }
        Ok(Some(file.path))
    }

    /// An empty file for the tools to fill. Pass it to [`Provenance::keep`] afterwards.
    pub fn begin(&self, cache: &CaseCache, session: &Session) -> Result<PendingFile> {
        cache.begin(session, &self.key)
    }

    /// Stores a file that the tools have just made, and gives its path.
    pub fn keep(&self, cache: &CaseCache, file: PendingFile) -> Result<PathBuf> {
        let modules = self.loaded_modules().unwrap_or_default();
        let dependencies =
            Dependencies { fingerprint: fingerprint(&self.tools, &modules), modules };
        // The user may save a file at any moment. So we look for changes only after computing the
        // fingerprint above. If there is none, that fingerprint is of the code that really ran.
        let is_unchanged = self.loaded_modules().is_some()
            && fingerprint(&self.tools, &self.data_files) == self.fingerprint_before;
        let reuse = if is_unchanged { Reuse::ByAnyJudge } else { Reuse::ByThisJudgeOnly };
        cache.keep(file, dependencies, reuse)
    }

    /// The modules that the tools have loaded. `None` if we cannot tell which code some tool ran.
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
