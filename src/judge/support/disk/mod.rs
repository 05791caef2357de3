//! Files: finding, reading and writing them. Nothing here knows what a problem is.

pub mod batch;
pub mod cache;
mod clean_text;
pub mod compressed;
pub mod config;
mod file_state;
pub mod files;
mod hash;
pub mod journal;
mod natural_order;
mod save_time;
pub mod text;
pub mod write;
pub mod zips;
