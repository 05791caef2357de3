//! What is particular to Linux.

mod cores;

use std::ffi::{c_int, c_long, c_ulong, c_void};
use std::fs::{self, File};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::AsRawFd;
use std::time::Duration;

pub use cores::{current_core, note_allowed_cores, stay_on_core, use_all_cores};

use super::sys::{retry, Pid};
use crate::model::{Size, Usage};

pub type ControlLength = usize;
pub type Microseconds = c_long;
pub type PollCount = c_ulong;

pub const MAP_ANONYMOUS: c_int = 0x20;
/// A limit of one byte, unlike zero, also keeps the dump from a slow crash reporter.
pub const NO_CORE_FILE: u64 = 1;
pub const RESIDENT_UNIT: u64 = 1024;
pub const SIGBUS: c_int = 7;
pub const SIGCHLD: c_int = 17;
pub const SOL_SOCKET: c_int = 1;
pub const TIOCGWINSZ: c_ulong = 0x5413;

extern "C" {
    fn clone(
        entry: extern "C" fn(*mut c_void) -> c_int,
        stack: *mut c_void,
        flags: c_int,
        argument: *mut c_void,
        ...
    ) -> Pid;
    fn prctl(option: c_int, ...) -> c_int;
    fn fcntl(fd: c_int, command: c_int, ...) -> c_int;
    fn getpagesize() -> c_int;
}

/// Runs `become_program` in a child that borrows our memory, while we sleep, until it calls `exec`.
/// That is what `vfork` does, and it saves copying the page tables.
pub fn start_child(mut become_program: &dyn Fn()) -> io::Result<Pid> {
    const CLONE_VM: c_int = 0x100;
    const CLONE_VFORK: c_int = 0x4000;
    extern "C" fn entry(argument: *mut c_void) -> c_int {
        const PR_SET_PDEATHSIG: c_int = 1;
        const SIGKILL: c_ulong = 9;
        // SAFETY: `prctl` takes no pointer here. The argument points to the closure, whose owner
        // sleeps until this child has called `exec` or ended.
        unsafe {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            (*argument.cast::<&dyn Fn()>())();
        }
        0
    }
    let mut stack = [MaybeUninit::<u128>::uninit(); 2048];
    let top = stack.as_mut_ptr_range().end.cast();
    let argument = std::ptr::addr_of_mut!(become_program).cast();
    // SAFETY: the child has this stack to itself, and we do not run while it uses our memory.
    retry(|| unsafe { clone(entry, top, CLONE_VM | CLONE_VFORK | SIGCHLD, argument) })
}

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    // SAFETY: it takes no pointers.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

pub fn enlarge_pipe(pipe: &File) {
    const F_SETPIPE_SZ: c_int = 1031;
    // SAFETY: it takes no pointers. If it fails, the pipe keeps its size.
    unsafe { fcntl(pipe.as_raw_fd(), F_SETPIPE_SZ, 1 << 20) };
}

/// The stack's size is set when the program starts.
pub fn stack_linker_argument(_stack: Size, _for_rustc: bool) -> Option<String> {
    None
}

/// The CPU time so far of a process and its descendants, and the size of the largest of them.
pub fn sample(pid: Pid) -> Usage {
    const TICK: Duration = Duration::from_millis(10);
    // SAFETY: it takes no arguments.
    let page = unsafe { getpagesize() } as u64;
    let mut usage = Usage::default();
    let mut family = vec![pid];
    while let Some(member) = family.pop() {
        let stat = Stat::of(member);
        usage.cpu += TICK * (14..=17).map(|field| stat.number(field) as u32).sum::<u32>();
        usage.memory = usage.memory.max(Size(stat.number(24) * page));
        let children = read(&format!("/proc/{member}/task/{member}/children"));
        family.extend(children.split_whitespace().flat_map(str::parse::<Pid>));
    }
    usage
}

/// How long the process has been ready to run but kept from a processor.
pub fn time_queued(pid: Pid) -> Duration {
    let queued = |thread| {
        read(&format!("/proc/{pid}/task/{thread}/schedstat")).split(' ').nth(1)?.parse().ok()
    };
    Duration::from_nanos(ids_in(&format!("/proc/{pid}/task")).filter_map(queued).max().unwrap_or(0))
}

pub fn is_suspended(pid: Pid) -> bool {
    Stat::of(pid).field(3) == "T"
}

/// Looks at every process, since not every kernel lists a process's children.
pub fn children_of(parent: Pid) -> Vec<Pid> {
    ids_in("/proc").filter(|&pid| Stat::of(pid).number(4) == parent as u64).collect()
}

/// `/proc/PID/stat`, whose fields are numbered as in proc(5). A process that is gone has none.
struct Stat(String);

impl Stat {
    fn of(pid: Pid) -> Stat {
        Stat(read(&format!("/proc/{pid}/stat")))
    }

    fn field(&self, number: usize) -> &str {
        let after_name = self.0.rsplit_once(") ").map_or("", |(_, rest)| rest);
        after_name.split(' ').nth(number - 3).unwrap_or("")
    }

    fn number(&self, number: usize) -> u64 {
        self.field(number).parse().unwrap_or(0)
    }
}

fn ids_in(folder: &str) -> impl Iterator<Item = Pid> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Lossy, since a process's name is cut at 15 bytes, even inside a character.
fn read(path: &str) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
