//! The cache folder, where the judge keeps files that it can make again, such as builds.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use super::hash::Digest;
use super::write::Draft;
use crate::support::error::{fault, Error, Result};
use crate::support::limits::Size;

/// The environment variables that can locate the cache, each with the cache's path relative to the
/// variable's value. The first variable that is set decides.
const CACHE_VARIABLES: [(&str, &str); 4] = [
    ("DOJANG_CACHE", ""),
    ("XDG_CACHE_HOME", "dojang"),
    ("LOCALAPPDATA", "dojang"),
    ("HOME", ".cache/dojang"),
];

const DEFAULT_SIZE_BOUND: Size = Size::from_mib(4096);

/// [`keep_text`] names a file with this many hex digits of the text's digest.
const TEXT_NAME_DIGITS: usize = 16;

/// The absolute path of one of the cache's folders. The folder need not exist yet.
pub fn folder(name: &str) -> Result<PathBuf> {
    for (variable, below) in CACHE_VARIABLES {
        let base = env::var_os(variable).unwrap_or_default();
        if !base.is_empty() {
            // The variable may hold a relative path.
            let here = env::current_dir().unwrap_or_default();
            return Ok(here.join(base).join(below).join(name));
        }
    }
    Err(fault!(Machine, "there is no home folder to keep builds in")
        .next_step("set DOJANG_CACHE to a folder"))
}

/// How large a folder of the cache that holds cases may grow.
pub fn size_bound() -> Result<Size> {
    let Some(value) = env::var_os("DOJANG_CACHE_MIB") else { return Ok(DEFAULT_SIZE_BOUND) };
    match value.to_string_lossy().trim().parse::<u32>() {
        Ok(mib) => Ok(Size::from_mib(mib.into())),
        Err(_) => Err(fault!(Usage, "DOJANG_CACHE_MIB must be a whole number, such as 4096")),
    }
}

/// Sets the next step of an error that came from writing in the cache.
pub fn advise(error: Error) -> Error {
    error.next_step(
        "check that the folder is writable and its disk has room, \
         or set DOJANG_CACHE to another folder",
    )
}

/// Replaces a file in one step, since another judge may be reading it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = Draft::of(path, bytes).map_err(advise)?;
    draft.replace(path).map_err(advise)
}

/// Stores a text in a file of the cache and returns the file's path, for a caller that needs the
/// text as a file.
pub fn keep_text(bytes: &[u8]) -> Result<PathBuf> {
    let path = folder("texts")?.join(&Digest::of(bytes).to_hex()[..TEXT_NAME_DIGITS]);
    let is_kept = fs::read(&path).is_ok_and(|kept| kept == bytes);
    if !is_kept {
        write(&path, bytes)?;
    }
    Ok(path)
}

/// Marks a file as just used. The files that have gone unused the longest are removed first.
pub fn touch(path: &Path) {
    if let Ok(file) = File::options().write(true).open(path) {
        let _ = file.set_modified(SystemTime::now());
    }
}
