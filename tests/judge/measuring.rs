//! The time and the memory that a run is charged.
