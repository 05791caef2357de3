//! What is particular to Linux.

mod cores;
mod family;

use std::ffi::{c_int, c_long, c_ulong, c_void};
use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::AsRawFd;

pub use cores::{current_core, note_allowed_cores, stay_on_core, use_all_cores, Core};
pub use family::{children_of, is_suspended, written_by_children, Family};

use super::sys::{retry, Pid};
use crate::support::limits::Size;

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
///
/// # Safety
///
/// `become_program` must not allocate, panic or return.
pub unsafe fn start_child(mut become_program: &dyn Fn()) -> io::Result<Pid> {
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

fn page_size() -> u64 {
    // SAFETY: it takes no arguments.
    unsafe { getpagesize() as u64 }
}
