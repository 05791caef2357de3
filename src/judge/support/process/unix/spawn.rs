//! Turns a request into a process, as cheaply as the system allows.

use std::ffi::{c_char, c_int, c_void, CStr, CString};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::ptr;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use super::message::Request;
use super::os;
use super::sys::{self, Pid, Resource};
use crate::support::limits::Size;
use crate::support::process::environment;

extern "C" {
    fn mmap(
        at: *mut c_void,
        length: usize,
        access: c_int,
        flags: c_int,
        fd: c_int,
        offset: isize,
    ) -> *mut c_void;
    fn setpgid(pid: Pid, group: Pid) -> c_int;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn close(fd: c_int) -> c_int;
    fn chdir(path: *const c_char) -> c_int;
    fn execve(
        path: *const c_char,
        words: *const *const c_char,
        environment: *const *const c_char,
    ) -> c_int;
}

pub struct Spawner {
    environment: Vec<CString>,
    /// Where a child leaves `errno` if it cannot become the program. It is in shared memory.
    failure: &'static AtomicI32,
}

impl Spawner {
    pub fn new() -> io::Result<Spawner> {
        const READ_WRITE: c_int = 3;
        const MAP_SHARED: c_int = 1;
        // SAFETY: it asks for new memory, at an address of the kernel's choice.
        let page =
            unsafe { mmap(ptr::null_mut(), 4, READ_WRITE, MAP_SHARED | os::MAP_ANONYMOUS, -1, 0) };
        if page as isize == -1 {
            return Err(io::Error::last_os_error());
        }
        let variables = environment::variables()
            .map(|(name, value)| [name.as_bytes(), b"=", value.as_bytes()].concat());
        Ok(Spawner {
            environment: variables.flat_map(CString::new).collect(),
            // SAFETY: the page is aligned, zeroed and never unmapped.
            failure: unsafe { &*page.cast::<AtomicI32>() },
        })
    }

    /// # Safety
    ///
    /// The process must have one thread.
    pub unsafe fn spawn(&self, request: &Request, streams: Vec<OwnedFd>) -> io::Result<Pid> {
        let name = |variable: &'_ CStr| {
            variable.to_bytes().split(|&byte| byte == b'=').next().map(<[u8]>::to_vec)
        };
        let inherited = self.environment.iter().map(CString::as_c_str);
        let kept =
            inherited.filter(|old| request.environment.iter().all(|new| name(new) != name(old)));
        let environment = pointers(kept.chain(request.environment.iter().copied()));
        let words = pointers(request.words.iter().copied());
        // Sampling stops a runaway long before this does, unless the launcher is killed.
        let backstop = 2 * request.limits.cpu.as_secs() + 2;

        let become_program = || {
            if !request.has_partner {
                os::use_all_cores();
            }
            sys::limit(Resource::CpuSeconds, backstop);
            sys::limit(Resource::Stack, request.limits.stack.0);
            if request.largest_file != Size::UNLIMITED {
                sys::limit(Resource::FileSize, request.largest_file.0);
            }
            // SAFETY: the strings and both null-terminated arrays of them outlive the calls.
            unsafe {
                let mut ready =
                    streams.len() == 3 && setpgid(0, 0) == 0 && chdir(request.folder.as_ptr()) == 0;
                for (target, stream) in (0..).zip(&streams) {
                    ready = ready
                        && dup2(stream.as_raw_fd(), target) == target
                        && close(stream.as_raw_fd()) == 0;
                }
                if ready {
                    execve(words[0], words.as_ptr(), environment.as_ptr());
                }
            }
            self.failure
                .store(io::Error::last_os_error().raw_os_error().unwrap_or(0).max(1), SeqCst);
            sys::exit_now(127)
        };
        // SAFETY: the closure does not allocate, panic or return, and there is one thread.
        unsafe { os::start_child(&become_program) }
    }

    /// Why the last child, which must have ended, never became its program.
    pub fn failure(&self) -> Option<io::Error> {
        Some(self.failure.swap(0, SeqCst))
            .filter(|&code| code != 0)
            .map(io::Error::from_raw_os_error)
    }
}

fn pointers<'a>(texts: impl Iterator<Item = &'a CStr>) -> Vec<*const c_char> {
    texts.map(CStr::as_ptr).chain([ptr::null()]).collect()
}
