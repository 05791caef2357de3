//! `import`, which makes packages problems of the workspace.

use std::fs;

use crate::support::*;

/// Writes a Kattis package whose answers are its inputs times `factor`.
fn write_package(sandbox: &Sandbox, folder: &str, title: &str, factor: i64) {
    sandbox.write(&format!("{folder}/problem.yaml"), format!("name: {title}\n"));
    for input in 0..3 {
        sandbox.case(&format!("{folder}/data/secret/{input}"), "ans", input, factor * input);
    }
}

fn move_folder(sandbox: &Sandbox, from: &str, to: &str) {
    fs::create_dir_all(sandbox.path(to).parent().unwrap()).unwrap();
    fs::rename(sandbox.path(from), sandbox.path(to)).unwrap();
}

fn package_key(sandbox: &Sandbox, problem: &str) -> String {
    let settings = sandbox.read(&format!("testdata/{problem}/problem.toml"));
    settings.lines().find(|line| line.starts_with("package")).unwrap().to_string()
}

#[test]
fn another_problem_in_a_folder_of_the_same_name_is_new() {
    // The other problem differs in its title, in its cases, or in both.
    for (title, factor) in [("Thrice", 3), ("Twice", 3), ("Double", 2)] {
        let sandbox = Sandbox::with_workspace();
        write_package(&sandbox, "c2023/a", "Twice", 2);
        write_package(&sandbox, "c2024/a", title, factor);
        sandbox.dojang("import c2023/a").exits(0);
        move_folder(&sandbox, "c2023", "away");

        sandbox.dojang("import c2024/a").exits(0).says("imported c2024_a").says("is gone");
        assert_eq!(package_key(&sandbox, "a"), "package = \"../../c2023/a\"");
        sandbox.dojang("import away").exits(0).says("moved    a");
        assert_eq!(package_key(&sandbox, "a"), "package = \"../../away/a\"");
    }
}

#[test]
fn a_package_is_followed_although_it_was_renamed_and_mended() {
    let sandbox = Sandbox::with_workspace();
    write_package(&sandbox, "c2023/a", "Twice", 2);
    sandbox.dojang("import c2023").exits(0);
    move_folder(&sandbox, "c2023/a", "archive/twice");
    sandbox.case("archive/twice/data/secret/0", "ans", 7, 14);
    sandbox.write("archive/twice/data/secret/1.in", "1\r\n");
    sandbox.dojang("import archive").exits(0).says("moved    a");
    assert_eq!(sandbox.names("testdata"), [".gitkeep", "a"]);
}

#[test]
fn with_only_a_path_to_go_by_a_package_is_followed_if_its_name_tells_which_it_is() {
    for (old, new, outcome) in [
        ("c2023/a", "archive/c2023/a", "moved    mine"),
        ("downloads/buslines", "archive/buslines", "moved    mine"),
        ("c2023/a", "c2024/a", "imported a"),
        ("c2023/problems/a", "c2024/problems/a", "imported a"),
    ] {
        let sandbox = Sandbox::with_workspace();
        sandbox.write("testdata/mine/problem.toml", format!("package = \"../../{old}\"\n"));
        write_package(&sandbox, new, "Twice", 2);
        sandbox.dojang(&format!("import {new}")).exits(0).says(outcome);
    }
}

#[test]
fn another_problem_at_the_same_path_gets_a_warning() {
    let sandbox = Sandbox::with_workspace();
    sandbox.write("round/a/problem.yaml", "").case("round/a/data/secret/1", "ans", 1, 2);
    sandbox.dojang("import round").exits(0);
    sandbox.dojang("import round").exits(0).never_says("another problem");
    sandbox.case("round/a/data/secret/1", "ans", 5, 6);
    sandbox.dojang("import round").exits(0).says("another problem");
}

#[test]
fn the_choice_to_ignore_unknown_keys_is_kept() {
    let sandbox = Sandbox::with_workspace();
    write_package(&sandbox, "round/a", "Twice\nnovelty: 1", 2);
    sandbox.dojang("import round").exits(2).says("novelty");
    assert_eq!(sandbox.names("testdata"), [".gitkeep"]);

    sandbox.dojang("import round --ignore-unknown").exits(0);
    assert!(sandbox.read("testdata/a/problem.toml").contains("ignore_unknown = true"));
    sandbox.write("src/bin/a.rs", rust(DOUBLER));
    sandbox.dojang("test a --time-limit 2").is("AC");
    move_folder(&sandbox, "round", "archive/round");
    sandbox.dojang("import archive").exits(0).says("moved    a");
}

#[test]
fn a_package_in_testdata_is_not_written_to() {
    let sandbox = Sandbox::with_workspace();
    write_package(&sandbox, "testdata/a", "Twice", 2);
    sandbox.dojang("import testdata/a --ignore-unknown").exits(0).says("is not kept");
    assert_eq!(sandbox.names("testdata/a"), ["data", "problem.yaml"]);
}
