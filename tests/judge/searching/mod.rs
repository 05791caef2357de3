//! Looking for an input that fails, with `shape`, `probe` and `stress`.

mod probe;
mod shapes;
mod shrinking;
mod stress;
mod warm_reference;
