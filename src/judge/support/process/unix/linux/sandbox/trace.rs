//! Works out what a traced call is about to be denied. Landlock itself tells only the program.
//!
//! This only explains a failure, and guards nothing. It leaves out what runtimes try by themselves and
//! do without, since that is never the cause.

use std::path::{Path, PathBuf};

use super::calls::*;
use super::filter::{ACCESS_MODE, READ_ONLY};
use super::request::{Request, AT_FDCWD};
use crate::support::process::{Access, Denial};

/// The starts of the paths that the C library, Python and the JVM look at as they start.
const ROUTINE_PATHS: [&str; 9] = [
    "/dev/",
    "/etc/",
    "/proc/cgroups",
    "/proc/net/",
    "/proc/self/",
    "/proc/stat",
    "/proc/sys/",
    "/sys/",
    "/tmp/hsperfdata_",
];

/// The C library makes a socket of just this kind when it looks a user up.
pub fn socket_denial(request: &Request) -> Option<Denial> {
    const AF_UNIX: i32 = 1;
    const STREAM_CLOEXEC_NONBLOCK: i32 = 0o200_4001;
    if request.int(0) == AF_UNIX && request.int(1) == STREAM_CLOEXEC_NONBLOCK {
        return None;
    }
    Some(Denial::Socket)
}

pub fn file_denial(request: &Request, access: &Access) -> Option<Denial> {
    let path = match request.call() {
        OPENAT | UNLINKAT | MKDIRAT => request.path(request.int(0), 1).ok()?,
        _ => request.path(AT_FDCWD, 0).ok()?,
    };
    if is_routine(&path) {
        return None;
    }
    let is_read = match request.call() {
        OPEN => request.int(1) as u32 & ACCESS_MODE == READ_ONLY,
        OPENAT => request.int(2) as u32 & ACCESS_MODE == READ_ONLY,
        _ => false,
    };
    if is_read {
        read_denial(path.canonicalize().ok()?, access)
    } else {
        write_denial(&path, access)
    }
}

/// `/dev/shm` is where Python's `multiprocessing` fails.
fn is_routine(path: &Path) -> bool {
    let text = path.to_string_lossy();
    ROUTINE_PATHS.iter().any(|start| text.starts_with(start)) && !path.starts_with("/dev/shm")
}

fn read_denial(real_path: PathBuf, access: &Access) -> Option<Denial> {
    // Python lists the folders in which it would look for modules.
    if real_path.is_dir() || is_routine(&real_path) {
        return None;
    }
    if access.readable().any(|granted| holds(granted, &real_path)) {
        return None;
    }
    Some(Denial::Read(real_path))
}

fn write_denial(path: &Path, access: &Access) -> Option<Denial> {
    let real_path = match path.canonicalize() {
        Ok(real_path) => real_path,
        Err(_) => path.parent()?.canonicalize().ok()?.join(path.file_name()?),
    };
    if access.writes.iter().any(|granted| holds(granted, &real_path)) {
        return None;
    }
    Some(Denial::Write(real_path))
}

fn holds(granted: &Path, real_path: &Path) -> bool {
    granted.canonicalize().is_ok_and(|granted| real_path.starts_with(granted))
}
