//! How long a run has waited for a core. The wall limit allows for that time.

use std::collections::BTreeMap;
use std::time::Duration;

use super::procfs::{self, ProcessStat};
use super::Pid;

#[derive(Default)]
pub struct QueueTime {
    /// For each thread, how long it had waited in all when it was last seen.
    by_thread: BTreeMap<Pid, Duration>,
    total: Duration,
}

impl QueueTime {
    /// Adds the longest time that any one thread has waited since the last update. Threads wait side
    /// by side, so the sum of their waits could be more than the time that has passed.
    pub fn update(&mut self, members: &[ProcessStat]) {
        let earlier = std::mem::take(&mut self.by_thread);
        let mut longest_wait = Duration::ZERO;
        for member in members {
            for thread in procfs::threads_of(member.pid) {
                let Some(queued) = procfs::time_queued(member.pid, thread) else { continue };
                let queued_before = earlier.get(&thread).copied().unwrap_or_default();
                longest_wait = longest_wait.max(queued.saturating_sub(queued_before));
                self.by_thread.insert(thread, queued);
            }
        }
        self.total += longest_wait;
    }

    pub fn total(&self) -> Duration {
        self.total
    }
}
