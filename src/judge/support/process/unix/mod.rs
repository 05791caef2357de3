//! Linux and macOS, where a program is started and watched by a launcher process.
//!
//! This file and `child.rs` run in the judge. `host.rs`, `launcher.rs`, `monitor.rs` and `spawn.rs`
//! run in the forked processes. `message/` is what the two sides tell each other.

mod channel;
mod child;
mod cpu_ledger;
mod host;
mod launcher;
mod message;
mod monitor;
mod signals;
mod spawn;
mod sys;

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod os;

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::AsFd;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub use child::{Child, Control, Slot};
pub use os::sandbox::reason_it_cannot_confine;
pub use os::{stack_linker_argument, Core};
pub use signals::{describe_crash, end_as_interrupted, without_keyboard_interrupts};
pub use sys::{create_fifo, terminal_size};

use super::{unique_word, Exit, Pipe};
use crate::support::limits::Size;
use crate::support::sync::Mutex;
use sys::{Forked, Resource};

pub const END_OF_INPUT: &str = "Ctrl-D";
pub const HAS_FIFOS: bool = true;
pub const NULL_DEVICE: &str = "/dev/null";
pub const PYTHON: &str = "python3";
pub const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
/// How a program ends when the judge stops it.
pub const STOPPED: Exit = Exit::Crash(signals::SIGKILL);

/// The judge's handle to the host: the process that forks the launchers, and that removes the
/// scratch folder after the last launcher has ended.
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
        let (judge_end, host_end) = UnixStream::pair()?;
        // SAFETY: the caller promises that there is one thread.
        match unsafe { sys::fork() }? {
            Forked::Child => {
                drop(judge_end);
                // SAFETY: a forked child has one thread.
                unsafe { host::serve(host_end, scratch) }
            }
            Forked::Parent { child } => {
                signals::catch_interrupts();
                Ok(Host { socket: Mutex::new(judge_end), pid: child })
            }
        }
    }

    /// Asks the host for a new launcher.
    pub fn new_slot(&self) -> io::Result<Slot> {
        let (judge_end, launcher_end) = UnixStream::pair()?;
        let mut host = self.socket.lock();
        channel::send(&host, &[], &[launcher_end.as_fd()])?;
        // macOS may flush a socket that only a message in transit holds. So the judge keeps the
        // launcher's end open until the host confirms, with one byte, that it has received it.
        host.read_exact(&mut [0])?;
        Ok(Slot::new(judge_end))
    }
}

impl Drop for Host {
    /// Tells the host to end, and waits until it has removed the scratch folder.
    fn drop(&mut self) {
        let socket = self.socket.lock();
        let _ = socket.shutdown(Shutdown::Both);
        let _ = sys::wait(self.pid);
    }
}

/// Makes a pipe with a large buffer, for feeding a program's stdin.
pub fn large_pipe() -> io::Result<Pipe> {
    let pipe = sys::pipe()?;
    os::enlarge_pipe(&pipe.writer);
    Ok(pipe)
}

/// Whether bytes are waiting in a pipe. The caller must keep a writing end open, since the end of
/// the pipe would count too.
pub fn has_unread_bytes(reader: &File) -> bool {
    matches!(sys::readable([reader.as_fd()], Duration::ZERO), Ok([true]))
}

/// Creates a folder that only the user can enter.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(path)
}

/// Removes a folder that a program has filled. That may have folders which their owner cannot open,
/// or which lie too deep for a path, or for a descriptor on each level. So each is first moved to the top.
pub fn remove_folder(top: &Path) -> io::Result<()> {
    let mut unread = vec![top.to_path_buf()];
    while let Some(folder) = unread.pop() {
        for entry in fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()? {
            if !entry.file_type()?.is_dir() {
                fs::remove_file(entry.path())?;
                continue;
            }
            fs::set_permissions(entry.path(), Permissions::from_mode(0o700))?;
            let moved = top.join(unique_word());
            fs::rename(entry.path(), &moved)?;
            unread.push(moved);
        }
        if folder != top {
            fs::remove_dir(folder)?;
        }
    }
    fs::remove_dir(top)
}

/// Returns `path` without its `.` components, if it names a file that may be executed.
pub fn executable_at(path: &Path) -> Option<PathBuf> {
    const ANY_EXECUTE_BIT: u32 = 0o111;
    let metadata = path.metadata().ok()?;
    if !metadata.is_file() || metadata.permissions().mode() & ANY_EXECUTE_BIT == 0 {
        return None;
    }
    Some(path.components().collect())
}

/// Whether an error means that the machine has run out of descriptors, processes or memory. A broken
/// pipe counts too, since the judge gets one when the host could not fork a launcher.
pub fn is_shortage(error: &io::Error) -> bool {
    use io::ErrorKind::{BrokenPipe, OutOfMemory, WouldBlock};
    error.raw_os_error() == Some(spawn::EMFILE)
        || matches!(error.kind(), WouldBlock | OutOfMemory | BrokenPipe)
}

/// Returns whether the terminal takes escape sequences. On Unix they need not be turned on.
pub fn prepare_terminal() -> bool {
    true
}

/// Lets a command outlive the judge and its terminal, and gives it a low priority.
pub fn detach(command: &mut Command) {
    let before_exec = || {
        sys::start_new_session();
        sys::lower_priority();
        Ok(())
    };
    // SAFETY: both calls may be made between a fork and an exec.
    unsafe { command.pre_exec(before_exec) };
}

/// Gives a stack of this size to the command, and to the programs that it starts.
pub fn set_stack(command: &mut Command, stack: Size) {
    let before_exec = move || {
        sys::set_limit(Resource::Stack, stack.0);
        Ok(())
    };
    // SAFETY: the call allocates nothing, so it may be made between a fork and an exec.
    unsafe { command.pre_exec(before_exec) };
}
