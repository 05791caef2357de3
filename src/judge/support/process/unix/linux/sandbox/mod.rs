//! Confines a program, with no root and no helper. Four things share the work.
//!
//! | part | guards | file |
//! |---|---|---|
//! | Landlock | Which files it reads and writes. Tracing, and since Linux 6.12 signals. | `landlock.rs` |
//! | a seccomp filter | Sockets, shared objects, and leaving the run. | `filter.rs` |
//! | the supervisor | Modes and times, and whatever this kernel's Landlock lacks. | `supervisor.rs` |
//! | the samples | The number of tasks, and the size of its files. | `run.rs` |
//!
//! The launcher makes a Landlock ruleset from the job's [`Access`]. Its [`ConfinedThread`], which
//! already has the filter and no capabilities, starts the child. The child enforces the ruleset just
//! before it becomes the program. If any step fails, the program does not start.

mod bpf;
mod calls;
mod disk_use;
mod errno;
mod file_change;
mod filter;
mod landlock;
mod request;
mod run;
mod supervisor;
mod thread;
mod trace;

use std::collections::hash_map::RandomState;
use std::ffi::{c_long, c_uint};
use std::hash::BuildHasher;
use std::io;
use std::os::fd::BorrowedFd;

pub use run::ConfinedRun;

use crate::support::process::platform::sys::{retry, Pid};
use crate::support::process::Access;
use calls::syscall;
use filter::GroupKey;
use landlock::{Landlock, Ruleset, Version};
use thread::ConfinedThread;

/// What a launcher keeps from one confined run to the next.
pub struct Sandbox {
    traces: bool,
    landlock: Landlock,
    thread: ConfinedThread,
    group_key: GroupKey,
}

/// What a new child needs to confine itself.
pub struct Entrance {
    ruleset: Ruleset,
    group_key: GroupKey,
}

/// Why this machine cannot confine a program, if it cannot.
pub fn reason_it_cannot_confine() -> Option<String> {
    if calls::ARCHITECTURE.is_none() {
        return Some("the sandbox knows only x86-64 and ARM64".to_string());
    }
    if let Err(error) = Version::find() {
        return Some(match error.raw_os_error() {
            Some(errno::EOPNOTSUPP) => {
                "Landlock is turned off in the kernel's `lsm=` option".into()
            }
            Some(errno::ENOSYS) => "this kernel has no Landlock, which came in Linux 5.13".into(),
            _ => format!("Landlock is refused here, as some containers do: {error}"),
        });
    }
    let error = Sandbox::new(false).err()?;
    Some(match error.raw_os_error() {
        Some(errno::EBUSY) => "a container already supervises the system calls here".to_string(),
        _ => format!("a seccomp filter cannot be installed: {error}"),
    })
}

impl Sandbox {
    pub fn new(traces: bool) -> io::Result<Sandbox> {
        let architecture = calls::ARCHITECTURE.ok_or(io::ErrorKind::Unsupported)?;
        let landlock = Landlock::new(Version::find()?)?;
        let random = RandomState::new().hash_one(std::process::id());
        let group_key = [random as u32, (random >> 32) as u32];
        let filter = filter::build(architecture, landlock.version, group_key, traces);
        Ok(Sandbox { traces, landlock, thread: ConfinedThread::spawn(filter)?, group_key })
    }

    pub fn traces(&self) -> bool {
        self.traces
    }

    pub fn entrance(&self, access: &Access, stdin: BorrowedFd) -> io::Result<Entrance> {
        Ok(Entrance { ruleset: self.landlock.ruleset(access, stdin)?, group_key: self.group_key })
    }

    /// Calls `start_child` where the child inherits the filter.
    pub fn start(&self, start_child: &(dyn Fn() -> io::Result<Pid> + Sync)) -> io::Result<Pid> {
        self.thread.run(start_child)
    }
}

impl Entrance {
    /// Runs in the child, and allocates nothing. The child also comes to lead a new process group.
    pub fn enter(&self) -> io::Result<()> {
        const ITSELF: c_long = 0;
        const FIRST_AFTER_STDERR: c_long = 3;
        const CLOSE_ON_EXEC: c_long = 1 << 2;
        let key = self.group_key.map(c_long::from);
        // SAFETY: the call takes no pointers.
        retry(|| unsafe { syscall(calls::SETPGID, ITSELF, ITSELF, key[0], key[1]) })?;
        // The user's shell may have left any file open, or its terminal.
        let last = c_long::from(c_uint::MAX);
        // SAFETY: the call takes no pointers, and closes nothing before `exec`.
        retry(|| unsafe { syscall(calls::CLOSE_RANGE, FIRST_AFTER_STDERR, last, CLOSE_ON_EXEC) })?;
        thread::unblock_signals();
        self.ruleset.enforce()
    }
}
