//! The declarations of the Windows functions and structures that std does not offer.

use std::ffi::c_void;
use std::io;
use std::os::windows::io::RawHandle;

/// Windows' `BOOL`. A function that returns zero has failed.
pub type Bool = i32;
pub const FALSE: Bool = 0;
pub const TRUE: Bool = 1;

/// Turns a function's `BOOL` into a result.
pub fn check(succeeded: Bool) -> io::Result<()> {
    if succeeded == FALSE {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
pub struct JobLimits {
    pub time_limits: [i64; 2],
    pub flags: u32,
    pub working_set_limits: [usize; 2],
    pub most_processes: u32,
    pub affinity: usize,
    pub scheduling: [u32; 2],
    pub io_counters: [u64; 6],
    pub memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Its times include the processes that have ended.
#[repr(C)]
#[derive(Default)]
pub struct JobAccounting {
    pub user_time: u64,
    pub kernel_time: u64,
    period_times: [u64; 2],
    page_faults: u32,
    total_processes: u32,
    pub active_processes: u32,
    terminated_processes: u32,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for 32 processes.
#[repr(C)]
#[derive(Default)]
pub struct JobProcessIds {
    assigned: u32,
    pub listed: u32,
    pub ids: [usize; 32],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
pub struct MemoryCounters {
    size: u32,
    page_faults: u32,
    pub peak_working_set: usize,
    pub working_set: usize,
    pools: [usize; 4],
    /// The memory that the process has committed for itself, whether it has touched it or not.
    pub private: usize,
    peak_private: usize,
}

/// `CONSOLE_SCREEN_BUFFER_INFO`. The four edges are those of the window, and lie inside it.
#[repr(C)]
#[derive(Default)]
pub struct ScreenBufferInfo {
    size: [i16; 2],
    cursor_position: [i16; 2],
    attributes: u16,
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
    largest_window: [i16; 2],
}

#[link(name = "kernel32")]
extern "system" {
    pub fn CreatePipe(
        reader: *mut RawHandle,
        writer: *mut RawHandle,
        security: *const c_void,
        size: u32,
    ) -> Bool;
    pub fn SetHandleInformation(handle: RawHandle, mask: u32, flags: u32) -> Bool;
    pub fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;

    pub fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> Bool, add: Bool) -> Bool;
    pub fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> Bool;
    pub fn SetConsoleMode(console: RawHandle, mode: u32) -> Bool;
    pub fn GetConsoleScreenBufferInfo(console: RawHandle, info: *mut ScreenBufferInfo) -> Bool;

    pub fn CreateJobObjectW(security: *const c_void, name: *const u16) -> RawHandle;
    pub fn SetInformationJobObject(
        job: RawHandle,
        class: i32,
        data: *const JobLimits,
        size: u32,
    ) -> Bool;
    pub fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        data: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> Bool;
    pub fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> Bool;
    pub fn TerminateJobObject(job: RawHandle, exit_code: u32) -> Bool;

    pub fn OpenProcess(access: u32, inherit: Bool, id: u32) -> RawHandle;
    pub fn GetProcessTimes(
        process: RawHandle,
        created: *mut u64,
        ended: *mut u64,
        kernel: *mut u64,
        user: *mut u64,
    ) -> Bool;
    pub fn K32GetProcessMemoryInfo(
        process: RawHandle,
        counters: *mut MemoryCounters,
        size: u32,
    ) -> Bool;
}

#[link(name = "ntdll")]
extern "system" {
    /// Returns a negative status on failure. The documented `ResumeThread` would need the handle of
    /// the main thread, which std does not hand out.
    pub fn NtResumeProcess(process: RawHandle) -> i32;
}
