//! What is particular to macOS.

use std::ffi::{c_int, c_uint, c_ulong};
use std::fs::File;
use std::io;
use std::time::Duration;

use super::sys::{self, Pid};
use crate::model::{Size, Usage};

pub type ControlLength = u32;
pub type Microseconds = i32;
pub type PollCount = c_uint;

pub const MAP_ANONYMOUS: c_int = 0x1000;
pub const NO_CORE_FILE: u64 = 0;
pub const RESIDENT_UNIT: u64 = 1;
pub const SIGBUS: c_int = 10;
pub const SIGCHLD: c_int = 20;
pub const SOL_SOCKET: c_int = 0xffff;
pub const TIOCGWINSZ: c_ulong = 0x4008_7468;

/// `struct rusage_info_v0`. The times are in the units of `mach_timebase_info`.
#[repr(C)]
#[derive(Default)]
struct UsageInfo {
    uuid: [u8; 16],
    user_time: u64,
    system_time: u64,
    wakeups_and_paging: [u64; 4],
    resident_size: u64,
    footprint_and_lifetime: [u64; 3],
}

extern "C" {
    fn proc_pid_rusage(pid: Pid, flavor: c_int, info: *mut UsageInfo) -> c_int;
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> c_int;
}

pub fn start_child(become_program: &dyn Fn()) -> io::Result<Pid> {
    sys::fork().map(|child| {
        child.unwrap_or_else(|| {
            become_program();
            sys::exit_now(127)
        })
    })
}

/// The linker wants whole pages, and takes at most 512 MiB on Apple silicon.
pub fn stack_linker_argument(stack: Size, _for_rustc: bool) -> Option<String> {
    let bytes = stack.min(Size::from_mib(512)).0.next_multiple_of(1 << 20);
    Some(format!("-Wl,-stack_size,{bytes:#x}"))
}

pub fn sample(pid: Pid) -> Usage {
    let (mut info, mut fraction) = (UsageInfo::default(), [1, 1]);
    // SAFETY: both pointers are to live values of the types that C expects.
    unsafe {
        proc_pid_rusage(pid, 0, &mut info);
        mach_timebase_info(&mut fraction);
    }
    let nanoseconds =
        (info.user_time + info.system_time) * u64::from(fraction[0]) / u64::from(fraction[1]);
    Usage {
        cpu: Duration::from_nanos(nanoseconds),
        memory: Size(info.resident_size),
        ..Usage::default()
    }
}

// macOS has no counterpart of the rest. So its pipes keep their size, a process that leaves its
// group is not found, the wall limit makes no allowance for a busy machine or for Ctrl-Z, and no
// thread is held on a core.

pub fn adopt_orphans() {}

pub fn enlarge_pipe(_pipe: &File) {}

pub fn time_queued(_pid: Pid) -> Duration {
    Duration::ZERO
}

pub fn is_suspended(_pid: Pid) -> bool {
    false
}

pub fn children_of(_parent: Pid) -> Vec<Pid> {
    Vec::new()
}

pub fn note_allowed_cores() {}

pub fn current_core() -> usize {
    0
}

pub fn stay_on_core(_core: usize) {}

pub fn use_all_cores() {}
