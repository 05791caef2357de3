//! The cache of generated inputs, of a reference's answers and of decompressed cases.
//!
//! Several `dojang` processes may use the cache at once, and they take no lock. In this folder,
//! "a judge" means one such process.
//!
//! | file | holds |
//! |---|---|
//! | `cases/KEY-RANDOM` | An input or an answer. It never changes once it is written. |
//! | `cases/KEY.record` | The [`Record`] that names that file. Its date is that of the last use. |
//! | `leases/RANDOM` | The [`Lease`] of one judge: the files that it is using. |
//!
//! The record is written last, and is renamed into place. So neither Ctrl-C nor a full disk can
//! leave half a case to be found. When a case is made again, it gets a new file and only its
//! record is replaced. So a judge that is reading the earlier file is not disturbed.

mod eviction;
mod lease;
mod record;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, mem};

pub use record::Dependencies;

use crate::support::disk::cache::{self, advise};
use crate::support::disk::files;
use crate::support::error::{FileContext, Result};
use crate::support::process::{unique_word, Session};
use crate::support::sync::Mutex;
use lease::Lease;
use record::Record;

const CASES_FOLDER: &str = "cases";

#[derive(Default)]
pub struct CaseCache {
    /// Whether to ignore what earlier judges have made.
    rebuild: bool,
    state: Mutex<CacheState>,
}

/// What this judge has done with the cache so far. Its worker threads share it.
#[derive(Default)]
struct CacheState {
    /// The records of the files that this judge has made, by key.
    made: HashMap<String, Record>,
    lease: Lease,
    /// Whether a file has been added since the last eviction.
    has_grown: bool,
}

/// A finished file. No judge evicts the file while the [`CaseCache`] that returned it exists.
pub struct CachedFile {
    pub path: PathBuf,
    pub dependencies: Dependencies,
}

/// A file that is still to be filled. It is removed unless it is given to [`CaseCache::keep`].
pub struct PendingFile {
    key: String,
    path: PathBuf,
    is_kept: bool,
}

/// Who may use a file again.
pub enum Reuse {
    /// We know what the file was made from, so any judge can tell whether it is out of date.
    ByAnyJudge,
    /// We cannot tell which code made the file, so no record of it is written to the disk.
    ByThisJudgeOnly,
}

impl CaseCache {
    pub fn new(rebuild: bool) -> CaseCache {
        CaseCache { rebuild, ..CaseCache::default() }
    }

    /// The file that is stored under a key. `None` if there is none, or if the file has the wrong
    /// size.
    pub fn find(&self, session: &Session, key: &str) -> Result<Option<CachedFile>> {
        let folder = cache::folder(CASES_FOLDER)?;
        let made_here = self.state.lock().made.get(key).cloned();
        let record = match made_here {
            Some(record) => Some(record),
            None if self.rebuild => None,
            None => self.lease_stored(session, &Record::path(&folder, key)),
        };
        let Some(record) = record else { return Ok(None) };
        let path = folder.join(&record.file_name);
        let is_whole = path.metadata().is_ok_and(|metadata| metadata.len() == record.size);
        if !is_whole {
            return Ok(None);
        }
        Ok(Some(CachedFile { path, dependencies: record.dependencies }))
    }

    /// Reads a record from the disk, and leases the file that it names. `None` if there is no
    /// record, or if another judge removes or replaces it meanwhile.
    fn lease_stored(&self, session: &Session, record_path: &Path) -> Option<Record> {
        let record = Record::read(record_path)?;
        // A cache that cannot be written to can still be read.
        let _ = self.state.lock().lease.add(session, &record.file_name);
        // Eviction removes a record before it reads the leases. So if the record is still here,
        // any judge that evicts it from now on will see our lease, and spare the file.
        if Record::read(record_path)? != record {
            return None;
        }
        cache::touch(record_path);
        Some(record)
    }

    /// Creates an empty file for the caller to fill. [`CaseCache::find`] does not see it yet.
    pub fn begin(&self, session: &Session, key: &str) -> Result<PendingFile> {
        let folder = cache::folder(CASES_FOLDER)?;
        let file_name = format!("{key}-{}", unique_word());
        // The lease comes first, since a file with neither a record nor a lease is evicted.
        self.state.lock().lease.add(session, &file_name).map_err(advise)?;
        let path = folder.join(file_name);
        fs::create_dir_all(&folder).writing(&folder).map_err(advise)?;
        fs::write(&path, "").writing(&path).map_err(advise)?;
        Ok(PendingFile { key: key.to_string(), path, is_kept: false })
    }

    /// Stores a filled file under its key, in place of any earlier file, and gives its path.
    pub fn keep(
        &self,
        mut file: PendingFile,
        dependencies: Dependencies,
        reuse: Reuse,
    ) -> Result<PathBuf> {
        let size = file.path.metadata().reading(&file.path)?.len();
        let record = Record { file_name: files::name(&file.path), size, dependencies };
        if matches!(reuse, Reuse::ByAnyJudge) {
            record.write(&file.path.with_file_name(""), &file.key).map_err(advise)?;
        }
        file.is_kept = true;
        let mut state = self.state.lock();
        state.made.insert(file.key.clone(), record);
        state.has_grown = true;
        Ok(file.path.clone())
    }

    /// If this judge has added anything, evicts files until the cache is within its bound.
    pub fn evict_to_bound(&self) -> Result<()> {
        let has_grown = mem::take(&mut self.state.lock().has_grown);
        if has_grown {
            eviction::evict(&cache::folder(CASES_FOLDER)?)?;
        }
        Ok(())
    }
}

impl PendingFile {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for PendingFile {
    fn drop(&mut self) {
        if !self.is_kept {
            let _ = fs::remove_file(&self.path);
        }
    }
}
