//! Keeps a package's cases and statement inside the package. Otherwise a link in a downloaded
//! package could make the judge show any of the user's files.

use std::path::{Path, PathBuf};

use crate::support::error::{fault, FileContext, Result};

/// The folder that a package's files must stay inside.
pub struct Bounds {
    /// The package's folder, with every link resolved.
    real_folder: PathBuf,
}

impl Bounds {
    pub fn of(package: &Path) -> Result<Bounds> {
        Ok(Bounds { real_folder: package.canonicalize().reading(package)? })
    }

    /// The real path that a path leads to, or `None` if nothing is there. A path that leads out of
    /// the package is an error.
    pub fn resolve(&self, path: &Path) -> Result<Option<PathBuf>> {
        let Ok(real_path) = path.canonicalize() else {
            return Ok(None);
        };
        if !real_path.starts_with(&self.real_folder) {
            return Err(fault!(Invalid, "leads out of its package")
                .about(path)
                .next_step("put the file itself there"));
        }
        Ok(Some(real_path))
    }

    /// Gives the path back unchanged if it leads to a file, and `None` if it does not.
    pub fn file(&self, path: PathBuf) -> Result<Option<PathBuf>> {
        match self.resolve(&path)? {
            Some(real_path) if real_path.is_file() => Ok(Some(path)),
            _ => Ok(None),
        }
    }
}
