//! One folder for each thing that a user does. A feature returns values and prints nothing.
//! `interface/` reads the command line, calls a feature, and words its result.
//!
//! The modules are listed from the top down, and each uses only those below it.

pub mod contest;

pub mod bench;
pub mod export;
pub mod import;

pub mod configure;
pub mod practice;
pub mod probe;
pub mod submit;
pub mod verify;
pub mod watch;

pub mod judging;
pub mod stress;

pub mod describe;
pub mod explain;
