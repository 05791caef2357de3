//! A checker's options, and the points that it gives.

use super::*;

/// A checker that gives as many points as the solution prints.
const GIVE_POINTS: &str = "eprintln!(\"points {}\", read(2)); std::process::exit(7)";

#[test]
fn negative_points_on_a_test_worth_nothing_are_not_accepted() {
    let sandbox =
        package_with(&[testset("tests", "<tests><test points='0'/><test points='9'/></tests>")]);
    sandbox.write("cases/tests/02", "2\n").write("cases/tests/02.a", "4\n");
    sandbox.write("cases/files/check.rs", checker(GIVE_POINTS));
    assert_eq!(sandbox.judge("say -5", &[]).is("WA").cases()[0], "WA tests/01");
}

#[test]
fn the_checkers_points_are_the_score_when_no_test_has_any() {
    for test in ["<test points='0.0'/>", "<test/>"] {
        let sandbox = package_with(&[testset("tests", &format!("<tests>{test}{test}</tests>"))]);
        sandbox.write("cases/tests/02", "2\n").write("cases/tests/02.a", "4\n");
        sandbox.judge("say 2", &[]).is("WA").never_says("points");

        sandbox.write("cases/files/check.rs", checker(GIVE_POINTS));
        sandbox.judge("say 10", &[]).is("AC").says("20 points");
        sandbox.judge("say -5", &[]).is("WA");
        sandbox.dojang("verify --data cases").exits(0);
    }
}

#[test]
fn a_checker_is_told_the_testset_and_the_group() {
    let sandbox = package_with(&[testset("tests", "<tests><test group='g1'/></tests>")]);
    let body = "assert_eq!(args[4..], [\"--testset\", \"tests\", \"--group\", \"g1\"])";
    sandbox.write("cases/files/check.rs", checker(body));
    sandbox.judge("", &[]).is("AC");
}

/// Testlib before 0.9.38 knows the options only in a validator. In a checker, it takes a fourth
/// argument for a report file and refuses more than five.
#[test]
fn a_checker_gets_the_options_only_if_its_copy_of_testlib_takes_them() {
    if !has("g++") {
        return;
    }
    let sandbox = package_with(&[testset("tests", "<tests><test group='g1'/></tests>")]);
    edit_xml(&sandbox, "check.rs", "check.cpp");
    let source = r#"
        #include "testlib.h"
        int main(int argc, char **) { registerTestlibCmd(argc); return status; }"#;
    sandbox.write("cases/files/check.cpp", source);
    // The judge looks for `--group` in the body of `registerTestlibCmd`.
    let old = "int status; /* --group */ void registerTestlibCmd(int argc) { status = argc != 4; }";
    let new = "int status; void registerTestlibCmd(int argc) { /* --group */ status = argc != 8; }";
    for header in [old, new] {
        sandbox.write("cases/files/testlib.h", header);
        sandbox.judge("", &[]).is("AC");
    }
}
