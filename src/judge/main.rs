//! Dojang, a local judge. `docs/architecture.md` is the map.
//!
//! The four layers are listed from the top down, and each uses only those below it.

mod interface;

mod features;

mod engine;

mod support;

fn main() -> std::process::ExitCode {
    interface::run()
}
