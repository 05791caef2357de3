//! `init` and `new`, and the shipped problems that an installed judge carries with it.

use std::path::Path;
use std::process::Command;

use crate::support::*;

#[test]
fn cargo_understands_a_new_workspace_before_and_after_its_first_problems() {
    let sandbox = Sandbox::new();
    sandbox.dojang("init").exits(0);
    assert_eq!(sandbox.names(""), [".gitignore", "Cargo.toml", "src", "testdata"]);
    for names in [&[][..], &["a", "1000", "별-찍기", "fn"]] {
        for name in names {
            sandbox.dojang(&format!("new {name}")).exits(0);
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "--quiet", "--offline"]);
        cargo.current_dir(sandbox.path("")).env("CARGO_TARGET_DIR", sandbox.path("target"));
        let run = cargo.output().unwrap();
        assert_eq!(String::from_utf8_lossy(&run.stderr), "");
        assert!(run.status.success());
    }
}

#[test]
fn a_bad_name_gets_one_that_works_and_nothing_is_overwritten() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("Cargo.toml", "mine").write("src/bin/stray.py", "mine");
    sandbox.dojang("init").exits(0);
    for (name, offer) in [
        ("../out", "out"),
        ("deps", "deps_problem"),
        ("a b", "a_b"),
        ("nul", "nul_problem"),
        ("twice", "twice_2"),
        ("Stray", "Stray_2"),
    ] {
        let said = sandbox.dojang_with("new", &[name]);
        said.exits(2).says(&format!("try \"{offer}\""));
        sandbox.dojang(&format!("new {offer}")).exits(0);
    }
    sandbox.dojang("new twice --existing").exits(2).says("already there");
    sandbox.dojang("new twice --existing --lang py").exits(0).says("twice.py");
    assert_eq!(sandbox.read("Cargo.toml"), "mine");
    assert_eq!(sandbox.read("src/bin/twice.rs"), rust(DOUBLER));
}

#[path = "../../../tools/embed/list.rs"]
mod list;

#[test]
fn every_file_of_every_shipped_problem_is_embedded() {
    let read = |name: &str| std::fs::read_to_string(Path::new(REPOSITORY).join(name)).unwrap();
    let files = list::shipped_files(REPOSITORY.as_ref()).unwrap();
    assert!(read(list::PATH).lines().eq(list::as_rust(&files).lines()), "run `cargo embed`");
    let sandbox = Sandbox::new();
    sandbox.dojang("init --problems").exits(0);
    for name in &files {
        assert_eq!(sandbox.read(name), read(name));
    }
    let problems = files.iter().filter(|name| name.starts_with("src/bin/")).count();
    sandbox.dojang("practice").exits(0).says(&format!("0 of {problems} problems solved"));
}
