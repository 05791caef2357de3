//! What a launcher does for a confined run, beyond what it does for any run.

use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

use super::disk_use::DiskUse;
use super::supervisor::Supervisor;
use super::Sandbox;
use crate::support::limits::{Limit, Limits, Size};
use crate::support::process::platform::message::ReceivedJob;
use crate::support::process::platform::os::ProcessTree;
use crate::support::process::platform::sys::Pid;
use crate::support::process::{Access, Denial, UsageSample};

/// To measure the files takes longer than any other part of a sample.
const DISK_PERIOD: Duration = Duration::from_millis(40);

pub struct ConfinedRun<'a> {
    access: &'a Access,
    limits: Limits,
    /// Whether the problem limits the size of a file, as the solution's output.
    has_output_file: bool,
    sandbox: &'a Sandbox,
    supervisor: Supervisor<'a>,
    disk_before: DiskUse,
    disk_measured: Instant,
}

impl<'a> ConfinedRun<'a> {
    /// Call it before the program starts. It is `None` if the job is not confined.
    pub fn of(job: &'a ReceivedJob, sandbox: Option<&'a Sandbox>) -> Option<ConfinedRun<'a>> {
        let access = &job.confinement.as_ref()?.access;
        Some(ConfinedRun {
            access,
            limits: job.limits,
            has_output_file: job.largest_file != Size::UNLIMITED,
            sandbox: sandbox?,
            supervisor: Supervisor::new(access, job.limits),
            disk_before: DiskUse::measure(&access.writes, &[]),
            disk_measured: Instant::now(),
        })
    }

    /// It is readable while a system call waits for [`ConfinedRun::answer_call`].
    pub fn waiting_calls(&self) -> BorrowedFd<'a> {
        self.sandbox.thread.listener.as_fd()
    }

    pub fn answer_call(&mut self, leader: Pid) {
        self.supervisor.answer_next(self.waiting_calls(), leader);
    }

    pub fn last_denial(&self) -> Option<&Denial> {
        self.supervisor.last_denial()
    }

    pub fn exceeded_bound(&mut self, sample: &UsageSample, tree: &ProcessTree) -> Option<Limit> {
        if sample.tasks > self.limits.tasks {
            return Some(Limit::Tasks);
        }
        if self.disk_measured.elapsed() < DISK_PERIOD {
            return None;
        }
        let is_over = self.is_over_disk_bound(&tree.processes());
        self.disk_measured = Instant::now();
        is_over.then_some(Limit::Disk)
    }

    /// The limit that the run is reported to have broken, once all its processes have ended. The
    /// files are measured once more, so that the verdict does not depend on when a sample came.
    pub fn final_limit(&self, stopped_by: Option<Limit>) -> Option<Limit> {
        match stopped_by {
            // The only limit on a file's size was then the sandbox's.
            Some(Limit::Output) if !self.has_output_file => Some(Limit::Disk),
            None if self.is_over_disk_bound(&[]) => Some(Limit::Disk),
            other => other,
        }
    }

    fn is_over_disk_bound(&self, processes: &[Pid]) -> bool {
        let now = DiskUse::measure(&self.access.writes, processes);
        now.exceeds(self.limits.disk, &self.disk_before)
    }
}
