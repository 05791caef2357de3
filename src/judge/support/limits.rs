//! What a run may use, and what it did use.

use std::fmt;
use std::time::Duration;

/// An amount of memory or text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub u64);

impl Size {
    pub const UNLIMITED: Size = Size(u64::MAX);

    pub const fn from_mib(mib: u64) -> Size {
        Size(mib << 20)
    }

    pub fn kib(self) -> u64 {
        self.0 >> 10
    }

    pub fn mib(self) -> f64 {
        self.0 as f64 / f64::from(1 << 20)
    }
}

impl fmt::Display for Size {
    /// As a limit is written: `256 MiB`, `0.5 MiB`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} MiB", (self.mib() * 1000.0).round() / 1000.0)
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: Size,
    pub stack: Size,
    pub output: Size,
}

impl Limits {
    /// As good as no limit, and still safe to multiply and to add to an `Instant`.
    pub const FOREVER: Duration = Duration::from_secs(1 << 30);

    /// A run that only waits is stopped at twice the CPU time plus a second, and the stack may
    /// grow to the memory limit.
    pub fn new(cpu: Duration, memory: Size, output: Size) -> Limits {
        Limits { cpu, wall: 2 * cpu + Duration::from_secs(1), memory, stack: memory, output }
    }

    /// The first limit that `usage` is past. Wall time is missing because it only ever stops a
    /// run: one that has ended is not judged by how busy the machine was.
    pub fn exceeded_by(&self, usage: &Usage) -> Option<Limit> {
        let passed = [
            (Limit::Output, usage.output > self.output),
            (Limit::Memory, usage.memory > self.memory),
            (Limit::Cpu, usage.cpu > self.cpu),
        ];
        passed.into_iter().find_map(|(limit, passed)| passed.then_some(limit))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Output,
    Memory,
    Cpu,
    Wall,
}

/// What one run did use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// User plus system time, of all threads.
    pub cpu: Duration,
    pub wall: Duration,
    /// The peak resident size.
    pub memory: Size,
    pub output: Size,
}

impl Usage {
    /// The larger of each figure.
    pub fn peak(self, other: Usage) -> Usage {
        Usage {
            cpu: self.cpu.max(other.cpu),
            wall: self.wall.max(other.wall),
            memory: self.memory.max(other.memory),
            output: self.output.max(other.output),
        }
    }
}
