//! The shipped problems, embedded so that a learner needs no checkout.

use std::fs;
use std::path::{Path, PathBuf};

use super::scaffold::Changes;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::{files, write};
use crate::support::error::Result;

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

/// What the problems' own programs share.
const SUPPORT: &str = "testdata/support.rs";

/// Paths in a workspace, with their contents.
const FILES: &[(&str, &str)] = include!("shipped_files.rs");

pub fn install(root: &Path, changes: &mut Changes) -> Result<()> {
    FILES.iter().try_for_each(|(path, text)| changes.create(root.join(path), text))
}

/// Writes one problem into the cache, out of the learner's view, and gives the root above it.
pub fn unpack(problem: &str) -> Result<PathBuf> {
    let own = [format!("testdata/{problem}/"), format!("src/bin/{problem}.")];
    let is_needed = |path: &str| path == SUPPORT || own.iter().any(|it| path.starts_with(it));
    let needed = Vec::from_iter(FILES.iter().filter(|(path, _)| is_needed(path)));
    let root = cache::folder("track")?.join(&Digest::of(&needed).to_hex()[..16]);
    for (path, text) in needed {
        write::create(&root.join(path), text).map_err(cache::advise)?;
    }
    Ok(root)
}

/// Empty if no such file is shipped.
pub fn text_of(place: &str) -> &'static str {
    FILES.iter().find(|(path, _)| *path == place).map_or("", |(_, text)| text)
}

#[cfg(test)]
pub fn problems() -> impl Iterator<Item = &'static str> {
    FILES.iter().filter_map(|(path, _)| path.strip_prefix("src/bin/")?.strip_suffix(".rs"))
}

/// Whether a solution is just as this release or an earlier one shipped it, line ends aside.
pub fn is_as_shipped(solution: &Path) -> bool {
    let shipped = text_of(&format!("src/bin/{}", files::name(solution)));
    !shipped.is_empty()
        && fs::read(solution).is_ok_and(|text| {
            let sum = files::checksum(&text);
            sum == files::checksum(shipped.as_bytes()) || EARLIER_SOLUTIONS.contains(&sum)
        })
}
