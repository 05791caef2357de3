//! Tells whether a file has changed from its metadata alone, which is much faster than reading it.

use std::collections::hash_map::DefaultHasher;
use std::fs::Metadata;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The largest step in which any file system records times. FAT's step is two seconds.
const COARSEST_TICK: Duration = Duration::from_secs(2);

/// Whether a stamp changes even if an edit keeps the file's size and date. Unix also records the
/// status-change time (`ctime`), which no program can set back.
pub const SEES_EVERY_EDIT: bool = cfg!(unix);

/// A hash of a file's size, its times and its inode number. Links are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(u64);

impl Stamp {
    /// `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Stamp> {
        Some(Stamp::from_metadata(&path.metadata().ok()?))
    }

    pub fn from_metadata(metadata: &Metadata) -> Stamp {
        Stamp::hashing((
            metadata.len(),
            metadata.modified().ok(),
            last_change(metadata),
            inode(metadata),
        ))
    }

    /// A stamp without Unix's status-change time (`ctime`), which changes even when a hard link to
    /// the program is made.
    pub fn of_program(path: &Path) -> Option<Stamp> {
        let metadata = path.metadata().ok()?;
        Some(Stamp::hashing((metadata.len(), metadata.modified().ok(), inode(&metadata))))
    }

    /// Hex digits, or `-` for no stamp.
    pub fn to_text(stamp: Option<Stamp>) -> String {
        match stamp {
            Some(Stamp(hash)) => format!("{hash:x}"),
            None => "-".to_string(),
        }
    }

    pub fn from_text(text: &str) -> Option<Stamp> {
        u64::from_str_radix(text, 16).ok().map(Stamp)
    }

    fn hashing(value: impl Hash) -> Stamp {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Stamp(hasher.finish())
    }
}

/// Whether a file may have changed between `start` and now. A date in the future is no such change.
pub fn changed_since(metadata: &Metadata, start: SystemTime) -> bool {
    let changed = last_change(metadata);
    let is_whole_second =
        changed.duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos() == 0;
    // A file system that keeps only whole seconds may have rounded the time down.
    let earliest = if is_whole_second { start - COARSEST_TICK } else { start };
    (earliest..=SystemTime::now()).contains(&changed)
}

/// Whether a file changed so recently that another edit could still get the same stamp.
pub fn is_fresh(metadata: &Metadata) -> bool {
    last_change(metadata) + COARSEST_TICK > SystemTime::now()
}

#[cfg(unix)]
fn last_change(metadata: &Metadata) -> SystemTime {
    use std::os::unix::fs::MetadataExt;
    UNIX_EPOCH + Duration::new(metadata.ctime().max(0) as u64, metadata.ctime_nsec() as u32)
}

#[cfg(not(unix))]
fn last_change(metadata: &Metadata) -> SystemTime {
    metadata.modified().unwrap_or(UNIX_EPOCH)
}

#[cfg(unix)]
fn inode(metadata: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(metadata)
}

#[cfg(not(unix))]
fn inode(_metadata: &Metadata) -> u64 {
    0
}
