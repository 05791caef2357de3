//! One file for each command. They only wire the parts below together.

pub mod add;
pub mod bench;
mod context;
pub mod init;
mod judging;
pub mod list;
pub mod listen;
pub mod new;
mod options;
pub mod practice;
pub mod run;
pub mod show;
pub mod stress;
pub mod submit;
pub mod test;
pub mod verify;
mod watch;

pub use context::names_a_file;
pub use options::Options;
