//! The limits on a run's time, memory and output ([`Limits`]), and the amounts that a run actually
//! used ([`Usage`]).

use std::fmt;
use std::ops::{Add, AddAssign};
use std::time::Duration;

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;
/// For amounts that need not be a whole number of MiB.
pub const BYTES_PER_MIB: f64 = MIB as f64;

/// An amount of memory or text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub u64);

impl Size {
    pub const UNLIMITED: Size = Size(u64::MAX);

    pub const fn from_mib(mib: u64) -> Size {
        Size(mib * MIB)
    }

    pub fn kib(self) -> u64 {
        self.0 / KIB
    }

    pub fn mib(self) -> f64 {
        self.0 as f64 / MIB as f64
    }

    pub fn saturating_sub(self, other: Size) -> Size {
        Size(self.0.saturating_sub(other.0))
    }
}

impl Add for Size {
    type Output = Size;

    /// A sum with [`Size::UNLIMITED`] is unlimited.
    fn add(self, other: Size) -> Size {
        Size(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Size {
    fn add_assign(&mut self, other: Size) {
        *self = *self + other;
    }
}

impl fmt::Display for Size {
    /// Writes the size as a limit is written, with at most three decimals: `256 MiB`, `0.5 MiB`.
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
    /// How many threads and processes a confined run may have at once.
    pub tasks: usize,
    /// How large the files of a confined run may be in all.
    pub disk: Size,
}

impl Limits {
    /// How many files and folders a confined run may have.
    pub const FILES: usize = 10_000;

    /// A time that stands for no limit. It is 34 years, so it can still be multiplied, and added to
    /// an `Instant`.
    pub const FOREVER: Duration = Duration::from_secs(1 << 30);

    /// Derives the other limits. The wall-clock limit, which stops a run that only waits, is twice
    /// the CPU limit plus one second. The stack may grow to the memory limit. The disk has room for
    /// an output file of the largest size, and for as much again.
    pub fn new(cpu: Duration, memory: Size, output: Size) -> Limits {
        let wall = 2 * cpu + Duration::from_secs(1);
        let disk = Size::from_mib(256).max(output + output);
        Limits { cpu, wall, memory, stack: memory, output, tasks: 256, disk }
    }

    /// The first limit that `usage` exceeds. The wall limit is not checked here. It only stops a
    /// run, because a run that has ended must not be judged by how busy the machine was.
    pub fn exceeded_by(&self, usage: &Usage) -> Option<Limit> {
        if usage.output > self.output {
            Some(Limit::Output)
        } else if usage.memory > self.memory {
            Some(Limit::Memory)
        } else if usage.cpu > self.cpu {
            Some(Limit::Cpu)
        } else {
            None
        }
    }
}

/// One of the [`Limits`] that a run can exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Limit {
    Output,
    Memory,
    Cpu,
    Wall,
    Tasks,
    Disk,
}

/// What one run did use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// User plus system time, of all its threads and processes.
    pub cpu: Duration,
    pub wall: Duration,
    /// The peak resident size.
    pub memory: Size,
    pub output: Size,
}

impl Usage {
    /// Takes the larger of the two values for each figure.
    pub fn peak(self, other: Usage) -> Usage {
        Usage {
            cpu: self.cpu.max(other.cpu),
            wall: self.wall.max(other.wall),
            memory: self.memory.max(other.memory),
            output: self.output.max(other.output),
        }
    }
}
