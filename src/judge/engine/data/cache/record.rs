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
    /// A file of another size has been damaged, by a power cut for example.
    pub size: u64,
    pub dependencies: Dependencies,
}

/// What only a run can tell of a case's origin. What is known beforehand is in the key.
#[derive(Clone, PartialEq)]
pub struct Dependencies {
    /// The modules that were loaded to make the case.
    pub modules: Vec<PathBuf>,
    /// Stands for those modules as they were then.
    pub fingerprint: String,
}

impl Record {
    pub fn path(folder: &Path, key: &str) -> PathBuf {
        folder.join(key).with_extension(EXTENSION)
    }

    pub fn is_at(path: &Path) -> bool {
        files::extension(path) == EXTENSION
    }

    /// It is `None` if the record is missing or damaged.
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
        // Windows refuses this while another judge reads the record. The case is then made again
        // by a later judge.
        if fs::rename(&draft, Record::path(folder, key)).is_err() {
            let _ = fs::remove_file(draft);
        }
        Ok(())
    }
}
