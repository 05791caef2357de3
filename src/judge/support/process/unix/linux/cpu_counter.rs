//! Counts the CPU time of some threads, and of every thread and process that they start later,
//! whether or not anybody waits for it. See "task clock" and "inherit" in perf_event_open(2).
//!
//! Not every run gets a counter. Opening one can block for 20 ms, and it makes the exchanges of an
//! interactive run a tenth slower. Many systems also forbid it.

use std::ffi::{c_int, c_long, c_ulong};
use std::fs::File;
use std::io::Read;
use std::mem::size_of;
use std::os::fd::FromRawFd;
use std::time::Duration;

use super::Pid;

/// Each thread takes a descriptor, and the launcher, which usually has 1,024, needs some for itself.
const MOST_THREADS: usize = 900;

/// The number of the system call `perf_event_open`, for which the C library has no function.
const PERF_EVENT_OPEN: Option<c_long> = if cfg!(target_arch = "x86_64") {
    Some(298)
} else if cfg!(any(target_arch = "aarch64", target_arch = "riscv64")) {
    Some(241)
} else {
    None
};

extern "C" {
    fn syscall(number: c_long, ...) -> c_long;
}

/// The first version of C's `struct perf_event_attr`, which every kernel accepts.
#[repr(C)]
#[derive(Default)]
struct EventAttributes {
    kind: u32,
    size: u32,
    event: u64,
    sampling_and_format: [u64; 3],
    flags: u64,
    wakeup_and_breakpoint: [u64; 2],
}

pub struct CpuCounter {
    /// One open event for each thread that was there at the start.
    events: Vec<File>,
}

impl CpuCounter {
    /// Returns `None` if the system lets none of the threads be counted.
    pub fn attach(threads: &[Pid]) -> Option<CpuCounter> {
        let threads = threads.iter().take(MOST_THREADS);
        let events: Vec<File> = threads.filter_map(|&thread| open_task_clock(thread)).collect();
        if events.is_empty() {
            return None;
        }
        Some(CpuCounter { events })
    }

    /// The CPU time since [`CpuCounter::attach`], with that of the threads that have ended.
    pub fn read(&self) -> Duration {
        let mut total = Duration::ZERO;
        for mut event in &self.events {
            let mut nanoseconds = [0; size_of::<u64>()];
            if event.read_exact(&mut nanoseconds).is_ok() {
                total += Duration::from_nanos(u64::from_ne_bytes(nanoseconds));
            }
        }
        total
    }
}

fn open_task_clock(thread: Pid) -> Option<File> {
    const SOFTWARE_EVENT: u32 = 1;
    const TASK_CLOCK: u64 = 1;
    const INHERIT: u64 = 1 << 1;
    /// A user other than root must set this flag. The task clock counts system time all the same.
    const EXCLUDE_KERNEL: u64 = 1 << 5;
    const ANY_CORE: c_long = -1;
    const NO_GROUP: c_long = -1;
    const CLOSE_ON_EXEC: c_ulong = 1 << 3;

    let number = PERF_EVENT_OPEN?;
    let attributes = EventAttributes {
        kind: SOFTWARE_EVENT,
        size: size_of::<EventAttributes>() as u32,
        event: TASK_CLOCK,
        flags: INHERIT | EXCLUDE_KERNEL,
        ..EventAttributes::default()
    };
    let pointer: *const EventAttributes = &attributes;
    // SAFETY: the pointer is to a live value, which holds its own size.
    let descriptor =
        unsafe { syscall(number, pointer, thread as c_long, ANY_CORE, NO_GROUP, CLOSE_ON_EXEC) };
    if descriptor < 0 {
        return None;
    }
    // SAFETY: the descriptor is new, and nothing else owns it.
    Some(unsafe { File::from_raw_fd(descriptor as c_int) })
}
