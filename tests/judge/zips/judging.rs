//! `--data` with a zip.

use super::*;

#[test]
fn a_package_is_judged_by_its_rules_however_it_is_wrapped() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    for folder in ["flat", "a", "round/a", "round/b", "set/a", "set/b"] {
        write_package(&sandbox, folder, "Echo");
    }
    sandbox.write("__MACOSX/a/problem.yaml", "").write(".DS_Store", "");
    pack(&sandbox, "flat", "../flat.zip .");
    pack(&sandbox, "", "wrapped.zip a __MACOSX .DS_Store");
    pack(&sandbox, "", "round.zip round");
    pack(&sandbox, "set", "a.zip a");
    pack(&sandbox, "set", "b.zip b");
    pack(&sandbox, "set", "../set.zip a.zip b.zip");

    for path in ["flat.zip", "wrapped.zip", "round.zip/round/b", "round.zip/b", "set.zip/b.zip"] {
        let said = echo(&sandbox, &format!("test --data {path}"));
        said.is("AC").says(&format!("{path}  ")).says("Kattis package; 3 s");
    }
    echo(&sandbox, "test --data round.zip").exits(2).says("round.zip/round/").says("name it by");
    echo(&sandbox, "test --data set.zip").exits(2).says("2 zips").says("such as set.zip/a.zip");
    echo(&sandbox, "test --data round.zip/c").exits(2).says("round.zip/c is not there");
    echo(&sandbox, "test --data set").exits(2).never_says("AC");
}

#[test]
fn a_zip_of_cases_is_only_read_and_its_limits_are_assumed() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::with_problem();
    pack_case(&sandbox, "tests", "0\n");
    echo(&sandbox, "test --data tests.zip").is("AC").says("2 s, 256 MiB (assumed");
    assert_eq!(sandbox.dojang("test twice --data tests.zip").is("AC").cases(), ["AC 1"]);
    for line in ["add --data tests.zip", "add twice --data tests.zip"] {
        sandbox.dojang(line).exits(2).says("is never written to").never_says("cache");
    }
    echo(&sandbox, "test --data tests.zip --time-limit 1 --save").exits(2).says("never written");
}

#[test]
fn a_failure_that_stress_finds_is_kept_outside_the_cache() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    pack_case(&sandbox, "tests", "0\n");
    sandbox.write("right.rs", rust(DOUBLER)).write("a.rs", rust("println!(\"{n}\")"));
    let line = "stress --data tests.zip --solution a.rs --reference right.rs --shape n:0..9";
    sandbox.dojang(line).exits(1);
    assert_eq!(sandbox.read("a-cases/problem.toml").trim(), "package = \"../tests.zip\"");
    let said = sandbox.dojang("test --data a-cases --solution a.rs");
    assert_eq!(said.cases(), ["AC 1", "WA stress_1"]);
}

#[test]
fn messages_name_the_zip_and_not_the_cache() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    write_package(&sandbox, "a", "Echo\nnovelty: 1");
    pack(&sandbox, "", "a.zip a");
    for options in ["", "--ignore-unknown"] {
        let said = echo(&sandbox, &format!("test --data a.zip {options}"));
        said.says(" a.zip/a/problem.yaml:2").never_says("cache");
    }
}

#[test]
fn what_cannot_be_unpacked_is_refused_by_name_and_leaves_nothing() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("text.zip", "<html>").write("a.7z", "").write("a.tar.gz", "");
    pack(sandbox.write("1.in", "1\n"), "", "-P secret locked.zip 1.in");
    pack(sandbox.write("1.in", "1\n").write("inner/2.in", ""), "inner", "../out.zip ../1.in");
    pack(sandbox.write("1.in", "Once").write("2.in", "Twice"), "", "-0 changed.zip 1.in 2.in");
    let mut bytes = fs::read(sandbox.path("changed.zip")).unwrap();
    let start = bytes.windows(5).position(|window| window == b"Twice").unwrap();
    bytes[start] = b't';
    sandbox.write("changed.zip", bytes);

    for (name, cause) in [
        ("text.zip", "something other than zip"),
        ("locked.zip", "\"1.in\" is encrypted"),
        ("out.zip", "\"../1.in\" leaves"),
        ("changed.zip", "\"2.in\" has a wrong checksum"),
        ("a.7z", "only a zip is read"),
        ("a.tar.gz", "only a zip is read"),
    ] {
        echo(&sandbox, &format!("test --data {name}")).exits(2).says(name).says(cause);
    }
    assert!(unpacked(&sandbox).is_empty());
}

#[test]
fn zips_are_followed_three_deep_and_no_further() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    pack_case(&sandbox, "1", "a\n");
    pack(&sandbox, "", "2.zip 1.zip");
    pack(&sandbox, "", "3.zip 2.zip");
    echo(&sandbox, "test --data 3.zip").is("AC");
    pack(&sandbox, "", "4.zip 3.zip");
    echo(&sandbox, "test --data 4.zip").exits(2).says("4.zip/3.zip/2.zip/1.zip lies inside 3");
}

#[cfg(unix)]
#[test]
fn links_and_executable_files_are_kept() {
    if !has("zip") {
        return;
    }
    let sandbox = Sandbox::new();
    write_package(&sandbox, "a", "Echo");
    sandbox.write("a/problem.yaml", "validation: custom\n");
    sandbox.write_script("a/output_validators/any/run", "exit 42");
    let link = |target, path| std::os::unix::fs::symlink(target, sandbox.path(path)).unwrap();
    link("1.in", "a/data/secret/2.in");
    link("../secret/1.ans", "a/data/secret/2.ans");
    link("secret", "a/data/sample");
    pack(&sandbox, "", "-b . a.zip a");

    let said = sandbox.dojang_on_actor("test --data a.zip --json", "say anything");
    said.exits(0).says("data/sample/2").says("data/secret/2");
}
