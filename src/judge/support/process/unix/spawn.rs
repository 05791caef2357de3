//! Turns a job into a process, as cheaply as the system allows.
//!
//! The new child may share the launcher's memory until it calls `exec`, and then it must not
//! allocate or panic. So the launcher prepares all that the child needs beforehand.

use std::ffi::{c_char, c_int, c_void, CStr, CString};
use std::io;
use std::marker::PhantomData;
use std::mem::size_of;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::ptr;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use super::message::ReceivedJob;
use super::os;
use super::os::sandbox::{Entrance, Sandbox};
use super::sys::{self, Pid, Resource};
use crate::support::limits::Size;
use crate::support::process::environment;

/// The exit status of a child that could not become its program, as in a shell.
const CANNOT_EXECUTE: c_int = 127;
/// The value of [`Spawner::failure`] while no child has failed.
const NO_FAILURE: c_int = 0;
/// The `errno` for "too many open files".
pub const EMFILE: c_int = 24;

extern "C" {
    fn mmap(
        address: *mut c_void,
        length: usize,
        access: c_int,
        flags: c_int,
        descriptor: c_int,
        offset: isize,
    ) -> *mut c_void;
    fn setpgid(pid: Pid, group: Pid) -> c_int;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn close(descriptor: c_int) -> c_int;
    fn chdir(path: *const c_char) -> c_int;
    fn execve(
        path: *const c_char,
        command: *const *const c_char,
        environment: *const *const c_char,
    ) -> c_int;
}

pub struct Spawner {
    /// The variables that every program starts with, each as `NAME=value`.
    environment: Vec<CString>,
    /// Where a child leaves `errno` if it cannot become its program. It is in shared memory.
    failure: &'static AtomicI32,
}

impl Spawner {
    pub fn new() -> io::Result<Spawner> {
        let mut environment = Vec::new();
        for (name, value) in environment::variables() {
            let variable = [name.as_bytes(), b"=", value.as_bytes()].concat();
            environment.push(CString::new(variable)?);
        }
        Ok(Spawner { environment, failure: new_shared_number()? })
    }

    /// Starts the job's program, with `streams` as its stdin, stdout and stderr. A confined job
    /// needs the `sandbox`.
    ///
    /// # Safety
    ///
    /// No thread may be running but the caller.
    pub unsafe fn spawn(
        &self,
        job: &ReceivedJob,
        streams: Vec<OwnedFd>,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<Pid> {
        // If the launcher has run out of descriptors, the job arrives with fewer than three streams.
        if streams.len() != 3 {
            return Err(io::Error::from_raw_os_error(EMFILE));
        }
        let Some(confinement) = &job.confinement else {
            // SAFETY: the caller promises that no other thread is running.
            return unsafe { self.start_child(job, &streams, &self.environment, None) };
        };
        let sandbox = sandbox.ok_or(io::ErrorKind::Unsupported)?;
        let entrance = sandbox.entrance(&confinement.access, streams[0].as_fd())?;
        sandbox.start(&|| {
            os::stay_on_core(job.core);
            // SAFETY: the caller's thread waits for this one.
            unsafe { self.start_child(job, &streams, &[], Some(&entrance)) }
        })
    }

    /// # Safety
    ///
    /// No thread may be running but the caller.
    unsafe fn start_child(
        &self,
        job: &ReceivedJob,
        streams: &[OwnedFd],
        common_variables: &[CString],
        entrance: Option<&Entrance>,
    ) -> io::Result<Pid> {
        let command = CStringArray::new(&job.command);
        let variables = environment_for(job, common_variables);
        let environment = CStringArray::new(&variables);

        let become_program = || {
            apply_limits(job);
            let error = match entrance.map_or(Ok(()), Entrance::enter) {
                Ok(()) => execute(job.folder, streams, &command, &environment),
                Err(error) => error,
            };
            self.failure.store(error.raw_os_error().unwrap_or(NO_FAILURE), SeqCst);
            sys::exit_now(CANNOT_EXECUTE)
        };
        // SAFETY: the closure does not allocate, panic or return, and no other thread is running.
        unsafe { os::start_child(&become_program) }
    }

    /// Returns why the last child never became its program, if so. The child must have ended.
    pub fn take_failure(&self) -> Option<io::Error> {
        match self.failure.swap(NO_FAILURE, SeqCst) {
            NO_FAILURE => None,
            errno => Some(io::Error::from_raw_os_error(errno)),
        }
    }
}

/// The job's own variables take the place of common ones with the same name.
fn environment_for<'a>(job: &ReceivedJob<'a>, common: &'a [CString]) -> Vec<&'a CStr> {
    let mut variables: Vec<&CStr> = common.iter().map(CString::as_c_str).collect();
    for &own in &job.environment {
        variables.retain(|variable| name_of(variable) != name_of(own));
        variables.push(own);
    }
    variables
}

/// The `NAME` of `NAME=value`.
fn name_of(variable: &CStr) -> &[u8] {
    variable.to_bytes().split(|&byte| byte == b'=').next().unwrap_or_default()
}

/// Returns a zero in memory that stays shared with every child that is forked later.
fn new_shared_number() -> io::Result<&'static AtomicI32> {
    const READ_AND_WRITE: c_int = 3;
    const MAP_SHARED: c_int = 1;
    const NO_FILE: c_int = -1;
    const MAP_FAILED: isize = -1;
    let flags = MAP_SHARED | os::MAP_ANONYMOUS;
    // SAFETY: the call asks for new memory, at an address of the kernel's choice.
    let page =
        unsafe { mmap(ptr::null_mut(), size_of::<AtomicI32>(), READ_AND_WRITE, flags, NO_FILE, 0) };
    if page as isize == MAP_FAILED {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the page is aligned, zeroed and never unmapped.
    Ok(unsafe { &*page.cast::<AtomicI32>() })
}

/// Runs in the child.
fn apply_limits(job: &ReceivedJob) {
    // The child starts on the launcher's one core, and only a program with a partner stays there.
    if !job.has_partner {
        os::use_all_cores();
    }
    // The monitor stops a runaway long before this limit does, unless the launcher is killed.
    sys::set_limit(Resource::CpuSeconds, 2 * job.limits.cpu.as_secs() + 2);
    sys::set_limit(Resource::Stack, job.limits.stack.0);
    if job.largest_file != Size::UNLIMITED {
        sys::set_limit(Resource::FileSize, job.largest_file.0);
    }
    if job.confinement.is_some() {
        // One byte more than the bound, so that a sample sees it exceeded.
        sys::set_hard_limit(Resource::FileSize, (job.limits.disk + Size(1)).0);
    }
}

/// Runs in the child, and turns it into the program, as the leader of a new process group. It
/// returns only if a step fails.
fn execute(
    folder: &CStr,
    streams: &[OwnedFd],
    command: &CStringArray,
    environment: &CStringArray,
) -> io::Error {
    // SAFETY: the folder is a C string, and both arrays hold C strings and end with a null pointer.
    // The child closes only its own copies of the streams, and never drops them.
    unsafe {
        if setpgid(0, 0) != 0 || chdir(folder.as_ptr()) != 0 {
            return io::Error::last_os_error();
        }
        for (index, stream) in streams.iter().enumerate() {
            let descriptor = stream.as_raw_fd();
            if dup2(descriptor, index as c_int) < 0 || close(descriptor) != 0 {
                return io::Error::last_os_error();
            }
        }
        let executable = command.pointers[0];
        execve(executable, command.pointers.as_ptr(), environment.pointers.as_ptr());
    }
    io::Error::last_os_error()
}

/// Pointers to C strings and then a null pointer, as `execve` takes them.
struct CStringArray<'a> {
    pointers: Vec<*const c_char>,
    strings: PhantomData<&'a CStr>,
}

impl<'a> CStringArray<'a> {
    fn new(strings: &[&'a CStr]) -> CStringArray<'a> {
        let pointers = strings.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect();
        CStringArray { pointers, strings: PhantomData }
    }
}
