//! Words and lays out the pages of `dojang web`, as HTML.
//!
//! A page is sent whole once. The parts of it that change are *regions*: elements with an id, which
//! an [`Update`] fills. What a run reports goes into the regions of a [`Panel`], through the
//! [`PageReporter`]. The script only applies updates and sends forms, and words nothing itself.

pub mod address;
mod frame;
mod parts;
mod regions;
mod update;

// The pages.
pub mod contest;
pub mod guidance;
pub mod home;
pub mod lesson;
pub mod problem;
pub mod solution;
pub mod standings;
mod statement;

// What runs report.
mod excerpt;
mod failure;
mod outcome;
mod panel;
mod plot;
mod reporter;
mod search;

pub use frame::{error_page, Frame, ICON, SCRIPT, STYLE};
pub use panel::Panel;
pub use parts::{LanguageChoice, Mark};
pub use reporter::PageReporter;
pub use update::Update;
