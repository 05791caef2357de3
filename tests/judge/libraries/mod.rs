//! The user's own libraries: in every build, and in the one file that is submitted.

mod crates;
mod headers;
mod python;
mod refusals;

use crate::support::*;

/// A workspace with these files, whose problem `twice` has no solution unless one is among them.
/// Its library folder is `my lib`.
fn with_files(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.remove("src/bin/twice.rs");
    sandbox.write(
        "dojang.toml",
        "[library]\npaths = ['my lib']\n[languages.cpp]\nlocal_flags = ['-DLOCAL']\n",
    );
    sandbox.write("my lib/.keep", "");
    for (name, text) in files {
        sandbox.write(name, text);
    }
    sandbox
}

/// Returns the file that `submit` prints. It first checks that `bundle` prints the same file, and
/// that the file passes in a folder with no libraries.
#[track_caller]
fn submitted(sandbox: &Sandbox, extension: &str) -> String {
    sandbox.dojang("test twice").is("AC");
    let text = sandbox.dojang("submit twice --print").exits(0).stdout.clone();
    assert_eq!(sandbox.dojang("bundle twice").stdout, text);
    assert_passes_alone(&text, extension);
    text
}

#[track_caller]
fn assert_passes_alone(text: &str, extension: &str) {
    let elsewhere = Sandbox::with_case("21\n", "42\n");
    elsewhere.write(&format!("a.{extension}"), text);
    elsewhere.dojang(&format!("test a.{extension} --data cases")).is("AC");
}
