//! Sitting a contest against the clock.
//!
//! [`edit`] and [`mock`] make a contest, and [`start`] starts a person's clock. [`submission`]
//! records what they hand in, and has it judged. [`Table`] joins everybody's records with the
//! ghosts, and [`Summary`] is one person's view of that.
//!
//! [`group`] judges other people's submissions, for the leader of a study group.
//!
//! [`seal`] loads a problem for a contestant. `Problem::sealed` and the plan decide what they see.

mod changes;
pub mod edit;
mod ghosts;
pub mod group;
mod judgement;
pub mod mock;
mod progress;
pub mod seal;
mod standings;
pub mod start;
pub mod submission;
mod summary;
mod table;
mod tries;

pub use changes::ContestFiles;
pub use ghosts::GhostCache;
pub use progress::UsersProgress;
pub use standings::{Cell, Row, Scoring, TeamKind};
pub use summary::{ProblemState, ProblemSummary, Summary};
pub use table::Table;
