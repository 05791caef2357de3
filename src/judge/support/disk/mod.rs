//! Files: finding, reading and writing them. Nothing here knows what a problem is.

pub mod batch;
pub mod cache;
pub mod config;
pub mod files;
pub mod text;
pub mod write;
