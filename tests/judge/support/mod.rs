//! What the tests share: a scratch folder to run the judge in, programs to judge, and ways to read
//! what the judge said.

mod background;
mod json;
mod programs;
mod said;
mod sandbox;

pub use background::{eventually, Background};
pub use json::{Json, JsonValue};
pub use programs::{has, rust, DOUBLER, PYTHON};
pub use said::Said;
pub use sandbox::Sandbox;

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
