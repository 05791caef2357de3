//! Finds when a file was saved, even if its modification time is wrong.
//!
//! A file that comes from an archive or from another machine may have a modification time in the
//! future. By that time it would always be the newest file, whatever the user saved after it.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

/// Orders files by when they were saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveTime {
    /// The modification time, corrected if it cannot be true.
    corrected: SystemTime,
    /// The uncorrected modification time. It breaks a tie between files that were written within
    /// one tick of the system's clock.
    modified: SystemTime,
}

pub fn save_time(path: &Path) -> Option<SaveTime> {
    let metadata = path.metadata().ok()?;
    let modified = metadata.modified().ok()?;
    Some(SaveTime { corrected: corrected_time(&metadata, modified), modified })
}

/// A file's ctime is when its contents or its metadata last changed, and no program can set it. So
/// the file cannot have been saved after its ctime.
#[cfg(unix)]
fn corrected_time(metadata: &Metadata, modified: SystemTime) -> SystemTime {
    use std::os::unix::fs::MetadataExt;
    use std::time::Duration;

    let seconds = u64::try_from(metadata.ctime()).unwrap_or(0);
    let changed = SystemTime::UNIX_EPOCH + Duration::new(seconds, metadata.ctime_nsec() as u32);
    modified.min(changed)
}

/// There is no ctime on this system, so a file that is dated in the future gets its creation time.
#[cfg(not(unix))]
fn corrected_time(metadata: &Metadata, modified: SystemTime) -> SystemTime {
    if modified > SystemTime::now() {
        metadata.created().unwrap_or(SystemTime::UNIX_EPOCH)
    } else {
        modified
    }
}
