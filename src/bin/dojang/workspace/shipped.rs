//! The shipped problems, embedded so that a learner needs no checkout.

use std::fs;
use std::path::Path;

use super::scaffold::Changes;
use crate::disk::files;
use crate::error::Result;

/// From easy to hard.
pub const PROBLEMS: &[&str] =
    &["hanoi_count", "fake_coin", "boj11729", "hanoi_path", "fake_coin_interactive", "boj9663"];

/// The checksums of the solutions that earlier releases wrote into workspaces.
const EARLIER_SOLUTIONS: &[u64] = &[
    0x7143_e933_4ae6_aa47, // boj11729
    0xe510_cef9_2ec9_9c5c, // boj9663
    0x2b29_fd05_ed69_54f2, // fake_coin
    0x52fc_f9f6_3876_fb9f, // fake_coin_interactive
    0x35a1_7aa9_3976_afdf, // hanoi_count
    0xc072_935e_0076_40e0, // hanoi_path
];

macro_rules! embed {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)))),*] };
}

/// Paths in a workspace, with their contents.
const FILES: &[(&str, &str)] = include!("shipped_files.rs");

pub fn install(root: &Path, changes: &mut Changes) -> Result<()> {
    FILES.iter().try_for_each(|(path, text)| changes.create(root.join(path), text))
}

/// Whether a solution is just as this release or an earlier one shipped it, line ends aside.
pub fn is_as_shipped(solution: &Path) -> bool {
    let place = format!("src/bin/{}", files::name(solution));
    let Some((_, shipped)) = FILES.iter().find(|(path, _)| *path == place) else { return false };
    fs::read(solution).is_ok_and(|text| {
        let sum = files::checksum(&text);
        sum == files::checksum(shipped.as_bytes()) || EARLIER_SOLUTIONS.contains(&sum)
    })
}
