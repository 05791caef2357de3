//! DOMjudge's `@EXPECTED_RESULTS@`, which lists the verdicts that a whole run may end with.

use super::*;

/// A package with two secret cases, and one submission that lists these results.
fn expecting(results: &str, source: &str) -> Sandbox {
    let sandbox = package("limits: {time_limit: 5}");
    sandbox.case("cases/data/secret/1", "ans", 10, 20);
    sandbox.case("cases/data/secret/2", "ans", 11, 22);
    let source = format!("// @EXPECTED_RESULTS@: {results}\n{source}");
    sandbox.write("cases/submissions/mixed/a.rs", source);
    sandbox
}

#[test]
fn only_the_first_failure_counts() {
    let is_wrong_then_crashes = rust(&format!("assert!(n != 11); {BELOW_TEN}"));
    for (results, status) in [("CORRECT, WRONG-ANSWER", 0), ("RUN-ERROR", 1)] {
        expecting(results, &is_wrong_then_crashes).dojang("verify --data cases").exits(status);
    }
}

#[test]
fn a_compiler_error_can_be_expected() {
    expecting("COMPILER-ERROR", "not Rust").dojang("verify --data cases").exits(0).says("CE");
    expecting("COMPILER-ERROR", &rust(DOUBLER)).dojang("verify --data cases").exits(1);
    expecting("WRONG-ANSWER", "not Rust").dojang("verify --data cases").exits(1);
}
