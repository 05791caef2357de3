//! What the groups of benchmarks share.

mod measure;
mod setup;
mod table;

pub use measure::*;
pub use setup::*;
pub use table::*;
