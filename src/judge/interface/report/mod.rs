//! What happens, as terminal text or as JSON. Nothing outside this folder prints.
//!
//! A command sends [`Event`]s to a [`Reporter`], and never asks which kind of reporter that is. The
//! reporter reads no file, and it alone decides how much to show.

// One file for each part of the terminal's report.
mod bench;
mod failure;
mod import;
mod practice;
mod problems;
mod stress;
pub mod submit;
mod terminal;
mod test;
mod verify;

mod json;

// The words for values that both reporters show.
mod error;
mod hint;
mod mismatch;
mod rules;
mod units;

// Drawing.
mod console;
mod event;
mod excerpt;
mod follow_up;
mod line;
mod markdown;
mod visible;

pub use console::{ColorChoice, Console, ReportDestination};
pub use error::message as error_message;
pub use event::{Event, Listing, Reporter, StressFailure, SummaryRow};
pub use follow_up::FollowUp;
pub use json::JsonReporter;
pub use terminal::TerminalReporter;
