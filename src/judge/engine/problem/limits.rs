//! A problem's limits on time, memory and output.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::support::limits::Size;

/// The limits that a problem sets. A slow language and `--debug` may raise them for one run.
#[derive(Clone, Debug)]
pub struct ProblemLimits {
    pub time: TimeLimit,
    pub memory: Size,
    /// If this is `None`, the limit is 64 MiB or twice the size of the answer, whichever is larger.
    pub output: Option<Size>,
    /// What the time limit is multiplied by for a language. The key is the language's extension.
    pub time_factors: BTreeMap<String, f64>,
    /// A lower bound on the time limit of the problem's own programs, such as its checker.
    pub helper_time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeLimit {
    Stated(Duration),
    /// The problem states no limit, so this is the default.
    Assumed(Duration),
    /// The limit is measured on this machine. The slowest run of the submissions that must not time
    /// out is multiplied, and then rounded up to a multiple of the resolution. For example, a run
    /// of 0.3 s with the multiplier 5 and the resolution 1 s gives 2 s.
    Derived {
        multiplier: f64,
        resolution: Duration,
    },
}

impl TimeLimit {
    /// The limit, unless it is derived.
    pub fn known(self) -> Option<Duration> {
        match self {
            TimeLimit::Stated(time) | TimeLimit::Assumed(time) => Some(time),
            TimeLimit::Derived { .. } => None,
        }
    }
}
