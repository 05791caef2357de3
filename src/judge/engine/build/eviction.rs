//! Removes the least used files of the cache, while other judges may be using them.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::support::disk::files;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Tells when an entry of the cache was last used.
type LastUse = fn(&Path) -> Option<SystemTime>;

/// All the entries but the `kept` that were used last. An entry that was used within the last day is
/// passed over when its turn comes, since another judge may be using it.
pub fn least_used(
    mut entries: Vec<PathBuf>,
    kept: usize,
    last_use: LastUse,
) -> impl Iterator<Item = PathBuf> {
    if entries.len() > kept {
        entries.sort_by_cached_key(|entry| Reverse(last_use(entry)));
    }
    let surplus = entries.into_iter().skip(kept);
    surplus.filter(move |entry| last_use(entry).is_some_and(is_over_a_day_ago))
}

/// Removes the [`least_used`] entries of a folder.
pub fn remove_least_used(folder: &Path, kept: usize, last_use: LastUse) {
    for entry in least_used(files::list(folder).unwrap_or_default(), kept, last_use) {
        if entry.is_dir() {
            let _ = fs::remove_dir_all(entry);
        } else {
            let _ = fs::remove_file(entry);
        }
    }
}

fn is_over_a_day_ago(time: SystemTime) -> bool {
    time.elapsed().is_ok_and(|age| age > DAY)
}
