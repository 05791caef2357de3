//! The inputs of a build: the headers, modules and other files that its key does not cover.
//!
//! They are stored with the build, and the build is reused only while they are unchanged.

mod files_read;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use files_read::FilesRead;

use super::compile::Compilation;
use super::recipe::Recipe;
use super::{local_files, stamp};
use crate::support::disk::cache::Digest;

const SCANNED_PREFIX: &str = "scanned ";

pub enum BuildInputs {
    /// The compiler said what it had read.
    Reported(FilesRead),
    /// The compiler does not say, so this is a digest of the files that the source seems to name.
    Scanned(String),
}

impl BuildInputs {
    /// `None` if one of the files has changed or gone since the build `started`.
    pub fn of_build(
        recipe: &Recipe,
        compilation: &Compilation,
        built: &Path,
        started: SystemTime,
    ) -> Option<BuildInputs> {
        let reporting = recipe.language.rules.reporting();
        if let (Some(reporting), Some(report)) = (reporting, &compilation.report) {
            // The key already covers the source, and the copy that was made of it.
            let excluded = [built, &recipe.source.main];
            let lookup = recipe.lookup(reporting);
            let precompiled = compilation.precompiled.as_ref();
            let read = FilesRead::record(report, &lookup, &excluded, precompiled, started)?;
            return Some(BuildInputs::Reported(read));
        }

        let paths = local_files::scan(recipe.language, recipe.source, recipe.folder);
        let digest = digest_of_files(&paths);
        for path in &paths {
            if stamp::changed_since(&path.metadata().ok()?, started) {
                return None;
            }
        }
        Some(BuildInputs::Scanned(digest))
    }

    pub fn scan(recipe: &Recipe) -> BuildInputs {
        let paths = local_files::scan(recipe.language, recipe.source, recipe.folder);
        BuildInputs::Scanned(digest_of_files(&paths))
    }

    pub fn are_current(&self, recipe: &Recipe) -> bool {
        match (self, recipe.language.rules.reporting()) {
            (BuildInputs::Reported(read), Some(reporting)) => {
                read.are_current(&recipe.lookup(reporting))
            }
            (BuildInputs::Reported(_), None) => false,
            (BuildInputs::Scanned(digest), _) => digest == BuildInputs::scan(recipe).fingerprint(),
        }
    }

    /// A digest of the contents of the inputs.
    pub fn fingerprint(&self) -> &str {
        match self {
            BuildInputs::Reported(read) => &read.fingerprint,
            BuildInputs::Scanned(digest) => digest,
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            BuildInputs::Reported(read) => read.to_text(),
            BuildInputs::Scanned(digest) => format!("{SCANNED_PREFIX}{digest}"),
        }
    }

    /// `None` if the text is damaged.
    pub fn from_text(text: &str) -> Option<BuildInputs> {
        match text.strip_prefix(SCANNED_PREFIX) {
            Some(digest) => Some(BuildInputs::Scanned(digest.to_string())),
            None => Some(BuildInputs::Reported(FilesRead::from_text(text)?)),
        }
    }
}

fn digest_of_files(paths: &[PathBuf]) -> String {
    let mut digest = Digest::of(paths);
    for path in paths {
        digest = digest.and(fs::read(path).ok());
    }
    digest.to_hex()
}
