//! What the groups of benchmarks share.

mod measure;
mod setup;
mod table;
mod watching;

pub use measure::*;
pub use setup::*;
pub use table::*;
pub use watching::*;
