//! Dojang, a local judge for competitive programming. `docs/architecture.md` describes the design.
//!
//! The code has four layers. Each layer uses only the layers that are listed below it:
//!
//! - `interface` reads the command line and prints the results.
//! - `features` holds the things that a user does, such as stress testing and submitting.
//! - `engine` loads a problem, builds a solution and judges it.
//! - `support` handles processes, files and text formats, and knows nothing about problems.

mod interface;

mod features;

mod engine;

mod support;

fn main() -> std::process::ExitCode {
    interface::run()
}
