//! Writing files so that nothing of the user's is lost.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::support::error::{FileContext, Result};
use crate::support::process::unique_word;

/// A file being written under a temporary name. It is removed unless it gets its real one.
pub struct Draft {
    temporary: PathBuf,
}

impl Draft {
    /// A name beside `path`, whose folder is made if need be.
    pub fn unwritten(path: &Path) -> Result<Draft> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).writing(folder)?;
        Ok(Draft { temporary: folder.join(format!(".dojang-{}.tmp", unique_word())) })
    }

    pub fn path(&self) -> &Path {
        &self.temporary
    }

    pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<Draft> {
        let draft = Draft::unwritten(path)?;
        let mut file = File::create(&draft.temporary).writing(path)?;
        fill(&mut file)?;
        file.sync_data().writing(path)?;
        Ok(draft)
    }

    pub fn of(path: &Path, bytes: &[u8]) -> Result<Draft> {
        Draft::write(path, |file| file.write_all(bytes).writing(path))
    }

    /// Takes the name only if it is free, and tells whether it was.
    pub fn publish(&self, path: &Path) -> Result<bool> {
        // A rename alone would replace a file, so the name is claimed first.
        match File::options().write(true).create_new(true).open(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            claimed => drop(claimed.writing(path)?),
        }
        self.replace(path).map(|()| true)
    }

    /// Only for files that are the judge's own.
    pub fn replace(&self, path: &Path) -> Result<()> {
        fs::rename(&self.temporary, path).writing(path)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}

/// Writes a file unless there is one, and tells whether it did.
pub fn create(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool> {
    Ok(!path.exists() && Draft::of(path, bytes.as_ref())?.publish(path)?)
}

/// Empties a scratch file, or makes one.
pub fn empty(scratch: PathBuf) -> Result<PathBuf> {
    spool(&mut io::empty(), &scratch, &scratch).map(|_| scratch)
}

/// Copies a stream into a file, and blames whichever of the two fails.
pub fn copy(
    from: &mut dyn io::Read,
    from_path: &Path,
    to: &mut File,
    to_path: &Path,
) -> Result<u64> {
    let mut buffer = [0; 32 << 10];
    let mut total = 0;
    while let length @ 1.. = from.read(&mut buffer).reading(from_path)? {
        to.write_all(&buffer[..length]).writing(to_path)?;
        total += length as u64;
    }
    Ok(total)
}

/// Fills a scratch file from a stream. It writes over the old contents and then cuts off the rest,
/// since ext4 sends a file that was truncated to nothing straight to the disk.
pub fn spool(from: &mut dyn io::Read, from_path: &Path, scratch: &Path) -> Result<u64> {
    let mut file =
        File::options().write(true).create(true).truncate(false).open(scratch).writing(scratch)?;
    let length = copy(from, from_path, &mut file, scratch)?;
    file.set_len(length).writing(scratch)?;
    Ok(length)
}
