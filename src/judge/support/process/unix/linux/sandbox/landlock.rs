//! Landlock, which decides by a file's place whether it may be opened, made or removed. It also keeps
//! a program from tracing any process outside its run. See landlock(7).

use std::ffi::{c_char, c_int, c_long, CStr};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::mem::size_of;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::{env, ptr};

use super::calls::{self, syscall};
use crate::support::process::platform::sys::retry;
use crate::support::process::{Access, SYSTEM_PATHS};

// The rights, as `LANDLOCK_ACCESS_FS_*`.
const EXECUTE: u64 = 1 << 0;
const WRITE_FILE: u64 = 1 << 1;
const READ_FILE: u64 = 1 << 2;
const READ_DIR: u64 = 1 << 3;
const REMOVE_DIR: u64 = 1 << 4;
const REMOVE_FILE: u64 = 1 << 5;
const MAKE_DIR: u64 = 1 << 7;
const MAKE_REG: u64 = 1 << 8;
const ALL_OF_VERSION_1: u64 = (1 << 13) - 1;
/// To move or link a file into another folder. Version 1 always refuses that.
const REFER: u64 = 1 << 13;
const TRUNCATE: u64 = 1 << 14;

const READ: u64 = EXECUTE | READ_FILE | READ_DIR;
/// This has no right to make a symbolic link or a FIFO. The judge reads the files that a program
/// leaves, and would follow a link to the answer, or wait for ever at a FIFO.
const WRITE: u64 =
    READ | WRITE_FILE | TRUNCATE | MAKE_REG | MAKE_DIR | REMOVE_FILE | REMOVE_DIR | REFER;
/// A rule for anything but a folder may have only these.
const FILE_RIGHTS: u64 = EXECUTE | READ_FILE | WRITE_FILE | TRUNCATE;

const SCOPE_SIGNAL: u64 = 1 << 1;

/// Opens a place in the file system, and not the file's contents.
pub const O_PATH: c_int = 0o1000_0000;
const O_CLOEXEC: c_int = 0o200_0000;

extern "C" {
    fn open(path: *const c_char, flags: c_int, ...) -> c_int;
}

/// C's `struct landlock_ruleset_attr`. An older kernel takes it if the fields that it lacks are zero.
#[repr(C)]
struct RulesetAttributes {
    handled_file_rights: u64,
    handled_network_rights: u64,
    scopes: u64,
}

/// C's `struct landlock_path_beneath_attr`.
#[repr(C, packed)]
struct PathBeneath {
    rights: u64,
    descriptor: c_int,
}

/// The version of Landlock's interface, which its documentation calls the ABI.
#[derive(Clone, Copy)]
pub struct Version(c_long);

impl Version {
    /// The kernel's version. `DOJANG_LANDLOCK` may name an older one, to try what an older kernel does.
    pub fn find() -> io::Result<Version> {
        const GET_VERSION: c_long = 1;
        let no_attributes = ptr::null::<RulesetAttributes>();
        // SAFETY: with this flag the call reads no attributes.
        let newest = retry(|| unsafe {
            syscall(calls::LANDLOCK_CREATE_RULESET, no_attributes, 0usize, GET_VERSION)
        })?;
        let wanted = env::var("DOJANG_LANDLOCK").ok().and_then(|text| text.parse().ok());
        Ok(Version(wanted.unwrap_or(newest).clamp(1, newest)))
    }

    pub fn guards_truncation(self) -> bool {
        self.0 >= 3
    }

    pub fn guards_signals(self) -> bool {
        self.0 >= 6
    }

    fn handled_rights(self) -> u64 {
        match self.0 {
            1 => ALL_OF_VERSION_1,
            2 => ALL_OF_VERSION_1 | REFER,
            _ => ALL_OF_VERSION_1 | REFER | TRUNCATE,
        }
    }
}

/// A file or a folder of the system's, with what may be done at it and under it.
struct Grant {
    place: File,
    rights: u64,
}

impl Grant {
    fn open(path: &Path, rights: u64) -> io::Result<Option<Grant>> {
        let Some(place) = open_place(path)? else { return Ok(None) };
        let rights = if place.metadata()?.is_dir() { rights } else { rights & FILE_RIGHTS };
        Ok(Some(Grant { place, rights }))
    }
}

/// It is `None` if the user cannot reach the path either.
fn open_place(path: &Path) -> io::Result<Option<File>> {
    match File::options().read(true).custom_flags(O_PATH).open(path) {
        Ok(place) => Ok(Some(place)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(None),
        Err(error) => Err(error),
    }
}

/// Makes the ruleset of each run. It keeps the system's paths open, since every run needs them.
pub struct Landlock {
    pub version: Version,
    system: Vec<Grant>,
}

impl Landlock {
    pub fn new(version: Version) -> io::Result<Landlock> {
        let mut system = Vec::from_iter(Grant::open(Path::new("/dev/null"), WRITE)?);
        for path in SYSTEM_PATHS.map(Path::new) {
            // On most systems `/lib` is only a link into `/usr`, and each rule costs time.
            let is_alias = path.is_symlink() && path.canonicalize().is_ok_and(is_under_usr);
            if !is_alias {
                system.extend(Grant::open(path, READ)?);
            }
        }
        Ok(Landlock { version, system })
    }

    pub fn ruleset(&self, access: &Access, stdin: BorrowedFd) -> io::Result<Ruleset> {
        let ruleset = Ruleset::new(self.version)?;
        for grant in &self.system {
            ruleset.allow(grant.place.as_fd(), grant.rights)?;
        }
        for (paths, rights) in
            [(&access.reads, READ), (&access.lists, READ_DIR), (&access.writes, WRITE)]
        {
            for path in paths {
                let Some(place) = open_place(path)? else { continue };
                // Most are folders, and to try that is quicker than to ask.
                if ruleset.allow(place.as_fd(), rights).is_err() {
                    ruleset.allow(place.as_fd(), rights & FILE_RIGHTS)?;
                }
            }
        }
        // Opening `/dev/stdin` opens the input's file anew. A pipe takes no rule, and needs none.
        let _ = ruleset.allow(stdin, READ_FILE);
        Ok(ruleset)
    }
}

fn is_under_usr(path: impl AsRef<Path>) -> bool {
    path.as_ref().starts_with("/usr")
}

pub struct Ruleset {
    descriptor: OwnedFd,
    handled_rights: u64,
}

impl Ruleset {
    fn new(version: Version) -> io::Result<Ruleset> {
        let attributes = RulesetAttributes {
            handled_file_rights: version.handled_rights(),
            // The filter allows no socket, on any version.
            handled_network_rights: 0,
            scopes: if version.guards_signals() { SCOPE_SIGNAL } else { 0 },
        };
        let size = size_of::<RulesetAttributes>();
        // SAFETY: the attributes are as large as the call is told.
        let descriptor = retry(|| unsafe {
            syscall(calls::LANDLOCK_CREATE_RULESET, &attributes, size, 0usize)
        })?;
        // SAFETY: the descriptor is new, and nothing else owns it.
        let descriptor = unsafe { OwnedFd::from_raw_fd(descriptor as c_int) };
        Ok(Ruleset { descriptor, handled_rights: attributes.handled_file_rights })
    }

    fn allow(&self, place: BorrowedFd, rights: u64) -> io::Result<()> {
        const PATH_BENEATH: c_long = 1;
        let rule =
            PathBeneath { rights: rights & self.handled_rights, descriptor: place.as_raw_fd() };
        let ruleset = c_long::from(self.descriptor.as_raw_fd());
        // SAFETY: the rule is of the kind that the call is told.
        retry(|| unsafe {
            syscall(calls::LANDLOCK_ADD_RULE, ruleset, PATH_BENEATH, &rule, 0usize)
        })?;
        Ok(())
    }

    /// Binds the calling process, and all that it starts. It allocates nothing.
    pub fn enforce(&self) -> io::Result<()> {
        // Runtimes and sanitizers read their own memory map. Only the child can name this folder.
        let own_folder = CStr::from_bytes_with_nul(b"/proc/self\0").unwrap_or_default();
        // SAFETY: the path is a C string.
        let descriptor = retry(|| unsafe { open(own_folder.as_ptr(), O_PATH | O_CLOEXEC) })?;
        // SAFETY: the descriptor stays open until `exec`.
        self.allow(unsafe { BorrowedFd::borrow_raw(descriptor) }, READ_FILE | READ_DIR)?;

        let ruleset = c_long::from(self.descriptor.as_raw_fd());
        // SAFETY: the call takes no pointers.
        retry(|| unsafe { syscall(calls::LANDLOCK_RESTRICT_SELF, ruleset, 0usize) })?;
        Ok(())
    }
}
