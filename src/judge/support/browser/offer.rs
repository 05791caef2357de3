//! A file that waits for the cph-submit extension, which asks for one every few seconds and then
//! submits it with no further question.
//!
//! The offer lies in the cache, so that whichever judge holds the port can hand it over: `submit`
//! itself, or a `listen` that was there first. That judge takes the offer by renaming it, which can
//! succeed only once, and removes the renamed file when the extension has it.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::disk::write::Draft;
use crate::support::disk::{cache, files};
use crate::support::error::Result;
use crate::support::process::Session;

/// How long an offer stands. The extension asks every three seconds, so it gets two chances.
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

/// An offer that is being handed over. Dropping it tells its maker that this is done.
pub(super) struct Offer {
    pub document: String,
    taken_path: PathBuf,
}

impl Offer {
    /// Takes the offer for a port, if there is one whose maker can still be waiting.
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
