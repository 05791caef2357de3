//! What a build depends on besides its key, and whether that is still as it was.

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

pub enum Inputs {
    /// The compiler said what it had read.
    Reported(FilesRead),
    /// The compiler does not say, so this is a digest of the files that the source seems to name.
    Scanned(String),
}

impl Inputs {
    /// `None` if one of the files has changed or gone since the build `started`.
    pub fn of_build(
        recipe: &Recipe,
        compilation: &Compilation,
        built: &Path,
        started: SystemTime,
    ) -> Option<Inputs> {
        let reporting = recipe.language.rules.reporting();
        if let (Some(reporting), Some(report)) = (reporting, &compilation.report) {
            // The key already covers the source, and the copy that was made of it.
            let covered = [built, &recipe.source.main];
            let lookup = recipe.lookup(reporting);
            let precompiled = compilation.precompiled.as_ref();
            let read = FilesRead::record(report, &lookup, &covered, precompiled, started)?;
            return Some(Inputs::Reported(read));
        }

        let paths = local_files::scan(recipe.language, recipe.source, recipe.folder);
        let digest = digest_of_files(&paths);
        for path in &paths {
            if stamp::changed_since(&path.metadata().ok()?, started) {
                return None;
            }
        }
        Some(Inputs::Scanned(digest))
    }

    pub fn scan(recipe: &Recipe) -> Inputs {
        let paths = local_files::scan(recipe.language, recipe.source, recipe.folder);
        Inputs::Scanned(digest_of_files(&paths))
    }

    pub fn are_current(&self, recipe: &Recipe) -> bool {
        match (self, recipe.language.rules.reporting()) {
            (Inputs::Reported(read), Some(reporting)) => {
                read.are_current(&recipe.lookup(reporting))
            }
            (Inputs::Reported(_), None) => false,
            (Inputs::Scanned(digest), _) => digest == Inputs::scan(recipe).fingerprint(),
        }
    }

    /// A digest of the contents of the inputs.
    pub fn fingerprint(&self) -> &str {
        match self {
            Inputs::Reported(read) => &read.fingerprint,
            Inputs::Scanned(digest) => digest,
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            Inputs::Reported(read) => read.to_text(),
            Inputs::Scanned(digest) => format!("{SCANNED_PREFIX}{digest}"),
        }
    }

    /// `None` if the text is damaged.
    pub fn from_text(text: &str) -> Option<Inputs> {
        match text.strip_prefix(SCANNED_PREFIX) {
            Some(digest) => Some(Inputs::Scanned(digest.to_string())),
            None => Some(Inputs::Reported(FilesRead::from_text(text)?)),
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
