//! The C library calls that std does not offer, each behind a function in Rust's terms.

use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd};
use std::time::Duration;

use super::os;
use crate::support::limits::{Size, Usage};
use crate::support::process::Exit;

pub type Pid = c_int;
/// To [`wait`] and [`try_wait`]: whichever child ends first.
pub const ANY_CHILD: Pid = -1;

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    microseconds: os::Microseconds,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: Timeval,
    system: Timeval,
    peak_resident: c_long,
    rest: [c_long; 13],
}

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    returned: c_short,
}

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: c_ulong,
    hard: c_ulong,
}

#[derive(Clone, Copy)]
pub enum Resource {
    CpuSeconds = 0,
    FileSize = 1,
    Stack = 3,
    CoreFile = 4,
}

mod c {
    use super::*;
    extern "C" {
        pub fn fork() -> Pid;
        pub fn setsid() -> Pid;
        pub fn _exit(status: c_int) -> !;
        pub fn kill(pid: Pid, signal: c_int) -> c_int;
        pub(super) fn wait4(
            pid: Pid,
            status: *mut c_int,
            options: c_int,
            usage: *mut Rusage,
        ) -> Pid;
        pub fn pipe(ends: *mut c_int) -> c_int;
        pub(super) fn poll(fds: *mut PollFd, count: os::PollCount, timeout_ms: c_int) -> c_int;
        pub(super) fn getrlimit(resource: c_int, limit: *mut Rlimit) -> c_int;
        pub(super) fn setrlimit(resource: c_int, limit: *const Rlimit) -> c_int;
        pub fn ioctl(fd: c_int, request: c_ulong, ...) -> c_int;
    }
}

/// Turns C's "negative means errno" into a result, and repeats a call that a signal broke off.
pub fn retry<T: Default + PartialOrd>(mut call: impl FnMut() -> T) -> io::Result<T> {
    loop {
        match call() {
            value if value >= T::default() => return Ok(value),
            _ if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {}
            _ => return Err(io::Error::last_os_error()),
        }
    }
}

/// The child's id in the parent, and `None` in the child.
///
/// # Safety
///
/// The process must have one thread.
pub unsafe fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: with one thread, the copy holds no lock that belongs to a thread it lacks.
    retry(|| unsafe { c::fork() }).map(|pid| (pid != 0).then_some(pid))
}

/// Leaves the terminal and its signals behind.
pub fn start_new_session() {
    // SAFETY: it takes no arguments.
    unsafe { c::setsid() };
}

/// Ends a forked process without flushing the buffers that it shares with its parent.
pub fn exit_now(status: c_int) -> ! {
    // SAFETY: it takes no pointers.
    unsafe { c::_exit(status) }
}

/// Kills a process or, given the negated id of its leader, a group.
pub fn kill(target: Pid) {
    const SIGKILL: c_int = 9;
    // SAFETY: it takes no pointers.
    unsafe { c::kill(target, SIGKILL) };
}

/// Waits for a child to end. An error means that there is no such child.
pub fn wait(pid: Pid) -> io::Result<Option<(Exit, Usage)>> {
    wait_with(pid, 0)
}

/// As [`wait`], but gives `None` at once for a child that is still running.
pub fn try_wait(pid: Pid) -> io::Result<Option<(Exit, Usage)>> {
    const WNOHANG: c_int = 1;
    wait_with(pid, WNOHANG)
}

fn wait_with(pid: Pid, options: c_int) -> io::Result<Option<(Exit, Usage)>> {
    let (mut status, mut used) = (0, Rusage::default());
    // SAFETY: both pointers are to live values of the types that C expects.
    let ended = retry(|| unsafe { c::wait4(pid, &mut status, options, &mut used) })?;
    let time = |time: Timeval| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
    let memory = Size(used.peak_resident as u64 * os::RESIDENT_UNIT);
    let usage = Usage { cpu: time(used.user) + time(used.system), memory, ..Usage::default() };
    let exit = match status & 0x7f {
        0 => Exit::Code((status >> 8) & 0xff),
        signal => Exit::Crash(signal),
    };
    Ok((ended != 0).then_some((exit, usage)))
}

/// The reading and the writing end. No solution can inherit them, as its parent is a launcher.
pub fn pipe() -> io::Result<(File, File)> {
    let mut ends = [0; 2];
    // SAFETY: the array has room for the two descriptors.
    retry(|| unsafe { c::pipe(ends.as_mut_ptr()) })?;
    // SAFETY: the descriptors are new, and nothing else owns them.
    Ok(ends.map(|fd| unsafe { File::from_raw_fd(fd) }).into())
}

/// Waits until a read of any of the descriptors would not block, and tells which.
pub fn readable<const N: usize>(fds: [BorrowedFd; N], timeout: Duration) -> io::Result<[bool; N]> {
    const POLLIN: c_short = 1;
    let mut fds = fds.map(|fd| PollFd { fd: fd.as_raw_fd(), events: POLLIN, returned: 0 });
    // SAFETY: the array holds as many entries as the count says.
    retry(|| unsafe {
        c::poll(fds.as_mut_ptr(), N as os::PollCount, timeout.as_millis() as c_int)
    })?;
    Ok(fds.map(|fd| fd.returned != 0))
}

/// Sets a soft limit, as far as the hard limit allows. It allocates nothing.
pub fn limit(resource: Resource, amount: u64) {
    let mut limit = Rlimit::default();
    // SAFETY: both calls get a pointer to a live `Rlimit`.
    unsafe {
        if c::getrlimit(resource as c_int, &mut limit) == 0 {
            limit.soft = limit.hard.min(c_ulong::try_from(amount).unwrap_or(c_ulong::MAX));
            c::setrlimit(resource as c_int, &limit);
        }
    }
}

/// In columns and rows.
pub fn terminal_size() -> Option<(usize, usize)> {
    [1, 2].into_iter().find_map(|stream| {
        let mut size = [0u16; 4];
        // SAFETY: the request writes four 16-bit numbers, which begin with the rows and the columns.
        unsafe { c::ioctl(stream, os::TIOCGWINSZ, size.as_mut_ptr()) };
        (size[1] > 0).then_some((size[1].into(), size[0].into()))
    })
}
