//! Watches one run from a thread of its own, and stops it at a limit.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::Child;
use std::time::{Duration, Instant};

use super::{win32, Control};
use crate::support::limits::{Limit, Limits, Usage};
use crate::support::process::{Exit, RunEnding, UsageSample, SAMPLE_PERIOD};

pub struct RunMonitor {
    /// The program's own process.
    pub leader: Child,
    pub control: Control,
    pub limits: Limits,
    pub started: Instant,
}

impl RunMonitor {
    /// Waits until the program's own process has ended, and hands over each sample until then.
    pub fn watch(&mut self, on_sample: impl Fn(UsageSample)) -> io::Result<RunEnding> {
        let mut usage = Usage::default();
        let mut paused = Duration::ZERO;
        let mut stopped_by = None;
        loop {
            let has_ended = self.wait_one_period();
            let wall = self.started.elapsed();
            if self.control.is_clock_paused() {
                paused += wall - usage.wall;
            }
            usage = usage.peak(self.control.job_object.usage(&self.leader));
            usage.wall = wall;
            if has_ended {
                let code = self.leader.wait()?.code().unwrap_or(1);
                return Ok(RunEnding { exit: decode_exit_code(code), usage, stopped_by });
            }

            on_sample(UsageSample {
                cpu: usage.cpu,
                memory: usage.memory,
                ..UsageSample::default()
            });
            if stopped_by.is_none() {
                stopped_by = self.exceeded_limit(&usage, paused);
            }
            if stopped_by.is_some() {
                self.control.stop();
            }
        }
    }

    /// Returns whether the leader has ended.
    fn wait_one_period(&self) -> bool {
        const WAIT_TIMEOUT: u32 = 0x102;
        let milliseconds = SAMPLE_PERIOD.as_millis() as u32;
        // SAFETY: the handle is open.
        let result =
            unsafe { win32::WaitForSingleObject(self.leader.as_raw_handle(), milliseconds) };
        result != WAIT_TIMEOUT
    }

    fn exceeded_limit(&self, usage: &Usage, paused: Duration) -> Option<Limit> {
        if let Some(limit) = self.limits.exceeded_by(usage) {
            return Some(limit);
        }
        if usage.wall > self.limits.wall + paused {
            return Some(Limit::Wall);
        }
        None
    }
}

/// An exception's code starts with the hex digit 8 or C. A plain `return -1` starts with F.
fn decode_exit_code(code: i32) -> Exit {
    let first_hex_digit = code as u32 >> 28;
    match first_hex_digit {
        0x8 | 0xc => Exit::Crash(code),
        _ => Exit::Code(code),
    }
}
