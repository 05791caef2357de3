//! What is particular to macOS.

use std::ffi::{c_int, c_uint, c_ulong};
use std::fs::File;
use std::io;
use std::mem::size_of_val;
use std::time::Duration;

use super::sys::{self, Pid};
use crate::support::limits::Size;
use crate::support::process::Sample;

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
    /// What it holds for itself, without the pages that it shares.
    footprint: u64,
    lifetime: [u64; 2],
}

extern "C" {
    fn proc_pid_rusage(pid: Pid, flavor: c_int, info: *mut UsageInfo) -> c_int;
    fn proc_listpids(kind: u32, id: u32, pids: *mut Pid, size: c_int) -> c_int;
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> c_int;
}

/// # Safety
///
/// The process must have one thread.
pub unsafe fn start_child(become_program: &dyn Fn()) -> io::Result<Pid> {
    // SAFETY: the caller's promise.
    unsafe { sys::fork() }.map(|child| {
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

/// The process group of a run.
#[derive(Default)]
pub struct Family {
    leader: Pid,
}

impl Family {
    pub fn begin(&mut self, leader: Pid) {
        self.leader = leader;
    }

    pub fn sample(&mut self) -> Sample {
        const PROC_PGRP_ONLY: u32 = 2;
        let (mut members, mut fraction) = ([0; 256], [1, 1]);
        let size = size_of_val(&members) as c_int;
        // SAFETY: the array is as large as the call is told, and `fraction` is what C expects.
        unsafe {
            proc_listpids(PROC_PGRP_ONLY, self.leader as u32, members.as_mut_ptr(), size);
            mach_timebase_info(&mut fraction);
        }
        let (mut time, mut largest, mut together) = (0, 0, 0);
        let others = members.into_iter().filter(|&pid| pid != 0 && pid != self.leader);
        for pid in others.chain([self.leader]) {
            let mut info = UsageInfo::default();
            // SAFETY: the pointer is to a live value of the type that C expects.
            unsafe { proc_pid_rusage(pid, 0, &mut info) };
            time += info.user_time + info.system_time;
            largest = info.resident_size.max(largest);
            together += info.footprint.min(info.resident_size);
        }
        let cpu = Duration::from_nanos(time * u64::from(fraction[0]) / u64::from(fraction[1]));
        Sample { cpu, memory: Size(largest.max(together)), ..Sample::default() }
    }

    pub fn written(&self) -> Option<Size> {
        None
    }

    pub fn has_closed_stdout(&self) -> bool {
        false
    }
}

// macOS has no counterpart of the rest. So its pipes keep their size, a process that leaves its
// group is not found, the wall limit makes no allowance for a busy machine or for Ctrl-Z, and no
// thread is held on a core.

pub fn adopt_orphans() {}

pub fn enlarge_pipe(_pipe: &File) {}

pub fn written_by_children() -> Option<Size> {
    None
}

pub fn is_suspended(_pid: Pid) -> bool {
    false
}

pub fn children_of(_parent: Pid) -> Vec<Pid> {
    Vec::new()
}

pub struct Core(pub(in crate::support::process) usize);

impl Core {
    pub fn claim() -> Core {
        Core(0)
    }
}

pub fn note_allowed_cores() {}

pub fn current_core() -> usize {
    0
}

pub fn stay_on_core(_core: usize) {}

pub fn use_all_cores() {}
