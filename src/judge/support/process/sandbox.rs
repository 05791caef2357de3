//! What a confined program may do, and what it was kept from doing.
//!
//! This is the policy, and it is the same on every system. `unix/linux/sandbox/` enforces it. No
//! other system can, and there a confined [`Session`](super::Session) does not open.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fmt, io};

use crate::support::error::on_one_line;

/// What every confined program may read. `/etc` is not here as a whole, since root owns secrets
/// there, and an owner needs no capability to read a file.
pub const SYSTEM_PATHS: [&str; 18] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/gnu/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm/transparent_hugepage",
];

const UNTOUCHED: SystemTime = SystemTime::UNIX_EPOCH;

/// How a runtime words the two errors that the sandbox gives, in lower case.
const DENIAL_SIGNS: [&str; 3] =
    ["permission denied", "operation not permitted", "accessdeniedexception"];

/// What a confined program may use besides its streams and the [`SYSTEM_PATHS`]. A folder stands
/// for all that is under it, and a path that does not exist for nothing.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Access {
    /// What it may read and execute.
    pub reads: Vec<PathBuf>,
    /// The folders in which it may see the names of the files.
    pub lists: Vec<PathBuf>,
    /// What it may also change. The first is a folder, which becomes its `HOME` and its `TMPDIR`.
    pub writes: Vec<PathBuf>,
    /// The names of the user's environment variables that it gets.
    pub variables: Vec<String>,
}

impl Access {
    pub fn to_write(folder: &Path) -> Access {
        Access { writes: vec![folder.to_path_buf()], ..Access::default() }
    }

    pub fn add(&mut self, more: &Access) {
        self.reads.extend_from_slice(&more.reads);
        self.lists.extend_from_slice(&more.lists);
        self.writes.extend_from_slice(&more.writes);
        self.variables.extend_from_slice(&more.variables);
    }

    /// Every path whose contents it can get at.
    pub fn readable(&self) -> impl Iterator<Item = &Path> {
        let own = self.reads.iter().chain(&self.writes).map(PathBuf::as_path);
        own.chain(SYSTEM_PATHS.map(Path::new))
    }
}

/// How one run is confined.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Confinement {
    pub access: Access,
    /// Whether the run is traced, to learn what it is denied. That makes opening a file slow.
    pub traces: bool,
}

/// Gives a new folder a date that making any file in it replaces, and that a confined program cannot
/// set again. To look at the date is much quicker than to list the folder.
pub fn mark_untouched(folder: &Path) -> io::Result<()> {
    File::open(folder)?.set_modified(UNTOUCHED)
}

pub fn is_untouched(folder: &Path) -> bool {
    folder.metadata().and_then(|metadata| metadata.modified()).is_ok_and(|date| date == UNTOUCHED)
}

/// Something that the sandbox kept a program from doing.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Denial {
    Read(PathBuf),
    Write(PathBuf),
    Socket,
    OtherProcess,
}

/// Whether a program's messages say that it was refused something.
pub fn mentions_denial(messages: &str) -> bool {
    let messages = messages.to_lowercase();
    DENIAL_SIGNS.iter().any(|sign| messages.contains(sign))
}

impl fmt::Display for Denial {
    /// Writes what follows "the sandbox did not let it".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Denial::Read(path) => write!(f, "read {}", on_one_line(path)),
            Denial::Write(path) => write!(f, "change {}", on_one_line(path)),
            Denial::Socket => write!(f, "open a socket"),
            Denial::OtherProcess => write!(f, "reach a process outside its run"),
        }
    }
}
