//! When a file was saved, even if its date is wrong.
//!
//! A file that comes from an archive or from another machine may be dated in the future. By that
//! date it would stay the newest file, whatever the user saved after it.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

/// Orders files by when they were saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveTime {
    believed: SystemTime,
    /// Breaks a tie between files that were written within one tick of the system's clock.
    dated: SystemTime,
}

pub fn save_time(path: &Path) -> Option<SaveTime> {
    let metadata = path.metadata().ok()?;
    let dated = metadata.modified().ok()?;
    Some(SaveTime { believed: believed_time(&metadata, dated), dated })
}

/// The system notes when a file's contents or its date last changed, and no program can set that
/// time. So the file cannot have been saved later.
#[cfg(unix)]
fn believed_time(metadata: &Metadata, dated: SystemTime) -> SystemTime {
    use std::os::unix::fs::MetadataExt;
    use std::time::Duration;

    let seconds = u64::try_from(metadata.ctime()).unwrap_or(0);
    let changed = SystemTime::UNIX_EPOCH + Duration::new(seconds, metadata.ctime_nsec() as u32);
    dated.min(changed)
}

/// Here std gives no such time, so a file that is dated in the future counts from its creation.
#[cfg(not(unix))]
fn believed_time(metadata: &Metadata, dated: SystemTime) -> SystemTime {
    if dated > SystemTime::now() {
        metadata.created().unwrap_or(SystemTime::UNIX_EPOCH)
    } else {
        dated
    }
}
