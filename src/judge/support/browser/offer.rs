//! A file that waits for the cph-submit extension, which asks for one every few seconds and then
//! submits it with no further question.
//!
//! The offer lies in the cache, so that whichever judge holds the port can hand it over: `submit`
//! itself, or a `listen` that was there first. To take it is to rename it, which works only once.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::disk::write::Draft;
use crate::support::disk::{cache, files};
use crate::support::error::Result;
use crate::support::process::Session;

/// The extension asks every three seconds.
const PATIENCE: Duration = Duration::from_secs(7);

/// Tells whether it was taken. Either way it is gone afterwards.
pub fn make(port: u16, document: &str) -> Result<bool> {
    let path = path_for(port)?;
    Draft::of(&path, document.as_bytes())?.replace(&path)?;
    let wait_while = |path: &PathBuf| {
        let started = Instant::now();
        while path.exists() && started.elapsed() < PATIENCE && !Session::interrupted() {
            sleep(Duration::from_millis(10));
        }
    };
    wait_while(&path);
    let was_left = fs::remove_file(&path).is_ok();
    wait_while(&path.with_extension("taken"));
    Ok(!was_left)
}

/// Hands `send` the offer, if there is one whose maker can still be waiting.
pub fn take(port: u16, send: impl FnOnce(Option<String>)) {
    let is_fresh = |path: &PathBuf| {
        files::modified(path).and_then(|time| time.elapsed().ok()).is_some_and(|age| age < PATIENCE)
    };
    let claim = |path: PathBuf| {
        let taken = path.with_extension("taken");
        fs::rename(path, &taken).ok().map(|()| taken)
    };
    let taken = path_for(port).ok().filter(is_fresh).and_then(claim);
    send(taken.as_ref().and_then(|path| fs::read_to_string(path).ok()));
    taken.into_iter().for_each(|path| drop(fs::remove_file(path)));
}

fn path_for(port: u16) -> Result<PathBuf> {
    Ok(cache::folder("offers")?.join(port.to_string()))
}
