//! The most memory that the processes of a run have held at once.
//!
//! Resident sizes are cheap to read, but their sum counts a shared page once for each process.
//! Proportional sizes add up rightly, but the kernel walks every page to find them. So they are read
//! only when the sum of the resident sizes shows that there may be a new peak.

use std::time::Instant;

use super::procfs::{self, ProcessStat, ProcessState};
use crate::support::limits::Size;

/// Reading proportional sizes takes at most one part in this many of the launcher's time.
const COST_DIVISOR: u32 = 3;

#[derive(Default)]
pub struct PeakMemory {
    peak: Size,
    /// The last sum of proportional sizes.
    last_sum: Size,
    /// When the proportional sizes may be read again. It is `None` before the first reading.
    next_reading: Option<Instant>,
}

impl PeakMemory {
    pub fn update(&mut self, members: &[ProcessStat]) {
        let mut resident_sum = Size(0);
        for member in members {
            self.peak = self.peak.max(member.resident);
            resident_sum += member.resident;
        }
        if resident_sum > self.peak && self.may_read_proportional_sizes() {
            self.read_proportional_sizes(members);
        }
    }

    pub fn peak(&self) -> Size {
        self.peak
    }

    fn may_read_proportional_sizes(&self) -> bool {
        match self.next_reading {
            Some(due) => Instant::now() >= due,
            None => true,
        }
    }

    fn read_proportional_sizes(&mut self, members: &[ProcessStat]) {
        let started = Instant::now();
        let mut sum = Size(0);
        for member in members {
            // During a `vfork` the parent is uninterruptible, and its child shows all of its memory.
            if member.state != ProcessState::Uninterruptible {
                sum += procfs::proportional_memory(member);
            }
        }
        self.next_reading = Some(started + COST_DIVISOR * started.elapsed());

        // If two processes share 100 MiB, and the first ends just after it is read, they show 50 and
        // 100. So a sum counts only as far as two readings in a row agree.
        self.peak = self.peak.max(sum.min(self.last_sum));
        self.last_sum = sum;
    }
}
