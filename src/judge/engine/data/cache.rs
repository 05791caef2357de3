//! The cache of generated inputs and of a reference's answers.
//!
//! A file is written under a temporary name, and renamed to its key when it is whole. `KEY.size`
//! follows, and a file counts only while it has that size. So neither Ctrl-C, a full disk, a power
//! cut nor a second judge can leave half a case to be found.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use crate::support::disk::cache::{self, advise};
use crate::support::disk::files;
use crate::support::disk::write::Draft;
use crate::support::error::{fault, FileContext, Result};
use crate::support::limits::Size;

const DEFAULT_BOUND: Size = Size::from_mib(4096);

#[derive(Default)]
pub struct CaseCache {
    /// Whether to pass over what earlier runs have made.
    rebuild: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    in_use: HashSet<String>,
    has_grown: bool,
}

impl CaseCache {
    pub fn new(rebuild: bool) -> CaseCache {
        CaseCache { rebuild, ..CaseCache::default() }
    }

    /// The file of that key. If there is none, `make` fills a draft or tells why it will not.
    /// Unless the key `is_lasting`, it stands for its file only until the judge ends.
    pub fn get<E>(
        &self,
        key: &str,
        is_lasting: bool,
        make: impl FnOnce(&Path) -> Result<std::result::Result<(), E>>,
    ) -> Result<std::result::Result<PathBuf, E>> {
        let path = cache::folder("cases")?.join(key);
        let is_trusted = (is_lasting && !self.rebuild) || self.lock().in_use.contains(key);
        if !(is_trusted && is_whole(&path)) {
            let draft = Draft::unwritten(&path).map_err(advise)?;
            if let Err(refusal) = make(draft.path())? {
                return Ok(Err(refusal));
            }
            // Another judge may have been quicker, and be reading its file by now.
            if !(is_trusted && is_whole(&path)) {
                let size = draft.path().metadata().reading(draft.path())?.len().to_string();
                let label = Draft::unwritten(&path).map_err(advise)?;
                fs::write(label.path(), size).writing(&path).map_err(advise)?;
                draft
                    .replace(&path)
                    .and_then(|()| label.replace(&label_of(&path)))
                    .map_err(advise)?;
                self.lock().has_grown = true;
            }
        }
        cache::touch(&label_of(&path));
        self.lock().in_use.insert(key.to_string());
        Ok(Ok(path))
    }

    /// If anything was added, removes what has gone unused the longest until the rest is within the
    /// bound. What this judge is using stays.
    pub fn tidy(&self) -> Result<()> {
        let mut state = self.lock();
        if !std::mem::take(&mut state.has_grown) {
            return Ok(());
        }
        let (folder, bound) = (cache::folder("cases")?, bound()?);
        let mut entries = BTreeMap::new();
        for path in files::list(&folder)? {
            let Ok(metadata) = path.metadata() else { continue };
            let (last_use, size, paths) =
                entries.entry(files::stem(&path)).or_insert((None, 0, vec![]));
            *last_use = metadata.modified().ok().max(*last_use);
            // A file takes whole blocks of the disk.
            *size += metadata.len().next_multiple_of(4096);
            paths.push(path);
        }
        let mut total: u64 = entries.values().map(|(_, size, _)| size).sum();
        entries.retain(|key, _| !state.in_use.contains(key));
        let mut unused: Vec<_> = entries.into_values().collect();
        unused.sort();
        for (_, size, paths) in unused {
            if total > bound.0 {
                paths.iter().for_each(|path| drop(fs::remove_file(path)));
                total -= size;
            }
        }
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn label_of(path: &Path) -> PathBuf {
    path.with_extension("size")
}

fn is_whole(path: &Path) -> bool {
    let stated = fs::read_to_string(label_of(path));
    path.metadata().is_ok_and(|it| stated.is_ok_and(|size| size == it.len().to_string()))
}

fn bound() -> Result<Size> {
    let Some(typed) = env::var_os("DOJANG_CACHE_MIB") else { return Ok(DEFAULT_BOUND) };
    let mib = typed.to_str().and_then(|text| text.trim().parse::<u32>().ok());
    mib.map(|mib| Size::from_mib(mib.into()))
        .ok_or_else(|| fault!("DOJANG_CACHE_MIB must be a whole number, such as 4096"))
}
