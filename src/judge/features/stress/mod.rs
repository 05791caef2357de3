//! Stress testing: runs a solution on generated inputs until one fails, and then looks for a
//! smaller input that fails too, which is called shrinking.
//!
//! A *try* generates one input, asks the reference for its answer, and grades the solution on it.
//! The tries are numbered. A try's seed and size depend only on its number, and the results are
//! taken in order of number. So the outcome does not depend on how many workers there are, or on
//! which of them is faster.
//!
//! A right solution must never be blamed on an illegal input. An input is *trusted* if a validator
//! accepts it or, with no validator, if it fits the written shape or is a generator's own output.
//! Only a trusted input gets a verdict and is saved. So a generator's input is edited (see [`edit`])
//! only where there is a validator or a written shape, and is otherwise shrunk by generating more
//! (see [`regenerate`]).

mod case;
mod counterexample;
mod edit;
mod layout;
mod reference;
mod regenerate;
mod save;
mod schedule;
mod search;
mod shrinkable;
mod source;
mod tester;
mod trial;

use std::path::PathBuf;
use std::time::Duration;

pub use case::FailingCase;
pub use counterexample::{Counterexample, Origin};
pub use reference::WrongReference;
pub use save::{explain, save, SavedFailure};
pub use schedule::GeneratorArgs;
pub use search::{SearchStats, SourceKind, StressSearch};
pub use shrinkable::Shrinkable;
pub use source::InputSource;
pub use tester::{StressTester, TryResult};
pub use trial::Trials;

use crate::engine::grade::Halt;
use crate::engine::shape::Shape;
use crate::features::describe::Unguessable;
use crate::support::error::Error;

/// The time for a search that has neither a time nor a number of runs.
pub const SEARCH_TIME: Duration = Duration::from_secs(10);
/// The time for editing a failing input, if the search has no time of its own.
const TIME_TO_EDIT: Duration = Duration::from_secs(60);

pub struct SearchOptions {
    /// The seed of the first try. Each later try takes the next number.
    pub seed: u64,
    /// The search ends after this many tries or this much time, whichever comes first.
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    pub max_size: Option<u32>,
}

pub enum SearchProgress<'a> {
    Searching(&'a SearchStats),
    /// Holds the smallest failing input so far.
    Shrinking(&'a Counterexample),
}

pub struct SearchResult {
    pub stats: SearchStats,
    pub found: Option<Found>,
}

/// A failure, after shrinking.
pub struct Found {
    pub counterexample: Counterexample,
    /// The length in bytes of the first input that failed.
    pub first_length: u64,
    /// Set if the input is not trusted, since only this guess vouches for it.
    pub untrusted_guess: Option<Shape>,
}

/// Why a solution cannot be stress-tested.
pub enum StressRefusal {
    /// The problem has no generator and no shape, and none can be guessed. `folder` is where the
    /// user could put a generator, if there is such a place.
    NoGenerator {
        folder: Option<PathBuf>,
        reason: Unguessable,
    },
    SolutionIsReference,
    /// The reference gets the samples wrong, or the case that is to be shrunk.
    WrongReference(Box<WrongReference>),
    Halted(Halt),
}

impl From<Halt> for StressRefusal {
    fn from(halt: Halt) -> StressRefusal {
        StressRefusal::Halted(halt)
    }
}

impl From<Error> for StressRefusal {
    fn from(error: Error) -> StressRefusal {
        StressRefusal::Halted(Halt::Error(error))
    }
}
