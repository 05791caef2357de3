//! A system call that waits for the supervisor's decision. See seccomp_unotify(2).

use std::ffi::{c_int, c_long, c_ulong, OsStr};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use super::errno::EPERM;
use crate::support::process::platform::sys::Pid;

/// In place of a descriptor, this stands for the working folder.
pub const AT_FDCWD: c_int = -100;
const LONGEST_PATH: usize = 4096;

extern "C" {
    fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
}

/// C's `struct seccomp_notif`.
#[repr(C)]
#[derive(Default)]
pub struct Request {
    id: u64,
    thread: Pid,
    flags: u32,
    call: c_int,
    architecture: u32,
    instruction_pointer: u64,
    pub arguments: [u64; 6],
}

/// C's `struct seccomp_notif_resp`.
#[repr(C)]
#[derive(Default)]
struct Response {
    id: u64,
    value: i64,
    negated_errno: c_int,
    flags: u32,
}

pub enum Decision {
    /// The kernel makes the call after all. Another thread may change the program's memory first,
    /// so nothing that was read from there may be the reason for this.
    Continue,
    /// The supervisor has made the call for the program.
    Done(io::Result<()>),
    Fail(c_int),
}

impl Request {
    /// Call it when the listener is readable. It is `None` if the caller has been killed since.
    pub fn receive(listener: BorrowedFd) -> Option<Request> {
        const NOTIF_RECV: c_ulong = 0xc050_2100;
        let mut request = Request::default();
        // SAFETY: the command writes one `Request`, which must be zero beforehand.
        let status =
            unsafe { ioctl(listener.as_raw_fd(), NOTIF_RECV, &mut request as *mut Request) };
        (status == 0).then_some(request)
    }

    /// Sending fails only if the caller no longer waits.
    pub fn answer(&self, listener: BorrowedFd, decision: Decision) {
        const NOTIF_SEND: c_ulong = 0xc018_2101;
        const FLAG_CONTINUE: u32 = 1;
        let mut response = Response { id: self.id, ..Response::default() };
        match decision {
            Decision::Continue => response.flags = FLAG_CONTINUE,
            Decision::Done(Ok(())) => {}
            Decision::Done(Err(error)) => {
                response.negated_errno = -error.raw_os_error().unwrap_or(EPERM);
            }
            Decision::Fail(errno) => response.negated_errno = -errno,
        }
        // SAFETY: the command reads one `Response`.
        unsafe { ioctl(listener.as_raw_fd(), NOTIF_SEND, &response as *const Response) };
    }

    pub fn is_still_waiting(&self, listener: BorrowedFd) -> bool {
        const NOTIF_ID_VALID: c_ulong = 0x4008_2102;
        // SAFETY: the command reads one id.
        unsafe { ioctl(listener.as_raw_fd(), NOTIF_ID_VALID, &self.id as *const u64) == 0 }
    }

    pub fn call(&self) -> c_long {
        c_long::from(self.call)
    }

    pub fn int(&self, argument: usize) -> c_int {
        self.arguments[argument] as c_int
    }

    /// The path at which the launcher finds one of the caller's open files, or its working folder.
    pub fn path_of_descriptor(&self, descriptor: c_int) -> PathBuf {
        match descriptor {
            AT_FDCWD => format!("/proc/{}/cwd", self.thread).into(),
            _ => format!("/proc/{}/fd/{descriptor}", self.thread).into(),
        }
    }

    /// The path that an argument points to. A relative one starts at the descriptor `folder`, and
    /// a null pointer means that descriptor itself.
    pub fn path(&self, folder: c_int, argument: usize) -> io::Result<PathBuf> {
        let start = self.path_of_descriptor(folder);
        if self.arguments[argument] == 0 {
            return Ok(start);
        }
        let mut bytes = [0; LONGEST_PATH];
        // The read ends early at the end of the mapped memory.
        self.memory()?.read_at(&mut bytes, self.arguments[argument])?;
        let name = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
        Ok(start.join(OsStr::from_bytes(name)))
    }

    pub fn memory(&self) -> io::Result<File> {
        File::open(format!("/proc/{}/mem", self.thread))
    }
}
