//! Finished builds, found by the digest of what went into them.
//!
//! Each build has a folder of its own, `KEY-RANDOM`, which is never changed once it is done. A
//! small file `KEY` then names it. Replacing that file is atomic, so judges can share the cache
//! with no lock, and a build that was cut short is never found.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, mem};

use crate::disk::files;
use crate::disk::write::Draft;
use crate::error::{fault, Error, FileContext, Result};
use crate::process::unique_word;

const KEY_LENGTH: usize = 32;
const WARNINGS: &str = "warnings.txt";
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
        let places = [
            ("DOJANG_CACHE", ""),
            ("XDG_CACHE_HOME", "dojang"),
            ("LOCALAPPDATA", "dojang"),
            ("HOME", ".cache/dojang"),
        ];
        let place = |(name, below)| {
            Some(Path::new(&env::var_os(name).filter(|value| !value.is_empty())?).join(below))
        };
        let root = places.into_iter().find_map(place).ok_or_else(|| {
            fault!("there is no home folder to keep builds in; set DOJANG_CACHE to a folder")
        })?;
        Ok(Cache { folder: env::current_dir().unwrap_or_default().join(root).join("builds") })
    }

    /// The folder of a finished build, and the warnings that it gave.
    pub fn find(&self, key: &str) -> Option<(PathBuf, String)> {
        let folder = self.folder.join(fs::read_to_string(self.folder.join(key)).ok()?);
        let warnings = folder.join(WARNINGS);
        let text = fs::read_to_string(&warnings).ok()?;
        let _ = File::options()
            .write(true)
            .open(warnings)
            .and_then(|file| file.set_modified(SystemTime::now()));
        Some((folder, text))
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
                key.len() == KEY_LENGTH && u128::from_str_radix(key, 16).is_ok()
            })
        };
        let last_use =
            |folder: &Path| files::modified(&folder.join(WARNINGS)).or(files::modified(folder));
        let mut builds: Vec<PathBuf> =
            files::list(&self.folder).unwrap_or_default().into_iter().filter(is_build).collect();
        builds.sort_by_cached_key(|folder| Reverse(last_use(folder)));
        for folder in builds.iter().skip(BUILDS_KEPT) {
            if last_use(folder).is_some_and(|time| time.elapsed().is_ok_and(|age| age > DAY)) {
                let pointer = self.folder.join(&files::name(folder)[..KEY_LENGTH]);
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
        let log = self.folder.join(WARNINGS);
        fs::write(&log, warnings).writing(&log).map_err(advise)?;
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

fn advise(error: Error) -> Error {
    fault!("{error}, or set DOJANG_CACHE to another folder")
}
