//! Finished builds, found by the digest of what went into them.
//!
//! Each build has a folder of its own, `KEY-RANDOM`, which is never changed once it is done. A
//! small file `KEY` then names it. Replacing that file is atomic, so judges can share the cache
//! with no lock, and a build that was cut short is never found.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, mem};

use crate::support::disk::cache::{self, advise, Digest};
use crate::support::disk::files;
use crate::support::disk::write::Draft;
use crate::support::error::{FileContext, Result};
use crate::support::process::unique_word;

/// The compiler's warnings, after a line with the [`seal`]. Its date is that of the last use.
const LOG: &str = ".log";
/// Older builds are removed when a new one is made, unless they were used within the last day.
const BUILDS_KEPT: usize = 200;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Cache {
    folder: PathBuf,
}

/// A build in progress. Its folder is removed unless it is kept.
pub struct Entry {
    pub folder: PathBuf,
    pointer: PathBuf,
}

impl Cache {
    pub fn open() -> Result<Cache> {
        Ok(Cache { folder: cache::folder("builds")? })
    }

    /// The folder of a finished build that is still whole, and the warnings that it gave.
    pub fn find(&self, key: &str) -> Option<(PathBuf, String)> {
        let folder = self.folder.join(fs::read_to_string(self.folder.join(key)).ok()?);
        let log = fs::read_to_string(folder.join(LOG)).ok()?;
        let (_, warnings) = log.split_once('\n').filter(|(then, _)| *then == seal(&folder))?;
        cache::touch(&folder.join(LOG));
        Some((folder, warnings.to_string()))
    }

    pub fn begin(&self, key: &str) -> Result<Entry> {
        self.prune();
        let folder = self.folder.join(format!("{key}-{}", unique_word()));
        fs::create_dir_all(&folder).writing(&self.folder).map_err(advise)?;
        Ok(Entry { folder, pointer: self.folder.join(key) })
    }

    fn prune(&self) {
        let is_build = |path: &PathBuf| {
            let name = files::name(path);
            name.split_once('-').is_some_and(|(key, _)| {
                key.len() == Digest::LENGTH && u128::from_str_radix(key, 16).is_ok()
            })
        };
        let last_use =
            |folder: &Path| files::modified(&folder.join(LOG)).or(files::modified(folder));
        let mut builds: Vec<PathBuf> =
            files::list(&self.folder).unwrap_or_default().into_iter().filter(is_build).collect();
        builds.sort_by_cached_key(|folder| Reverse(last_use(folder)));
        for folder in builds.iter().skip(BUILDS_KEPT) {
            if last_use(folder).is_some_and(|time| time.elapsed().is_ok_and(|age| age > DAY)) {
                let pointer = self.folder.join(&files::name(folder)[..Digest::LENGTH]);
                if fs::read_to_string(&pointer).is_ok_and(|name| name == files::name(folder)) {
                    let _ = fs::remove_file(pointer);
                }
                let _ = fs::remove_dir_all(folder);
            }
        }
    }
}

impl Entry {
    /// Keeps the folder for this run, and if it `is_reusable` for later ones too.
    pub fn keep(mut self, warnings: &str, is_reusable: bool) -> Result<()> {
        let log = self.folder.join(LOG);
        fs::write(&log, format!("{}\n{warnings}", seal(&self.folder)))
            .writing(&log)
            .map_err(advise)?;
        if is_reusable {
            Draft::of(&self.pointer, files::name(&self.folder).as_bytes())
                .and_then(|draft| draft.replace(&self.pointer))
                .map_err(advise)?;
        }
        mem::take(&mut self.folder);
        Ok(())
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        if !self.folder.as_os_str().is_empty() {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// A digest of the size and date of each file, so that one that is cut short or lost is noticed.
fn seal(folder: &Path) -> String {
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().ok().map(|it| (it.len(), it.modified().ok()));
        (files::name(&path), metadata)
    };
    let mut stamps: Vec<_> = files::all_under(folder).into_iter().map(stamp).collect();
    stamps.sort();
    Digest::of(stamps).to_hex()
}
