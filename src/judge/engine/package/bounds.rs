//! Keeps a package's cases and statement inside it, so that it cannot have other files shown.

use std::path::{Path, PathBuf};

use crate::support::error::{fault, shown, FileContext, Result};

pub struct Bounds(PathBuf);

impl Bounds {
    pub fn of(package: &Path) -> Result<Bounds> {
        package.canonicalize().map(Bounds).reading(package)
    }

    /// Where a path leads, if anything is there.
    pub fn resolve(&self, path: &Path) -> Result<Option<PathBuf>> {
        match path.canonicalize() {
            Ok(real) if !real.starts_with(&self.0) => {
                Err(fault!("{} leads out of its package; put the file itself there", shown(path)))
            }
            real => Ok(real.ok()),
        }
    }

    /// The path as it is, if a file is there.
    pub fn file(&self, path: PathBuf) -> Result<Option<PathBuf>> {
        Ok(self.resolve(&path)?.filter(|real| real.is_file()).map(|_| path))
    }
}

/// What to say of the cases whose files are not all there.
pub fn incomplete(names: &[String]) -> Option<String> {
    names.first().map(|first| match names.len() {
        1 => format!("the package lacks a file of the case {first}"),
        count => format!("the package lacks files of {count} cases, such as {first}"),
    })
}
