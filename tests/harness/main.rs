//! Feeds every `.in` file in `testdata/` to its binary, and diffs the output against the `.out`.
//!
//! Problems and cases are found by reading the folders, so adding one edits no list. The harness
//! shares no code with the judge, so that a fault in one cannot hide a fault in the other. It calls
//! the judge only for what a plain diff cannot decide, such as an interactive problem.

mod diff;
mod problem;
mod self_test;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use problem::Problem;

/// This only ends a hang. It is long, because the binaries under test are not fully optimised.
const TIMEOUT: Duration = Duration::from_secs(60);

#[test]
fn every_case_gives_its_answer() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_hanoi_path")).parent().unwrap();
    let outcome = check_workspace(Path::new(env!("CARGO_MANIFEST_DIR")), binaries, TIMEOUT);
    // The notes go straight to stderr, since a passing test's `eprintln!` is hidden.
    for note in &outcome.notes {
        let _ = writeln!(io::stderr(), "{note}");
    }
    assert!(outcome.failures.is_empty(), "\n{}\n", outcome.failures.join("\n"));
    assert!(outcome.passed > 0, "testdata/ holds no case to run");
}

#[derive(Default)]
struct Outcome {
    passed: usize,
    notes: Vec<String>,
    failures: Vec<String>,
}

fn check_workspace(root: &Path, binaries: &Path, timeout: Duration) -> Outcome {
    let mut outcome = Outcome::default();
    for problem in Problem::all(root) {
        let name = &problem.name;
        if let Some(reason) = problem.reason_to_skip() {
            outcome.notes.push(format!("{name}: skipped, since {reason}"));
            continue;
        }
        let results = problem.check(binaries, timeout);
        let passed = results.iter().filter(|result| result.is_ok()).count();
        outcome.passed += passed;
        outcome.notes.push(format!("{name}: {passed} of {} passed", results.len()));
        for failure in results.into_iter().filter_map(Result::err) {
            outcome.failures.push(format!("{name}: {failure}"));
        }
    }
    outcome
}
