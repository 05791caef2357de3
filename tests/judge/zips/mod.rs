//! Zips in the place of folders.

mod cache;
mod importing;
mod judging;

use std::fs;
use std::process::Command;

use crate::support::*;

/// Runs `zip` in `folder`, and removes what it has packed. `line` is the zip and its contents.
fn pack(sandbox: &Sandbox, folder: &str, line: &str) {
    let mut zip = Command::new("zip");
    zip.current_dir(sandbox.path(folder)).arg("-qrym").args(line.split(' '));
    succeed(&mut zip);
}

/// Writes `NAME.zip`, with one case at its top. The answer is the input.
fn pack_case(sandbox: &Sandbox, name: &str, text: &str) {
    let _ = fs::remove_file(sandbox.path(&format!("{name}.zip")));
    sandbox.write("1.in", text).write("1.out", text);
    pack(sandbox, "", &format!("{name}.zip 1.in 1.out"));
}

/// Writes a Kattis package whose answers are its inputs, but for the letter case.
fn write_package(sandbox: &Sandbox, folder: &str, title: &str) {
    sandbox.write(&format!("{folder}/problem.yaml"), format!("name: {title}\n"));
    sandbox.write(&format!("{folder}/.timelimit"), "3\n");
    sandbox.write(&format!("{folder}/data/secret/1.in"), title.to_lowercase());
    sandbox.write(&format!("{folder}/data/secret/1.ans"), title.to_uppercase());
}

/// Judges a solution that prints its input.
fn echo(sandbox: &Sandbox, line: &str) -> Said {
    sandbox.dojang_on_actor(line, "echo")
}

/// The names of the zips that have a folder in the cache.
fn unpacked(sandbox: &Sandbox) -> Vec<String> {
    let folders = sandbox.names("../cache/zips");
    folders.iter().filter_map(|name| Some(name.split_once(".zip-")?.0.to_string())).collect()
}
