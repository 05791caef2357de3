//! From a run's output to a verdict and a score.

mod checkers;
#[cfg(unix)]
mod communication;
mod comparing;
mod interactive;
mod subtasks;
mod with_checkers;
