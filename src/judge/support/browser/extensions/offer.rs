//! An *offer* is a submission that waits for the cph-submit extension. The extension asks for an
//! offer every few seconds, and submits what it gets without asking the user.
//!
//! The offer is a file in the cache, so that whichever process holds the port can serve it: `dojang
//! submit` itself, or a `dojang listen` that was already running. That process claims the offer by
//! renaming the file, which can succeed only once. It removes the renamed file after it has replied
//! to the extension.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::disk::write::Draft;
use crate::support::disk::{cache, files};
use crate::support::error::Result;
use crate::support::process::Session;

/// How long an offer is valid. The extension asks every three seconds, so it gets two chances.
const LIFETIME: Duration = Duration::from_secs(7);
const POLL_PERIOD: Duration = Duration::from_millis(10);
const TAKEN_EXTENSION: &str = "taken";

/// Offers a document, and tells whether it was taken. Either way, the offer is gone afterwards.
pub fn make(port: u16, document: &str) -> Result<bool> {
    let path = path_for(port)?;
    Draft::of(&path, document.as_bytes())?.replace(&path)?;
    wait_until_gone(&path);
    let was_withdrawn = fs::remove_file(&path).is_ok();
    // If this process is handing the offer over, it must not end before the reply is written.
    wait_until_gone(&path.with_extension(TAKEN_EXTENSION));
    Ok(!was_withdrawn)
}

fn wait_until_gone(path: &Path) {
    let started = Instant::now();
    while path.exists() && started.elapsed() < LIFETIME && !Session::interrupted() {
        sleep(POLL_PERIOD);
    }
}

fn path_for(port: u16) -> Result<PathBuf> {
    Ok(cache::folder("offers")?.join(port.to_string()))
}

/// An offer that has been claimed. Dropping it removes its file, which tells the process that made
/// the offer that the reply has been sent.
pub(super) struct Offer {
    pub document: String,
    taken_path: PathBuf,
}

impl Offer {
    /// Claims the offer for a port, if there is one and it has not expired.
    pub fn take(port: u16) -> Option<Offer> {
        let path = path_for(port).ok()?;
        let age = files::modified(&path)?.elapsed().ok()?;
        if age >= LIFETIME {
            return None;
        }
        let taken_path = path.with_extension(TAKEN_EXTENSION);
        fs::rename(&path, &taken_path).ok()?;
        let document = fs::read_to_string(&taken_path).ok()?;
        Some(Offer { document, taken_path })
    }
}

impl Drop for Offer {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.taken_path);
    }
}
