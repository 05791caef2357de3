//! The shipped problems, embedded so that a learner needs no checkout.

use std::path::Path;

use super::scaffold::Changes;
use crate::error::Result;

/// From easy to hard.
pub const PROBLEMS: [&str; 6] =
    ["hanoi_count", "fake_coin", "boj11729", "hanoi_path", "fake_coin_interactive", "boj9663"];

macro_rules! embed {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)))),*] };
}

/// Paths in a workspace, with their contents.
const FILES: &[(&str, &str)] = include!("shipped_files.rs");

pub fn install(root: &Path, changes: &mut Changes) -> Result<()> {
    FILES.iter().try_for_each(|(path, text)| changes.create(root.join(path), text))
}
