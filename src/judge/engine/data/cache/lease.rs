//! How a judge tells the other judges which cached files it is using, so that they evict none.
//!
//! A lease is a text file. The judge appends the name of each cached file that it uses, and removes
//! the lease when it is done. A judge that is killed leaves its lease behind. To let others notice
//! that, the first line names a temporary folder that exists only while the judge runs. On Unix the
//! launcher process removes that folder even after `kill -9`.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::support::disk::{cache, files};
use crate::support::error::{FileContext, Result};
use crate::support::process::{unique_word, Session};

const LEASES_FOLDER: &str = "leases";
/// A lease stays valid for this long after its last write, even if its temporary folder seems to be
/// gone. A judge in a container may share our cache, although we cannot see its temporary folder.
const SHORTEST_TERM: Duration = Duration::from_secs(10 * 60);
/// No lease stays valid for longer than this after its last write. The temporary folder is left
/// behind by a power cut, or by a kill on Windows.
const LONGEST_TERM: Duration = Duration::from_secs(3 * 24 * 60 * 60);

/// This judge's lease. Its file is made when the first name is added.
#[derive(Default)]
pub struct Lease {
    path: Option<PathBuf>,
}

impl Lease {
    pub fn add(&mut self, session: &Session, file_name: &str) -> Result<()> {
        let path = match &self.path {
            Some(path) if path.exists() => path,
            _ => self.path.insert(create_lease(session)?),
        };
        let mut lease = File::options().append(true).open(path).writing(path)?;
        lease.write_all(format!("{file_name}\n").as_bytes()).writing(path)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some(path) = &self.path {
            let _ = fs::remove_file(path);
        }
    }
}

fn create_lease(session: &Session) -> Result<PathBuf> {
    let folder = cache::folder(LEASES_FOLDER)?;
    fs::create_dir_all(&folder).writing(&folder)?;
    let path = folder.join(unique_word());
    fs::write(&path, format!("{}\n", session.folder()?.display())).writing(&path)?;
    Ok(path)
}

/// The names of the files that any running judge is using, this judge included. Leases that have
/// expired are removed.
pub fn leased_files() -> Result<HashSet<String>> {
    let mut file_names = HashSet::new();
    for lease in files::list(&cache::folder(LEASES_FOLDER)?)? {
        let text = fs::read_to_string(&lease).unwrap_or_default();
        let mut lines = text.lines();
        let session_folder = Path::new(lines.next().unwrap_or_default());
        if has_expired(&lease, session_folder) {
            let _ = fs::remove_file(&lease);
        } else {
            file_names.extend(lines.map(String::from));
        }
    }
    Ok(file_names)
}

fn has_expired(lease: &Path, session_folder: &Path) -> bool {
    let Some(last_written) = files::modified(lease) else { return false };
    let age = last_written.elapsed().unwrap_or_default();
    // An error here means that the folder is another user's, and so that it is there.
    let has_session_ended = matches!(session_folder.try_exists(), Ok(false));
    if has_session_ended {
        age > SHORTEST_TERM
    } else {
        age > LONGEST_TERM
    }
}
