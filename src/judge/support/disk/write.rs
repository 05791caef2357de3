//! Writes files safely. A file is first written under a temporary name, as a [`Draft`], and then
//! renamed. An interrupted write therefore never leaves a file half written.
//!
//! Scratch files, which need no such care, are written directly by [`spool`] and
//! [`copy_to_scratch`].

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::support::error::{FileContext, Result};
use crate::support::process::unique_word;

const COPY_BUFFER_BYTES: usize = 32 << 10;

/// The longest chain of symbolic links that is followed. Linux has the same limit.
const MOST_LINKS: usize = 40;

/// A file that is being written under a temporary name. It is removed unless it gets its real name.
pub struct Draft {
    temporary: PathBuf,
}

impl Draft {
    /// Chooses a temporary name beside `path`, and makes that folder if it is missing.
    pub fn unwritten(path: &Path) -> Result<Draft> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).writing(folder)?;
        Ok(Draft::in_folder(folder))
    }

    fn in_folder(folder: &Path) -> Draft {
        Draft { temporary: folder.join(format!(".dojang-{}.tmp", unique_word())) }
    }

    pub fn path(&self) -> &Path {
        &self.temporary
    }

    /// A draft beside `path`, with what `fill` writes into it.
    pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<Draft> {
        let draft = Draft::unwritten(path)?;
        let mut file = File::create(&draft.temporary).writing(path)?;
        // The new text of a private file must not be readable even while it is a draft.
        inherit_access(&draft.temporary, path);
        fill(&mut file)?;
        file.sync_data().writing(path)?;
        Ok(draft)
    }

    /// A draft beside `path` that holds `bytes`.
    pub fn of(path: &Path, bytes: &[u8]) -> Result<Draft> {
        Draft::write(path, |file| file.write_all(bytes).writing(path))
    }

    /// Renames the draft to `path`, unless a file is already there. Returns whether it was renamed.
    pub fn publish(&self, path: &Path) -> Result<bool> {
        // A rename alone would replace a file, so the name is claimed first.
        if let Err(error) = File::options().write(true).create_new(true).open(path) {
            if error.kind() == ErrorKind::AlreadyExists {
                return Ok(false);
            }
            return Err(error).writing(path);
        }
        fs::rename(&self.temporary, path).writing(path)?;
        Ok(true)
    }

    /// Puts the draft in the place of `path`, as [`move_over`] does. Use this only for a file that
    /// is the judge's own, or that the user has asked to change.
    pub fn replace(&self, path: &Path) -> Result<()> {
        move_over(&self.temporary, path).writing(path)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.temporary);
    }
}

/// Moves the file `new` to `path`. A file that is there changes its contents in one step, and keeps
/// its permissions. A symbolic link stays a link, and the file that it points at changes.
pub(super) fn move_over(new: &Path, path: &Path) -> io::Result<()> {
    if !path.is_symlink() {
        inherit_access(new, path);
        return fs::rename(new, path);
    }
    // A rename cannot cross file systems, so the new file is first copied beside the link's target.
    let target = link_target(path)?;
    let copy = Draft::in_folder(target.parent().unwrap_or(&target));
    fs::copy(new, copy.path())?;
    inherit_access(copy.path(), &target);
    fs::rename(copy.path(), &target)?;
    fs::remove_file(new)
}

/// The path at the end of a chain of symbolic links. That path need not exist.
fn link_target(link: &Path) -> io::Result<PathBuf> {
    let mut path = link.to_path_buf();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name("").join(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Gives the file `new` the permissions, the group and the owner of the file `old`, if that exists.
/// Failures are ignored: only root may give a file away, and some file systems have no permissions.
fn inherit_access(new: &Path, old: &Path) {
    let Ok(old) = old.metadata() else { return };
    if !old.is_file() {
        return;
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::{chown, MetadataExt};
        let _ = chown(new, None, Some(old.gid()));
        let _ = chown(new, Some(old.uid()), None);
    }
    let _ = fs::set_permissions(new, old.permissions());
}

/// Writes a new file, unless a file is already there. Returns whether it was written.
pub fn create(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool> {
    if path.exists() {
        return Ok(false);
    }
    Draft::of(path, bytes.as_ref())?.publish(path)
}

/// Empties a scratch file, or makes an empty one. Returns its path.
pub fn empty(scratch: PathBuf) -> Result<PathBuf> {
    spool(&mut io::empty(), &scratch, &scratch)?;
    Ok(scratch)
}

/// Copies a stream into a file, and returns the number of bytes. An error names the path of the
/// side that failed.
pub fn copy(
    from: &mut dyn io::Read,
    from_path: &Path,
    to: &mut File,
    to_path: &Path,
) -> Result<u64> {
    let mut buffer = [0; COPY_BUFFER_BYTES];
    let mut total = 0;
    loop {
        let length = from.read(&mut buffer).reading(from_path)?;
        if length == 0 {
            return Ok(total);
        }
        to.write_all(&buffer[..length]).writing(to_path)?;
        total += length as u64;
    }
}

/// Fills a scratch file from a stream, and returns the number of bytes.
///
/// It writes over the old contents and then cuts off the rest. Truncating first would be slower,
/// because ext4 sends a file that was truncated to nothing straight to the disk.
pub fn spool(from: &mut dyn io::Read, from_path: &Path, scratch: &Path) -> Result<u64> {
    let mut file =
        File::options().write(true).create(true).truncate(false).open(scratch).writing(scratch)?;
    let length = copy(from, from_path, &mut file, scratch)?;
    file.set_len(length).writing(scratch)?;
    Ok(length)
}

/// Copies a file to a scratch file, and first makes the folders above the copy.
pub fn copy_to_scratch(from: &Path, to: &Path) -> Result<()> {
    // `fs::copy` does not say which of the two files is at fault.
    File::open(from).reading(from)?;
    fs::create_dir_all(to.with_file_name("")).writing(to)?;
    fs::copy(from, to).writing(to)?;
    Ok(())
}
