//! A Rust solution in a Cargo package: how it is built, and how its crates are bundled.
//!
//! In every test the solution is `twice`, and it is right if it prints 42.

mod bundling;
mod caching;
mod manifests;
mod names;

use std::process::Command;

use super::{submitted, with_files};
use crate::support::*;

const SOLUTION: &str = "src/bin/twice.rs";
/// A library that gives the right answer.
const ANSWER: &str = "pub fn answer() -> i64 { 42 }";

/// A workspace that is also the package `mine`. `tables` follow its `[package]`.
fn package(tables: &str) -> Sandbox {
    with_files(&[("Cargo.toml", &manifest("mine", &format!("{tables}\n[workspace]")))])
}

fn manifest(name: &str, tables: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n{tables}\n")
}

/// Adds a package with a library, in a folder of its name.
fn add_library(sandbox: &Sandbox, name: &str, tables: &str, code: &str) {
    sandbox.write(&format!("{name}/Cargo.toml"), manifest(name, tables));
    sandbox.write(&format!("{name}/src/lib.rs"), code);
}

/// A program that has these items, and prints the value of this expression.
fn printing(items: &str, expression: &str) -> String {
    format!("{items}\nfn main() {{ println!(\"{{}}\", {expression}) }}\n")
}

/// Checks that the local build, the bundle and Cargo's own build are all right. Gives the bundle.
#[track_caller]
fn assert_same_as_cargo(sandbox: &Sandbox) -> String {
    let bundle = submitted(sandbox, "rs");
    assert_cargo_prints_42(sandbox);
    bundle
}

#[track_caller]
fn assert_cargo_prints_42(sandbox: &Sandbox) {
    let run = Command::new("cargo")
        .args(["run", "--offline", "--bin", "twice", "--target-dir", "target"])
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&run.stderr);
    assert_eq!(String::from_utf8_lossy(&run.stdout).trim(), "42", "{errors}");
}
