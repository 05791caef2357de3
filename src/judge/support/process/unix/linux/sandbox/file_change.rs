//! Changes a file's mode, times or length in a program's place.
//!
//! The change is made on the file's real path, once that is known to be in one of the run's own
//! folders. The program cannot make that path lead elsewhere meanwhile, because it cannot make a
//! symbolic link.

use std::ffi::{c_char, c_int, CString};
use std::fs::{self, File, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::{io, ptr};

use super::calls::{CHMOD, FCHMOD, FCHMODAT, TRUNCATE, UTIMENSAT};
use super::request::{Request, AT_FDCWD};
use crate::support::limits::Size;
use crate::support::process::platform::sys::retry;

extern "C" {
    fn utimensat(folder: c_int, path: *const c_char, times: *const Times, flags: c_int) -> c_int;
}

pub struct FileChange {
    pub real_path: PathBuf,
    pub to: Attribute,
}

pub enum Attribute {
    Mode(u32),
    /// `None` stands for the present.
    Times(Option<Times>),
    Length(Size),
}

/// The two `struct timespec` that `utimensat` takes.
#[repr(C, align(8))]
pub struct Times([u8; 32]);

impl FileChange {
    pub fn asked_for_by(request: &Request) -> io::Result<FileChange> {
        let mode_in = |argument| Attribute::Mode(request.int(argument) as u32);
        let (path, to) = match request.call() {
            CHMOD => (request.path(AT_FDCWD, 0)?, mode_in(1)),
            FCHMOD => (request.path_of_descriptor(request.int(0)), mode_in(1)),
            FCHMODAT => (request.path(request.int(0), 1)?, mode_in(2)),
            UTIMENSAT => (request.path(request.int(0), 1)?, times_in(request, 2)?),
            TRUNCATE => (request.path(AT_FDCWD, 0)?, Attribute::Length(Size(request.arguments[1]))),
            _ => return Err(io::ErrorKind::Unsupported.into()),
        };
        Ok(FileChange { real_path: path.canonicalize()?, to })
    }

    pub fn make(&self) -> io::Result<()> {
        let path = &self.real_path;
        match &self.to {
            Attribute::Mode(mode) => set_mode(path, *mode),
            Attribute::Times(times) => set_times(path, times.as_ref()),
            Attribute::Length(length) => File::options().write(true).open(path)?.set_len(length.0),
        }
    }
}

fn times_in(request: &Request, argument: usize) -> io::Result<Attribute> {
    let address = request.arguments[argument];
    if address == 0 {
        return Ok(Attribute::Times(None));
    }
    let mut times = Times([0; 32]);
    request.memory()?.read_exact_at(&mut times.0, address)?;
    Ok(Attribute::Times(Some(times)))
}

/// A folder stays open to its owner, so that the judge can measure it and remove it.
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    const PERMISSION_BITS: u32 = 0o777;
    const OWNER_BITS: u32 = 0o700;
    let kept = if path.is_dir() { OWNER_BITS } else { 0 };
    fs::set_permissions(path, Permissions::from_mode(mode & PERMISSION_BITS | kept))
}

fn set_times(path: &Path, times: Option<&Times>) -> io::Result<()> {
    let path = CString::new(path.as_os_str().as_bytes())?;
    let times: *const Times = match times {
        Some(times) => times,
        None => ptr::null(),
    };
    // SAFETY: the path is a C string, and the times are null or live.
    retry(|| unsafe { utimensat(AT_FDCWD, path.as_ptr(), times, 0) })?;
    Ok(())
}
