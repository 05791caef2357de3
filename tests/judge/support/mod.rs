//! What the tests share: a scratch folder to run the judge in, programs to judge, and ways to read
//! what the judge said.
//!
//! ```text
//! let sandbox = Sandbox::with_case("21\n", "42\n");
//! let said = sandbox.judge("expect 21; say 41", &["--time-limit", "1"]);
//! said.is("WA").says("expected \"42\"");
//! ```
//!
//! That test judges an *actor*: a ready-built program that follows a script, so that nothing has to
//! be compiled. This script reads the line `21` and prints `41`. `actor.rs` lists all the steps.
//! A test that needs a real source file writes one with [`rust`], and runs [`Sandbox::dojang`].

mod background;
mod json;
mod programs;
mod said;
mod sandbox;
mod system;

#[cfg(unix)]
pub use background::is_alive;
pub use background::{eventually, Background};
pub use json::{Json, JsonValue};
pub use programs::{has, installed_languages, runs_if, rust, DOUBLER, EXACT_CHECKER, PYTHON};
pub use said::Said;
pub use sandbox::Sandbox;
#[cfg(unix)]
pub use system::wrapped;
pub use system::{is_root, native, on_path, succeed};

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
