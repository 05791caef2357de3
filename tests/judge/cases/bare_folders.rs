//! Cases in a plain folder or beside a lone file: their layouts, and what else may lie among them.

use super::lone_file_with;
use crate::support::*;

#[test]
fn each_bare_layout_is_read() {
    for (input, answer) in [
        ("in/a.txt", "out/a.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("a.in", "a.sol"),
        ("x.in.1a", "x.out.1a"),
        ("I.1", "O.1"),
        ("01", "01.a"),
        ("in_1.txt", "out_1.txt"),
        ("in1.txt", "ans1.txt"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("cases/{input}"), "1").write(&format!("cases/{answer}"), "2");
        assert_eq!(sandbox.judge("expect 1; say 2", &[]).is("AC").cases().len(), 1);
    }
}

#[test]
fn a_folder_that_fits_two_layouts_is_refused() {
    let sandbox = Sandbox::new();
    for name in ["I.1", "O.1", "01", "01.a"] {
        sandbox.write(&format!("cases/{name}"), "");
    }
    sandbox.judge("", &[]).exits(2).says("two ways");
}

#[test]
fn a_checker_or_an_interactor_that_lies_unused_is_named() {
    for (path, warning) in [
        ("cases/check.cpp", "check.cpp looks like a checker"),
        ("cases/Output_Checker.py", "Output_Checker.py looks like a checker"),
        ("cases/large/checker.cpp", "checker.cpp looks like a checker"),
        ("cases/checker/main.cpp", "main.cpp looks like a checker"),
        ("cases/output_validator.cpp", "output_validator.cpp looks like an output validator"),
        ("cases/interact.cpp", "interact.cpp looks like an interactor"),
        ("spj.cpp", "spj.cpp looks like a checker"),
    ] {
        let sandbox = Sandbox::with_case("1", "2");
        sandbox.write(path, "");
        sandbox.judge("say 2", &[]).is("AC").says(warning);
    }
}

#[test]
fn a_checker_that_is_in_use_is_not_named_and_neither_are_cases() {
    let sandbox = Sandbox::with_case("1", "2");
    sandbox.case("cases/checker/anti_checker", "out", 1, 2);
    sandbox.write("cases/check.rs", EXACT_CHECKER).write("cases/check.exe", "");
    sandbox.judge("say 2", &["--checker", "cases/check.rs"]).is("AC").never_says("looks like");
}

#[test]
fn a_checker_beside_a_lone_file_or_among_other_cases_is_named() {
    let sandbox = lone_file_with(&[("1.in", "1"), ("1.out", "2"), ("checker.rs", EXACT_CHECKER)]);
    sandbox.dojang("test a.rs").is("AC").says("checker.rs looks like a checker");
    sandbox.dojang("test a.rs --checker checker.rs").is("AC").never_says("looks like");

    let sandbox = Sandbox::with_problem();
    sandbox.case("more/1", "out", 1, 2).write("more/checker.rs", EXACT_CHECKER);
    sandbox.dojang("test twice --data more").is("AC").says("checker.rs looks like a checker");
}

#[test]
fn a_folder_of_tests_is_shared_only_if_a_case_is_named_after_the_solution() {
    let sandbox = lone_file_with(&[("random.rs", "")]);
    sandbox.case("tests/random-1", "out", 1, 2);
    assert_eq!(sandbox.dojang("test a.rs").cases(), ["AC tests/random-1"]);

    let sandbox = lone_file_with(&[("b.rs", "")]);
    sandbox.case("tests/a1", "out", 1, 2).case("tests/b1", "out", 1, 3);
    assert_eq!(sandbox.dojang("test a.rs").cases(), ["AC tests/a1"]);
}

#[test]
fn what_macos_and_emacs_leave_behind_is_no_case() {
    let sandbox = lone_file_with(&[("1.in", "1"), ("1.out", "2")]);
    sandbox.write("cases/in/1.txt", "1").write("cases/out/1.txt", "2");
    for name in ["._1.in", "._1.out", ".#1.in", "cases/in/.DS_Store", "cases/in/.#1.txt"] {
        sandbox.write(name, b"\0\xff");
    }
    assert_eq!(sandbox.dojang("test a.rs").is("AC").cases(), ["AC 1"]);
    assert_eq!(sandbox.dojang("test a.rs --data cases").is("AC").cases(), ["AC in/1"]);
}

#[test]
fn other_formats_are_refused_by_name_unless_they_have_a_problem_toml() {
    for (files, format) in [(&["task.yaml.orig"][..], "task-maker"), (&["init.yml"], "DMOJ")] {
        let sandbox = Sandbox::with_case("", "");
        for name in files {
            sandbox.write(&format!("cases/{name}"), "");
        }
        sandbox.judge("", &[]).exits(2).says(format).says("protocol = \"cms\"");
        sandbox.write("cases/problem.toml", "");
        sandbox.judge("", &[]).is("AC");
    }
}

#[test]
fn with_no_case_it_says_how_to_add_one() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", rust(DOUBLER));
    sandbox.dojang("test a.rs").exits(2).says("dojang add");
    sandbox.finish(sandbox.command("add", &[]), "4").exits(0).says("a.rs, which was saved last");
    assert_eq!(sandbox.dojang("test a.rs").says("8").cases(), ["RAN custom_1"]);
}

#[test]
fn a_case_of_a_lone_file_can_be_given_a_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", rust(DOUBLER));
    sandbox.finish(sandbox.command("add a.rs big", &[]), "4").exits(0);
    assert_eq!(sandbox.read("a-cases/big.in"), "4\n");
}
