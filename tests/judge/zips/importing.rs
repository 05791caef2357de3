//! `import` of zips.

use super::*;

fn package_of(sandbox: &Sandbox, problem: &str) -> String {
    let settings = sandbox.read(&format!("testdata/{problem}/problem.toml"));
    settings.split('"').nth(1).unwrap().trim_start_matches("../../").to_string()
}

#[test]
fn a_problem_points_at_its_zip_and_outlives_the_cache() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    for name in ["a", "b", "c", "d"] {
        write_package(&sandbox, &format!("in/{name}"), name);
    }
    pack(&sandbox, "in/a", "../a-7$linux.zip .");
    pack(&sandbox, "in", "b.zip b");
    pack(&sandbox, "in", "round.zip b.zip c");
    pack(&sandbox, "in", "d.zip d");
    write_package(&sandbox, "in/d", "d");
    sandbox.write("in/broken.zip", "");

    sandbox.dojang("import in").exits(2).says("in/broken.zip");
    assert_eq!(sandbox.names("testdata"), [".gitkeep", "a", "b", "c", "d"]);
    fs::remove_dir_all(sandbox.path("../cache")).unwrap();
    for (name, package) in [
        ("a", "in/a-7$linux.zip"),
        ("b", "in/round.zip/b.zip/b"),
        ("c", "in/round.zip/c"),
        ("d", "in/d"),
    ] {
        assert_eq!(package_of(&sandbox, name), package);
        echo(&sandbox, &format!("test {name}")).is("AC");
    }
    sandbox.dojang("import in/round.zip/b.zip").exits(0).says("kept     b");
}

#[test]
fn a_package_is_followed_into_a_zip_within_it_and_along_with_it() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    write_package(&sandbox, "v1/a", "Echo");
    sandbox.dojang("import v1").exits(0);
    pack(&sandbox, "", "round.zip v1");
    sandbox.dojang("import round.zip").exits(0).says("moved    a");

    sandbox.remove("round.zip");
    write_package(&sandbox, "v2/a", "Echo");
    pack(&sandbox, "", "round.zip v2");
    echo(&sandbox, "test a").exits(2).says("import it again");
    sandbox.dojang("import round.zip").exits(0).says("moved    a");

    fs::rename(sandbox.path("round.zip"), sandbox.path("old.zip")).unwrap();
    sandbox.dojang("import old.zip").exits(0).says("moved    a");
    assert_eq!(package_of(&sandbox, "a"), "old.zip/v2/a");
}

#[test]
fn the_zips_of_one_problem_are_joined_and_those_of_several_are_not() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    sandbox.write("maze/tests/notes.txt", "").write("cses/notes.txt", "");
    for name in ["maze/tests/subtask1", "maze/tests/subtask2", "cses/1068", "cses/1069"] {
        pack_case(&sandbox, name, name);
    }
    sandbox.dojang("import maze cses").exits(0);
    assert_eq!(sandbox.names("testdata"), [".gitkeep", "1068", "1069", "maze"]);
    assert_eq!(echo(&sandbox, "test maze").cases(), ["AC tests/subtask1/1", "AC tests/subtask2/1"]);
    echo(&sandbox, "test --data maze").exits(2).says("subtask1.zip and 1 other zip are not opened");
}

#[test]
fn what_lies_beside_a_zip_of_cases_counts() {
    if !has("zip") {
        return;
    }
    for (neighbour, cause) in
        [("scorer.cpp", "looks like a checker"), ("problem.yaml", "part of the Kattis package")]
    {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("maze/{neighbour}"), "").case("maze/generated/all/1", "out", 1, 1);
        pack(&sandbox, "maze/generated", "testcases.zip all");
        echo(&sandbox, "test --data maze/generated/testcases.zip").exits(2).says(cause);
    }
}

#[test]
fn a_zip_of_inputs_pairs_with_a_zip_of_outputs() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    sandbox.write("a/1.txt", "1");
    pack(&sandbox, "a", "inputs.zip 1.txt");
    sandbox.write("a/1.txt", "2");
    pack(&sandbox, "a", "outputs.zip 1.txt");
    sandbox.dojang("import a").exits(0);
    assert_eq!(echo(&sandbox, "test a").cases(), ["WA inputs/1"]);
}
