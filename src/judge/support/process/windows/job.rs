//! A job object: a group of processes that are measured and killed together.

use std::ffi::c_void;
use std::io;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::process::Child;
use std::ptr;
use std::time::Duration;

use crate::support::limits::{Size, Usage};

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    time_limits: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    active_processes: u32,
    affinity: usize,
    scheduling: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct Accounting {
    user_time: u64,
    kernel_time: u64,
    period_times: [u64; 2],
    page_faults: u32,
    total_processes: u32,
    active_processes: u32,
    terminated_processes: u32,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    working_set: usize,
    pools: [usize; 4],
    /// What it has committed for itself, touched or not.
    private: usize,
    peak_private: usize,
}

/// What a job object can be asked.
///
/// # Safety
///
/// The type must be a plain structure of integers.
unsafe trait Information: Default {
    const CLASS: i32;
}

// SAFETY: it holds only integers.
unsafe impl Information for Accounting {
    const CLASS: i32 = 1;
}

// SAFETY: it holds only integers.
unsafe impl Information for Members {
    const CLASS: i32 = 3;
}

const EXTENDED_LIMITS: i32 = 9;

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> RawHandle;
    fn SetInformationJobObject(
        job: RawHandle,
        class: i32,
        data: *const JobLimits,
        size: u32,
    ) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        data: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, exit_code: u32) -> i32;
    fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> RawHandle;
    fn GetProcessTimes(
        process: RawHandle,
        created: *mut u64,
        ended: *mut u64,
        kernel: *mut u64,
        user: *mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: *mut MemoryCounters, size: u32)
        -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    /// std does not hand out the main thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// Kills its processes when the last handle closes, so also when the judge is killed.
pub struct JobObject(OwnedHandle);

impl JobObject {
    pub fn new() -> io::Result<JobObject> {
        /// A crash ends the program at once, and opens no dialog.
        const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
        const KILL_ON_JOB_CLOSE: u32 = 0x2000;
        let limits = JobLimits {
            flags: DIE_ON_UNHANDLED_EXCEPTION | KILL_ON_JOB_CLOSE,
            ..JobLimits::default()
        };
        // SAFETY: the new handle is ours alone, and `limits` is as large as the call is told.
        unsafe {
            let job = own(CreateJobObjectW(ptr::null(), ptr::null()))?;
            check(SetInformationJobObject(
                job.as_raw_handle(),
                EXTENDED_LIMITS,
                &limits,
                size_of::<JobLimits>() as u32,
            ))?;
            Ok(JobObject(job))
        }
    }

    /// The process must have been started suspended, so that it has no children yet.
    pub fn adopt_and_resume(&self, process: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        unsafe {
            check(AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle()))?;
            check(i32::from(NtResumeProcess(process.as_raw_handle()) >= 0))
        }
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Until its processes are gone, their working folder cannot be removed.
    pub fn kill_and_wait(&self) {
        self.kill();
        for _ in 0..1000 {
            if self.query::<Accounting>().active_processes == 0 {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Counts every member, since `python` and `java` are often stubs that start the real program.
    pub fn usage(&self, leader: &Child) -> Usage {
        const QUERY_LIMITED_INFORMATION: u32 = 0x1000;
        let accounting = self.query::<Accounting>();
        let (mut usage, _) = process_usage(leader.as_raw_handle());
        let mut together = 0;
        usage.cpu = usage
            .cpu
            .max(Duration::from_nanos(100 * (accounting.user_time + accounting.kernel_time)));
        let members = self.query::<Members>();
        for &id in members.ids.iter().take(members.listed as usize) {
            // SAFETY: the new handle is ours alone.
            if let Ok(member) = unsafe { own(OpenProcess(QUERY_LIMITED_INFORMATION, 0, id as u32)) }
            {
                let (used, own) = process_usage(member.as_raw_handle());
                usage = usage.peak(used);
                together += own.0;
            }
        }
        Usage { memory: usage.memory.max(Size(together)), ..usage }
    }

    fn query<T: Information>(&self) -> T {
        let mut data = T::default();
        let pointer = ptr::addr_of_mut!(data).cast();
        // SAFETY: it writes at most the size that it is told, and any bytes are valid in `T`.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                T::CLASS,
                pointer,
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        };
        data
    }
}

/// Whether the process ended within the time.
pub fn wait_for(process: &Child, time: Duration) -> bool {
    const WAIT_TIMEOUT: u32 = 0x102;
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), time.as_millis() as u32) != WAIT_TIMEOUT }
}

/// Also gives the memory that it holds now and does not share.
fn process_usage(process: RawHandle) -> (Usage, Size) {
    let [mut created, mut ended, mut kernel, mut user] = [0; 4];
    let mut counters = MemoryCounters::default();
    // SAFETY: every pointer is to a live value that is as large as the call expects.
    unsafe {
        GetProcessTimes(process, &mut created, &mut ended, &mut kernel, &mut user);
        K32GetProcessMemoryInfo(process, &mut counters, size_of::<MemoryCounters>() as u32);
    }
    let memory = Size(counters.peak_working_set as u64);
    let usage =
        Usage { cpu: Duration::from_nanos(100 * (kernel + user)), memory, ..Usage::default() };
    (usage, Size(counters.working_set.min(counters.private) as u64))
}

/// # Safety
///
/// The handle must be null, or open and owned by nothing else.
unsafe fn own(handle: RawHandle) -> io::Result<OwnedHandle> {
    check(i32::from(!handle.is_null()))?;
    // SAFETY: the caller's promise.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Turns Windows' "zero means failure" into a result.
pub fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
