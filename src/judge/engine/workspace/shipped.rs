//! The problems that come with Dojang, and their solutions.
//!
//! Their files are embedded in the executable, so that a learner needs no copy of the repository.

use std::fs;
use std::path::{Path, PathBuf};

use super::scaffold::Changes;
use crate::support::disk::cache::{self, Digest};
use crate::support::disk::{files, write};
use crate::support::error::Result;

/// The checksums of the solutions that earlier releases wrote into workspaces.
const EARLIER_SOLUTIONS: &[u64] = &[
    0x7db2_8cdd_c14c_cba0, // add
    0x4503_eb68_96dd_702f, // arrangements
    0x7143_e933_4ae6_aa47, // boj11729
    0x34eb_416b_ff0d_7635, // boj9663
    0xe510_cef9_2ec9_9c5c, // boj9663
    0xcda3_7af9_455a_bb81, // bracket_pairs
    0x1bf0_865d_f547_821c, // changing_minima
    0x1048_f238_48fa_3b8b, // changing_sums
    0x0449_178a_9c07_1cea, // cheapest_network
    0xc2dc_3c40_e0af_f8cb, // choose
    0xeed9_0d55_7bc6_fc60, // circle
    0xdc76_49f9_b940_8ce8, // connected
    0x75af_3844_0c24_d7ad, // divisor_counts
    0x4341_d557_1052_1c3c, // edit_distance
    0x7718_2bf7_a72e_4a4d, // fair_split
    0x2b29_fd05_ed69_54f2, // fake_coin
    0x52fc_f9f6_3876_fb9f, // fake_coin_interactive
    0x448d_bbc6_727c_7187, // fewest_coins
    0x35a1_7aa9_3976_afdf, // hanoi_count
    0x59e4_8c7b_a4df_d990, // hanoi_count
    0xc072_935e_0076_40e0, // hanoi_path
    0xfc7a_ddf6_357a_e523, // islands
    0xa7cb_876b_3369_3e06, // knapsack
    0x7f03_81d7_a776_5ef6, // longest_run
    0x851c_a23c_f744_b102, // machines
    0x93d0_57bf_6eea_fc3f, // many_sums
    0xa65f_4386_7be8_bf0f, // max_flow
    0x62d9_8af1_4d2c_3e60, // maze
    0x78e8_1071_33d1_c09c, // meetings
    0x6ea4_d6b2_789b_5022, // nearest_smaller
    0x4003_0e70_0b82_0181, // occurrences
    0x7399_ae3b_9888_d6d3, // one_wall
    0xa3ce_83e4_cc34_1878, // range_sums
    0xb27a_3c7c_8a7a_9619, // rising
    0x19c4_fafd_d771_335f, // rooms
    0x6993_ff51_1a86_907b, // shortest_routes
    0xcc1a_b4f3_86f6_0188, // task_order
    0xd213_3f41_fb5d_d68f, // team_sizes
    0x05ab_d176_6b2f_0e6c, // tilt
    0x03fa_3305_da20_191f, // window_sum
    0x40a9_5634_0e36_ddd2, // word_ranking
];

/// The Rust module that the shipped generators, checkers and validators share.
const SUPPORT_FILE: &str = "testdata/support.rs";
/// An unpacked problem's folder is named by this many digits of the digest of its files.
const FOLDER_NAME_LENGTH: usize = 16;

#[derive(Hash)]
struct ShippedFile {
    /// Its path in a workspace.
    path: &'static str,
    text: &'static str,
}

/// `shipped_files.rs` calls this with the path of every file.
macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(ShippedFile {
            path: $path,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)),
        }),*]
    };
}

const FILES: &[ShippedFile] = include!("shipped_files.rs");

/// Writes every shipped file into a workspace, except those that it already has.
pub fn install(root: &Path, changes: &mut Changes) -> Result<()> {
    for file in FILES {
        changes.create(root.join(file.path), file.text)?;
    }
    Ok(())
}

/// Writes one problem into a workspace in the cache, where the learner does not see its solution.
/// Gives the root of that workspace.
pub fn unpack(problem: &str) -> Result<PathBuf> {
    let folder = format!("testdata/{problem}/");
    let solution = format!("src/bin/{problem}.rs");
    let is_needed =
        |path: &str| path == SUPPORT_FILE || path == solution || path.starts_with(&folder);
    let needed: Vec<&ShippedFile> = FILES.iter().filter(|file| is_needed(file.path)).collect();

    let digest = Digest::of(&needed).to_hex();
    let root = cache::folder("track")?.join(&digest[..FOLDER_NAME_LENGTH]);
    for file in needed {
        write::create(&root.join(file.path), file.text).map_err(cache::advise)?;
    }
    Ok(root)
}

/// The text of the shipped file that has this path in a workspace.
pub fn text_of(path: &str) -> Option<&'static str> {
    FILES.iter().find(|file| file.path == path).map(|file| file.text)
}

#[cfg(test)]
pub fn paths() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|file| file.path)
}

/// Whether a solution is just as this release or an earlier one shipped it, line ends aside.
pub fn is_as_shipped(solution: &Path) -> bool {
    let Some(shipped) = text_of(&format!("src/bin/{}", files::name(solution))) else {
        return false;
    };
    let Ok(text) = fs::read(solution) else { return false };
    let checksum = files::checksum(&text);
    checksum == files::checksum(shipped.as_bytes()) || EARLIER_SOLUTIONS.contains(&checksum)
}
