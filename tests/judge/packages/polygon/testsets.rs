//! Which tests of which testsets are judged, and which add points.

use super::*;

#[test]
fn a_test_that_only_the_count_declares_is_judged() {
    let sandbox = package_with(&[testset("tests", "<test-count>2</test-count>")]);
    sandbox.write("cases/tests/02", "2\n").write("cases/tests/02.a", "4\n");
    assert_eq!(sandbox.judge("say 2", &[]).cases(), ["AC tests/01", "WA tests/02"]);
}

#[test]
fn a_second_testset_is_judged_unless_it_only_repeats_tests() {
    let tests = "<tests><test/><test cmd='make 1'/></tests>";
    let sandbox = package_with(&[testset("pretests", tests), testset("tests", tests)]);
    sandbox.write("cases/pretests/01", "1\n").write("cases/pretests/01.a", "2\n");
    let said = sandbox.judge("say 2", &[]);
    assert_eq!(said.is("AC").says("pretests only repeats").cases(), ["AC tests/01", "AC tests/02"]);

    sandbox.write("cases/pretests/01", "5\n").write("cases/pretests/01.a", "10\n");
    let said = sandbox.judge("say 2", &[]);
    assert_eq!(said.is("WA").cases()[2..], ["WA pretests/01", "AC pretests/02"]);
}

#[test]
fn a_second_testset_adds_its_points_unless_it_holds_pretests() {
    for (name, total) in [("extra", "60 / 100 points"), ("pretests", "60 / 60 points")] {
        let sandbox = package_with(&[
            testset("tests", "<tests><test points='60'/></tests>"),
            testset(name, "<tests><test points='40'/></tests>"),
        ]);
        sandbox.write(&format!("cases/{name}/01"), "5\n");
        sandbox.write(&format!("cases/{name}/01.a"), "10\n");
        sandbox.judge("say 2", &[]).is("WA").says(total);
    }
}

#[test]
fn a_second_testset_with_lower_limits_is_refused() {
    let tests = "<tests><test cmd='make 1'/></tests>";
    let stricter = testset("quick", tests).replace("1500", "500");
    let sandbox = package_with(&[testset("tests", tests), stricter]);
    sandbox.judge("", &[]).exits(2).says("quick has other limits");
}
