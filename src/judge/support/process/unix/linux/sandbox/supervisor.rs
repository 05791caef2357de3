//! Decides the calls that a filter cannot, since it knows neither the run's processes nor its files.
//!
//! A call about a process goes on if that process is in the run. A change to a file's mode, times or
//! length is made here, on the file's real path, if that is in one of the run's own folders. The
//! program cannot make that path lead elsewhere meanwhile, because it cannot make a symbolic link.

use std::ffi::{c_char, c_int, CString};
use std::fs::{self, File, Permissions};
use std::os::fd::BorrowedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::{io, ptr};

use super::calls::*;
use super::errno::{EACCES, ENOMEM, EPERM, ESRCH};
use super::filter::RLIMIT_CORE;
use super::request::{Decision, Request, AT_FDCWD};
use super::trace;
use crate::support::limits::{Limits, Size};
use crate::support::process::platform::sys::{retry, Pid};
use crate::support::process::{Access, Denial};

/// The two `struct timespec` that `utimensat` takes.
#[repr(C, align(8))]
struct Times([u8; 32]);

extern "C" {
    fn getpgid(pid: Pid) -> Pid;
    fn utimensat(folder: c_int, path: *const c_char, times: *const Times, flags: c_int) -> c_int;
}

pub struct Supervisor<'a> {
    access: &'a Access,
    limits: Limits,
    /// How much shared memory the run has asked for in all. It may keep that with no page mapped.
    shared_memory: Size,
    last_denial: Option<Denial>,
}

impl Supervisor<'_> {
    pub fn new(access: &Access, limits: Limits) -> Supervisor<'_> {
        Supervisor { access, limits, shared_memory: Size(0), last_denial: None }
    }

    /// Call it when the listener is readable. The run is the process group `group`.
    pub fn answer_next(&mut self, listener: BorrowedFd, group: Pid) {
        if let Some(request) = Request::receive(listener) {
            request.answer(listener, self.decide(&request, group));
        }
    }

    pub fn last_denial(&self) -> Option<&Denial> {
        self.last_denial.as_ref()
    }

    fn decide(&mut self, request: &Request, group: Pid) -> Decision {
        match request.call() {
            CHMOD | FCHMOD | FCHMODAT | UTIMENSAT | TRUNCATE => {
                Decision::Done(self.change_file(request))
            }
            PRLIMIT64 if request.int(1) as u32 == RLIMIT_CORE && request.arguments[2] != 0 => {
                Decision::Done(Ok(()))
            }
            KILL if request.int(0) == -group => Decision::Continue,
            KILL | TKILL | TGKILL | RT_SIGQUEUEINFO | RT_TGSIGQUEUEINFO | PRLIMIT64
            | SCHED_SETPARAM | SCHED_SETSCHEDULER | SCHED_SETAFFINITY | SCHED_SETATTR => {
                self.decide_about_process(request.int(0), group)
            }
            SETPRIORITY => self.decide_about_process(request.int(1), group),
            MMAP => self.decide_about_shared_memory(Size(request.arguments[1])),
            SOCKET => {
                self.note(trace::socket_denial(request));
                Decision::Fail(EACCES)
            }
            // Any other call is only traced, and Landlock decides it.
            _ => {
                self.note(trace::file_denial(request, self.access));
                Decision::Continue
            }
        }
    }

    fn note(&mut self, denial: Option<Denial>) {
        if denial.is_some() {
            self.last_denial = denial;
        }
    }

    /// The id 0 stands for the caller, or for its group.
    fn decide_about_process(&mut self, target: Pid, group: Pid) -> Decision {
        if target == 0 {
            return Decision::Continue;
        }
        if target > 0 {
            // SAFETY: the call takes no pointers.
            match unsafe { getpgid(target) } {
                -1 => return Decision::Fail(ESRCH),
                its_group if its_group == group => return Decision::Continue,
                _ => {}
            }
        }
        self.last_denial = Some(Denial::OtherProcess);
        Decision::Fail(EPERM)
    }

    fn decide_about_shared_memory(&mut self, wanted: Size) -> Decision {
        if self.shared_memory + wanted > self.limits.memory {
            return Decision::Fail(ENOMEM);
        }
        self.shared_memory += wanted;
        Decision::Continue
    }

    fn change_file(&mut self, request: &Request) -> io::Result<()> {
        let path = match request.call() {
            FCHMOD => request.path_of_descriptor(request.int(0)),
            FCHMODAT | UTIMENSAT => request.path(request.int(0), 1)?,
            _ => request.path(AT_FDCWD, 0)?,
        };
        let path = self.own_file(&path)?;
        // The next run gets this folder too, if it is empty, and must learn nothing from it.
        if self.access.writes.iter().any(|writable| is_same_place(writable, &path)) {
            return Ok(());
        }
        match request.call() {
            UTIMENSAT => set_times(&path, request),
            TRUNCATE if Size(request.arguments[1]) > self.limits.disk => Err(refusal()),
            TRUNCATE => File::options().write(true).open(path)?.set_len(request.arguments[1]),
            FCHMODAT => set_mode(&path, request.int(2) as u32),
            _ => set_mode(&path, request.int(1) as u32),
        }
    }

    /// The real path of a file in one of the folders that the program may write in.
    fn own_file(&mut self, path: &Path) -> io::Result<PathBuf> {
        let real_path = path.canonicalize()?;
        for writable in &self.access.writes {
            if writable.is_dir() && real_path.starts_with(writable.canonicalize()?) {
                return Ok(real_path);
            }
        }
        self.last_denial = Some(Denial::Write(real_path));
        Err(refusal())
    }
}

fn is_same_place(path: &Path, real_path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| path == real_path)
}

fn refusal() -> io::Error {
    io::Error::from_raw_os_error(EPERM)
}

/// A folder stays open to its owner, so that the judge can measure it and remove it.
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    const PERMISSION_BITS: u32 = 0o777;
    const OWNER_BITS: u32 = 0o700;
    let kept = if path.is_dir() { OWNER_BITS } else { 0 };
    fs::set_permissions(path, Permissions::from_mode(mode & PERMISSION_BITS | kept))
}

fn set_times(path: &Path, request: &Request) -> io::Result<()> {
    let path = CString::new(path.as_os_str().as_bytes())?;
    let mut times = Times([0; 32]);
    // A null pointer stands for the present.
    let mut times_pointer = ptr::null();
    if request.arguments[2] != 0 {
        request.memory()?.read_exact_at(&mut times.0, request.arguments[2])?;
        times_pointer = ptr::addr_of!(times);
    }
    // SAFETY: the path is a C string, and the times are null or live.
    retry(|| unsafe { utimensat(AT_FDCWD, path.as_ptr(), times_pointer, 0) })?;
    Ok(())
}
