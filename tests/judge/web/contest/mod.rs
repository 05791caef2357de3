//! A contest on the page: sitting it, submitting to it, and what it keeps to itself.

mod hiding;
mod sitting;
mod standings;
mod starting;
mod submitting;

use crate::contest::{let_pass, GHOSTS, RECORD};
use crate::web::support::*;

const PAGE: &str = "/contest/week";
const FILE_OF_A: &str = "contests/week/kim/a.py";
const FILE_OF_B: &str = "contests/week/kim/b.py";

/// The contest `week` has the problems `twice` and `other`, and these further settings.
fn with_week(settings: &str) -> Sandbox {
    let sandbox = with_twice();
    sandbox
        .case("testdata/other/sample_1", "out", 21, 42)
        .write("testdata/other/problem.toml", "time_limit = 100\n")
        .write("contests/week/final.dat", GHOSTS)
        .write(
            "contests/week/contest.toml",
            format!("problems = [\"twice\", \"other\"]\n{settings}\n"),
        );
    sandbox
}

/// Kim has started [`with_week`], in Python.
fn started(settings: &str) -> Sandbox {
    let sandbox = with_week(settings);
    in_terminal(&sandbox, "contest start week --as kim --lang py");
    sandbox
}

/// Runs a command beside the server, whose temporary files [`Sandbox::dojang`] would object to.
#[track_caller]
fn in_terminal(sandbox: &Sandbox, line: &str) {
    let output = sandbox.command(line, &[]).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{line}: {output:?}");
}

fn submissions(sandbox: &Sandbox) -> usize {
    sandbox.read(RECORD).matches("\"event\": \"submit\"").count()
}
