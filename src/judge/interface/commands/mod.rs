//! One file for each command, with a struct for its arguments. A command finds what the user means,
//! calls a feature, and sends what comes back to the reporter.

pub mod add;
pub mod bench;
pub mod bundle;
pub mod complete;
pub mod import;
pub mod init;
pub mod list;
pub mod listen;
pub mod new;
pub mod practice;
pub mod run;
pub mod show;
pub mod stress;
pub mod submit;
pub mod test;
pub mod verify;
pub mod watch;

// What the commands share.
mod attempt;
mod context;
mod follow_up;
mod load;
mod saves;
mod subject;
mod verdicts;

pub use context::{Call, RunOptions, TypedOption};
pub use subject::{names_a_file, Target};
