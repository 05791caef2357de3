//! The bottom layer: processes, files, text formats and errors. Nothing here knows what a problem
//! is.
//!
//! The modules are listed from the top down, and each uses only those below it.

pub mod browser;

pub mod disk;

pub mod process;

pub mod formats;

pub mod error;
pub mod limits;
#[cfg(test)]
pub mod seeded;

pub mod columns;
pub mod locale;
pub mod random;
pub mod sync;
pub mod words;
