//! Runs the harness on small made-up workspaces, to show that it fails when it should.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::problem::scratch;
use crate::{check_workspace, Outcome, TIMEOUT};

/// Checks a workspace whose only Rust binary is the real `hanoi_count`.
fn check(name: &str, timeout: Duration, files: &[(&str, &str)]) -> Outcome {
    let root = scratch().join("harness").join(name);
    let _ = fs::remove_dir_all(&root);
    for (path, text) in files.iter().chain(&[("../src/bin/hanoi_count.rs", "")]) {
        let path = root.join("testdata").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    check_workspace(&root, Path::new(env!("CARGO_BIN_EXE_hanoi_count")).parent().unwrap(), timeout)
}

#[test]
fn every_failure_names_its_problem_case_and_line() {
    let files = [
        ("hanoi_count/a.in", "3\n"),
        ("hanoi_count/a.out", "8\n"),
        ("hanoi_count/b.in", "4\n"),
        ("hanoi_count/b.out", "15\n16\n"),
    ];
    assert_eq!(
        check("failures", TIMEOUT, &files).failures,
        [
            r#"hanoi_count: case a: line 1: expected "8", got "7""#,
            r#"hanoi_count: case b: line 2: expected "16", got no more lines"#
        ]
    );
}

#[test]
fn case_files_may_have_a_bom_crlf_and_another_letter_case() {
    let files =
        [("hanoi_count/x/a.IN", "\u{feff}3\r\n"), ("hanoi_count/x/a.Ans", "\u{feff}7\r\n\r\n")];
    let outcome = check("saved", TIMEOUT, &files);
    assert!(outcome.failures.is_empty(), "{:?}", outcome.failures);
    assert_eq!(outcome.passed, 1);
}

#[test]
fn a_case_without_an_answer_is_diffed_against_the_reference() {
    let files = [
        ("hanoi_count/a.in", "3\n"),
        ("hanoi_count/submissions/accepted/nine.rs", r#"fn main() { println!("9") }"#),
    ];
    let failures = check("reference", TIMEOUT, &files).failures;
    assert_eq!(failures, [r#"hanoi_count: case a: line 1: expected "9", got "7""#]);
}

#[test]
fn a_problem_without_cases_and_an_answer_without_an_input_fail() {
    let failures = check("unsound", TIMEOUT, &[("hanoi_count/lost.out", "7\n")]).failures;
    assert!(failures[0].contains("no cases yet; add one with `cargo judge add hanoi_count`"));
    assert!(failures[1].ends_with("lost.out has no .in file"));
}

#[test]
fn a_problem_without_a_rust_binary_is_skipped_by_name() {
    let outcome = check("skipped", TIMEOUT, &[("in_python/a.in", "1\n")]);
    assert_eq!(outcome.notes, ["in_python: skipped, since it has no Rust binary"]);
    assert!(outcome.failures.is_empty());
}

#[test]
fn a_run_past_the_timeout_fails() {
    let files = [("hanoi_count/a.in", "100000000\n"), ("hanoi_count/a.out", "")];
    let failures = check("timeout", Duration::from_millis(1), &files).failures;
    assert!(failures[0].contains("ran past 1ms"), "{failures:?}");
}

#[test]
fn a_float_problem_goes_to_the_judge() {
    let files = [
        ("hanoi_count/problem.toml", "compare = \"float\"\n"),
        ("hanoi_count/far.in", "3\n"),
        ("hanoi_count/far.out", "7.1\n"),
        ("hanoi_count/near.in", "3\n"),
        ("hanoi_count/near.out", "7.0000001\n"),
    ];
    let outcome = check("float", TIMEOUT, &files);
    assert_eq!(outcome.passed, 1);
    assert!(outcome.failures[0].starts_with("hanoi_count: case far: the judge says"));
}
