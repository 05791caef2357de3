//! The practice track, its lessons and its coach.

mod attempts;
mod coach;
mod lessons;
#[cfg(unix)]
mod stalls;
