//! The standings as a scoreboard: live on a contest's page, or as one file to share.
//!
//! A cell has the terminal's sign, such as `+2`, so no result rests on its colour.

mod choice;
mod file;
mod live;
mod table;

pub use choice::RowChoice;
pub use file::file;
pub(super) use live::section;
