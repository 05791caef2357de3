//! Remembers the CPU time of every process that a sample has found, even after the process ends.
//!
//! The system adds a child's time to its parent's only when the parent waits for it. If the parent
//! ignores `SIGCHLD` or sets `SA_NOCLDWAIT`, the child is reaped at once and its time is discarded.

use std::collections::BTreeMap;
use std::time::Duration;

use super::sys::Pid;

#[derive(Default)]
pub struct CpuLedger {
    last_seen: BTreeMap<Pid, Duration>,
    total: Duration,
}

impl CpuLedger {
    /// `own_cpu` must leave out the process's children, so that no time is counted twice.
    pub fn record(&mut self, pid: Pid, own_cpu: Duration) {
        let earlier = self.last_seen.insert(pid, own_cpu).unwrap_or_default();
        self.total += own_cpu.saturating_sub(earlier);
    }

    /// The sum is never too high. It lacks what each process used after it was last seen.
    pub fn total(&self) -> Duration {
        self.total
    }
}
