//! Where the judge keeps what it can make again, and the digests by which it finds that.

use std::collections::hash_map::DefaultHasher;
use std::env;
use std::fs::File;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::write::Draft;
use crate::support::error::{fault, Error, Result};

/// One of the cache's folders. It need not exist yet.
pub fn folder(name: &str) -> Result<PathBuf> {
    let places = [
        ("DOJANG_CACHE", ""),
        ("XDG_CACHE_HOME", "dojang"),
        ("LOCALAPPDATA", "dojang"),
        ("HOME", ".cache/dojang"),
    ];
    let place = |(variable, below)| {
        Some(Path::new(&env::var_os(variable).filter(|value| !value.is_empty())?).join(below))
    };
    let root = places.into_iter().find_map(place).ok_or_else(|| {
        fault!("there is no home folder to keep builds in; set DOJANG_CACHE to a folder")
    })?;
    Ok(env::current_dir().unwrap_or_default().join(root).join(name))
}

/// Adds the way out to a failed write.
pub fn advise(error: Error) -> Error {
    error.next_step("check that the folder is writable and its disk has room, or set DOJANG_CACHE to another folder")
}

/// A file that holds a text, for what needs a path.
pub fn keep_text(bytes: &[u8]) -> Result<PathBuf> {
    let path = folder("texts")?.join(&Digest::of(bytes).to_hex()[..16]);
    if !std::fs::read(&path).is_ok_and(|kept| kept == bytes) {
        Draft::of(&path, bytes).and_then(|draft| draft.replace(&path)).map_err(advise)?;
    }
    Ok(path)
}

/// Marks a file as just used, since what has gone unused the longest is removed first.
pub fn touch(path: &Path) {
    let file = File::options().write(true).open(path);
    let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
}

/// 128 bits of SipHash. Another compiler may give other values, which only costs a rebuild.
pub struct Digest([DefaultHasher; 2]);

impl Digest {
    pub const LENGTH: usize = 32;

    pub fn of(value: impl Hash) -> Digest {
        let mut hashers = [DefaultHasher::new(), DefaultHasher::new()];
        hashers[1].write_u8(1);
        Digest(hashers).and(value)
    }

    pub fn and(mut self, value: impl Hash) -> Digest {
        self.0.iter_mut().for_each(|hasher| value.hash(hasher));
        self
    }

    pub fn to_hex(&self) -> String {
        format!("{:016x}{:016x}", self.0[0].finish(), self.0[1].finish())
    }
}
