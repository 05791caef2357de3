//! Shows what happens, as terminal text, as JSON or as a page. No code outside this folder prints.
//!
//! A command sends [`Event`]s to a [`Reporter`], and does not know which kind of reporter it has.
//! The reporter reads no files, and it alone decides how much to show.
//!
//! `terminal`, `json` and `page` each hold a reporter and its layout. The other modules hold the
//! events and the wording, which the three share, and use none of them.

mod json;
pub mod page;
mod terminal;

mod case_message;
mod coach;
mod contest;
mod error;
mod event;
mod excerpt;
pub mod export;
mod follow_up;
pub mod hint;
mod korean_hint;
pub mod learning;
mod mismatch;
mod outcome;
mod practice;
mod probe;
mod program_messages;
mod rules;
pub mod shape;
mod stress;
pub mod submit;
mod units;
mod visible;

pub use contest::{BatchKind, ContestEvent, ContestListing, MarkedBatch, TableStyle};
pub use error::{halt_message, message as error_message};
pub use event::{Event, Listing, Reporter, ShownProblem, SummaryRow};
pub use follow_up::FollowUp;
pub use json::JsonReporter;
pub use probe::ProbeReport;
pub use stress::{Conclusion, StressFailure};
pub use terminal::{ColorChoice, Console, ReportDestination, TerminalReporter};
