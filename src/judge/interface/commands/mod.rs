//! The commands. Each has one file, with a struct that holds its arguments and a `run` method.
//!
//! A command works out which problem and solution the user means, calls a feature, and sends the
//! results to the reporter. It prints nothing itself.

pub mod add;
pub mod bench;
pub mod bundle;
pub mod complete;
pub mod contest;
pub mod export;
pub mod import;
pub mod init;
pub mod list;
pub mod listen;
pub mod new;
pub mod practice;
pub mod probe;
pub mod run;
pub mod shape;
pub mod show;
pub mod stress;
pub mod submit;
pub mod test;
pub mod verify;
pub mod watch;

// What the commands share, some of it with the page.
mod arguments;
pub mod attempt;
mod call;
pub mod context;
mod follow_up;
mod inference;
pub mod load;
mod settings;
pub mod subject;
pub mod verdicts;
pub mod watching;

pub use arguments::{RunOptions, Target};
pub use call::{Call, TypedOption};
pub use inference::names_a_file;
