//! End-to-end tests of the judge. Each test runs the real `dojang` binary in a scratch folder.
//!
//! Start with `support/mod.rs`, which shows how a test reads. Each folder is about one job, so
//! `cargo test --test judge grading::` runs the tests of that job.

mod support;

mod architecture;
mod bad_input;
mod building;
mod cases;
mod commands;
mod completions;
#[cfg(target_os = "linux")]
mod confinement;
mod contest;
mod explaining;
mod grading;
mod importing;
mod korean;
mod libraries;
mod packages;
mod practice;
mod released;
mod running;
mod searching;
mod sending;
mod submit;
mod verifying;
mod web;
mod workspace;
mod zips;
