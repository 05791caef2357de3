//! `init` and `new`, and the shipped problems that an installed judge carries with it.

use std::path::{Path, PathBuf};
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
        let run = cargo
            .args(["check", "--quiet", "--offline"])
            .current_dir(sandbox.path(""))
            .env("CARGO_TARGET_DIR", sandbox.path("target"))
            .output()
            .unwrap();
        assert_eq!((run.status.success(), String::from_utf8_lossy(&run.stderr)), (true, "".into()));
    }
}

#[test]
fn a_bad_name_gets_one_that_works_and_nothing_is_overwritten() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("Cargo.toml", "mine").write("src/bin/stray.py", "mine").dojang("init").exits(0);
    for (name, offer) in [
        ("../out", "out"),
        ("deps", "deps_problem"),
        ("a b", "a_b"),
        ("nul", "nul_problem"),
        ("twice", "twice_2"),
        ("Stray", "Stray_2"),
    ] {
        sandbox
            .finish(sandbox.command("new", &[name]), "")
            .exits(2)
            .says(&format!("try \"{offer}\""));
        sandbox.dojang(&format!("new {offer}")).exits(0);
    }
    sandbox.dojang("new twice --existing").exits(2).says("already there");
    sandbox.dojang("new twice --existing --lang py").exits(0).says("twice.py");
    assert_eq!(
        [sandbox.read("Cargo.toml"), sandbox.read("src/bin/twice.rs")],
        ["mine".to_string(), rust(DOUBLER)]
    );
}

#[test]
fn the_users_own_template_and_language_win() {
    let sandbox = Sandbox::with_problem();
    sandbox
        .write("templates/mine.CPP", "// mine\n")
        .write("dojang.toml", "default_language = 'cpp'")
        .dojang("new a")
        .exits(0);
    assert_eq!(sandbox.read("src/bin/a.cpp"), "// mine\n");
}

/// A problem is shipped if it has an editorial. Cases that a user adds to one are left out.
#[test]
fn every_file_of_every_shipped_problem_is_embedded() {
    let sandbox = Sandbox::new();
    sandbox.dojang("init --problems").exits(0);
    let root = Path::new(REPOSITORY);
    let mut wanted = Vec::new();
    for folder in root.join("testdata").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if std::fs::read_to_string(folder.join("README.md"))
            .is_ok_and(|text| text.contains("\n## Editorial"))
        {
            wanted
                .push(root.join("src/bin").join(folder.file_name().unwrap()).with_extension("rs"));
            collect_files(&folder, &mut wanted);
        }
    }
    assert!(wanted.len() > 100);
    for path in wanted {
        let name = path.strip_prefix(root).unwrap().to_str().unwrap();
        assert!(
            sandbox.path(name).exists(),
            "add {name} to src/bin/dojang/workspace/shipped_files.rs"
        );
        assert_eq!(sandbox.read(name), std::fs::read_to_string(&path).unwrap());
    }
    let overview = sandbox.dojang("practice");
    overview.exits(0).says("0 of 6 problems solved").says("practice hanoi_count");
}

fn collect_files(folder: &Path, files: &mut Vec<PathBuf>) {
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            collect_files(&entry.path(), files);
        } else if ![".", "stress_", "custom_"]
            .iter()
            .any(|start| entry.file_name().to_string_lossy().starts_with(start))
        {
            files.push(entry.path());
        }
    }
}
