//! Linux and macOS: the judge's side of the launchers.

mod channel;
mod launcher;
mod message;
mod signals;
mod spawn;
mod sys;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod os;

use std::fs::{DirBuilder, File};
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::AsFd;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

pub use os::{stack_linker_argument, Core};
pub use signals::{describe_crash, end_as_interrupted};
pub use sys::terminal_size;

use super::{Event, Job, SAMPLE_PERIOD};

pub const END_OF_INPUT: &str = "Ctrl-D";
pub const NULL_DEVICE: &str = "/dev/null";
pub const PYTHON: &str = "python3";
pub const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";

/// The process that forks the launchers, and removes the scratch folder after the last has ended.
pub struct Host {
    socket: Mutex<UnixStream>,
    pid: sys::Pid,
}

impl Host {
    /// # Safety
    ///
    /// The process must have one thread.
    pub unsafe fn start(scratch: &Path) -> io::Result<Host> {
        os::note_allowed_cores();
        let (socket, theirs) = UnixStream::pair()?;
        // SAFETY: the caller's promise.
        let Some(pid) = (unsafe { sys::fork() })? else {
            drop(socket);
            // SAFETY: a forked child has one thread.
            unsafe { launcher::host(theirs, scratch) }
        };
        signals::catch_interrupts();
        Ok(Host { socket: Mutex::new(socket), pid })
    }

    pub fn slot(&self) -> io::Result<Slot> {
        let (socket, theirs) = UnixStream::pair()?;
        let mut host = self.socket.lock().unwrap_or_else(PoisonError::into_inner);
        channel::send(&host, &[], &[theirs.as_fd()])?;
        // macOS may flush a socket that only a message in transit holds, so our copy stays open
        // until the host says that it has its own.
        host.read_exact(&mut [0])?;
        Ok(Slot { socket: Arc::new(socket) })
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.socket.get_mut().map(|socket| socket.shutdown(Shutdown::Both));
        let _ = sys::wait(self.pid);
    }
}

/// The line to one launcher.
pub struct Slot {
    socket: Arc<UnixStream>,
}

impl Slot {
    pub fn start(&mut self, job: &Job, stdin: File) -> io::Result<Child<'_>> {
        let (stdout, stderr) = (sys::pipe()?, sys::pipe()?);
        let (output, core) = match job.partner {
            Some(partner) => (partner.pipe, partner.core.0),
            None => (&stdout.1, os::current_core()),
        };
        let streams = [stdin.as_fd(), output.as_fd(), stderr.1.as_fd()];
        channel::send(&self.socket, &message::encode_job(job, core)?, &streams)?;
        Ok(Child { slot: self, stdout, stderr, core, started: Instant::now(), output: 0 })
    }
}

pub struct Child<'a> {
    slot: &'a Slot,
    // The writing ends stay open, so that the judge is not woken just to see an end of file.
    stdout: (File, File),
    stderr: (File, File),
    /// The launcher's.
    core: usize,
    started: Instant,
    /// The bytes of stdout so far.
    output: usize,
}

impl Child<'_> {
    pub(super) fn next_event(&mut self, buffer: &mut [u8]) -> io::Result<Event> {
        // The socket is looked at first: once it has the ending, all output is already in the pipes.
        let watched = [self.slot.socket.as_fd(), self.stderr.0.as_fd(), self.stdout.0.as_fd()];
        let is_short = self.started.elapsed() < SAMPLE_PERIOD;
        if is_short {
            os::stay_on_core(self.core);
        }
        let ready = sys::readable(watched, SAMPLE_PERIOD);
        if is_short {
            os::use_all_cores();
        }
        match ready? {
            [_, true, _] => self.stderr.0.read(buffer).map(Event::Stderr),
            [_, _, true] => self.read_stdout(buffer).map(Event::Stdout),
            [true, ..] => message::read_event(&self.slot.socket),
            _ => Ok(Event::Quiet),
        }
    }

    /// With a large output, a roomy pipe spares both sides most of their sleeping and waking.
    fn read_stdout(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const LARGE: usize = 64 << 10;
        let length = self.stdout.0.read(buffer)?;
        if self.output < LARGE && self.output + length >= LARGE {
            os::enlarge_pipe(&self.stdout.0);
        }
        self.output = self.output.saturating_add(length);
        Ok(length)
    }

    pub fn control(&self) -> Control {
        Control { socket: Arc::clone(&self.slot.socket) }
    }
}

/// Reaches a run from any thread. It is harmless once the run has ended, until its runner starts
/// another.
#[derive(Clone)]
pub struct Control {
    socket: Arc<UnixStream>,
}

impl Control {
    pub fn stop(&self) {
        let _ = channel::send(&self.socket, message::STOP, &[]);
    }

    /// Does something that the program may have to wait for, with its wall clock paused.
    pub fn off_the_clock<T>(&self, wait: impl FnOnce() -> T) -> T {
        let _ = channel::send(&self.socket, message::PAUSE_CLOCK, &[]);
        let result = wait();
        let _ = channel::send(&self.socket, message::RESUME_CLOCK, &[]);
        result
    }
}

/// The reading and the writing end of a roomy pipe, for feeding a program's stdin.
pub fn pipe() -> io::Result<(File, File)> {
    let ends = sys::pipe()?;
    os::enlarge_pipe(&ends.1);
    Ok(ends)
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(path)
}

pub fn executable_at(path: &Path) -> Option<PathBuf> {
    let metadata = path.metadata().ok()?;
    (metadata.is_file() && metadata.permissions().mode() & 0o111 != 0)
        .then(|| path.components().collect())
}

/// Whether the terminal takes escape sequences.
pub fn prepare_terminal() -> bool {
    true
}

/// Lets a command outlive the judge and its terminal, and yield to every other program.
pub fn detach(command: &mut std::process::Command) {
    extern "C" {
        fn setsid() -> sys::Pid;
        fn nice(increment: std::ffi::c_int) -> std::ffi::c_int;
    }
    let leave = || {
        // SAFETY: neither takes a pointer.
        unsafe { (setsid(), nice(10)) };
        Ok(())
    };
    // SAFETY: both calls may be made between a fork and an exec.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, leave) };
}
