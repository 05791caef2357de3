//! Results as terminal text and as JSON. Nothing below this folder prints.

pub mod bench;
mod console;
mod excerpt;
pub mod json;
mod line;
pub mod practice;
pub mod problems;
pub mod stress;
pub mod test;
mod units;
pub mod verify;
mod visible;

pub use console::{ColorChoice, Console, Destination};
