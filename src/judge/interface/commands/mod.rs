//! One file for each command, with a struct for its arguments. They only wire the parts below.

pub mod add;
mod attempt;
pub mod bench;
pub mod bundle;
pub mod complete;
mod context;
pub mod import;
pub mod init;
mod judging;
pub mod list;
pub mod listen;
pub mod new;
pub mod practice;
pub mod run;
mod saves;
pub mod show;
pub mod stress;
mod subject;
pub mod submit;
pub mod test;
pub mod verify;
pub mod watch;

pub use context::{Call, Judging};
pub use subject::{names_a_file, Target};
