//! An edit to a Rust library should cost the same, however many solutions use the library.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use crate::support::*;

const ROUNDS: usize = 9;
const MANIFEST: &str = "[package]\nname = 'mine'\nversion = '0.1.0'\nedition = '2021'\n[workspace]";
const SOLUTION: &str = "fn main() { println!(\"{}\", mine::answer()) }";

pub fn run() {
    let many = package_with(200);
    let few = package_with(2);
    let edits = Cell::new(0);
    let time_edit_in = |folder: &Path| {
        edits.set(edits.get() + 1);
        time_to_verdict_after_edit(folder, edits.get())
    };
    let times = in_turns(ROUNDS, [&|| time_edit_in(&many), &|| time_edit_in(&few)]);
    show_times("an edit to src/lib.rs, 200 solutions against 2", times, "target: the same");
}

/// A Cargo package with that many solutions. Only the solution `p0` has cases.
fn package_with(solutions: usize) -> PathBuf {
    let folder = empty_folder(&format!("crates_{solutions}"));
    write(folder.join("Cargo.toml"), MANIFEST);
    write(folder.join("testdata/p0/1.in"), "\n");
    write(folder.join("testdata/p0/1.out"), "42\n");
    for number in 0..solutions {
        write(folder.join(format!("src/bin/p{number}.rs")), SOLUTION);
    }
    folder
}

/// The number of the edit makes the library's text new, so that no cached build can be reused.
fn time_to_verdict_after_edit(folder: &Path, edit: usize) -> f64 {
    let library = format!("pub const EDIT: usize = {edit};\npub fn answer() -> i64 {{ 42 }}\n");
    write(folder.join("src/lib.rs"), library);
    wall_time(|| succeed(&mut dojang(folder, "test p0")))
}
