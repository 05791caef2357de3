//! The small file that names a cached case, and says what the case was made from.
//!
//! Its lines are the name of the case's file, that file's size, the fingerprint, and then the path
//! of each module.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::disk::files;
use crate::support::error::{FileContext, Result};

const EXTENSION: &str = "record";

#[derive(Clone, PartialEq)]
pub struct Record {
    pub file_name: String,
    /// The file's length in bytes. A file of another length has been damaged, by a power cut for
    /// example.
    pub size: u64,
    pub dependencies: Dependencies,
}

/// The code that went into a case, as far as it is known only after the run. Whatever is known
/// before the run is part of the case's key.
#[derive(Clone, PartialEq)]
pub struct Dependencies {
    /// The modules that were loaded to make the case.
    pub modules: Vec<PathBuf>,
    /// A digest of those modules, as they were when the case was made.
    pub fingerprint: String,
}

impl Record {
    pub fn path(folder: &Path, key: &str) -> PathBuf {
        folder.join(key).with_extension(EXTENSION)
    }

    pub fn is_record_file(path: &Path) -> bool {
        files::extension(path) == EXTENSION
    }

    /// `None` if the record is missing or damaged.
    pub fn read(path: &Path) -> Option<Record> {
        let text = fs::read_to_string(path).ok()?;
        let mut lines = text.lines();
        let file_name = lines.next()?.to_string();
        let size = lines.next()?.parse().ok()?;
        let fingerprint = lines.next()?.to_string();
        let modules = lines.map(PathBuf::from).collect();
        Some(Record { file_name, size, dependencies: Dependencies { modules, fingerprint } })
    }

    pub fn write(&self, folder: &Path, key: &str) -> Result<()> {
        let Dependencies { modules, fingerprint } = &self.dependencies;
        let mut text = format!("{}\n{}\n{fingerprint}\n", self.file_name, self.size);
        for module in modules {
            text += &format!("{}\n", module.display());
        }
        // The draft has the stem of the case's file, so the same lease protects it.
        let draft = folder.join(&self.file_name).with_extension("draft");
        fs::write(&draft, text).writing(&draft)?;
        // Windows refuses the rename while another judge reads the record. That is no error: a
        // later judge just makes the case again.
        if fs::rename(&draft, Record::path(folder, key)).is_err() {
            let _ = fs::remove_file(draft);
        }
        Ok(())
    }
}
