//! A workspace as each release wrote it must open, and answer as it did then.
//!
//! `released/version_N/` holds the workspace, and `answers.txt`: each command after a `$`, what
//! that release printed, and its exit status. Neither is ever edited.

use std::path::Path;

use crate::support::*;

/// What a document says, less the figures that are measured.
const FIELDS: &str = "name title url time_limit memory_limit interactive solution statement \
                      editorial verdict expected passed";

pub fn version_1() -> (Sandbox, String) {
    let folder = Path::new(REPOSITORY).join("tests/judge/released/version_1");
    let sandbox = Sandbox::new();
    sandbox.copy_from(&folder.join("workspace"), "");
    // Under its own name, `cargo install --git` would take it for a second package.
    std::fs::rename(sandbox.path("Cargo.toml.txt"), sandbox.path("Cargo.toml")).unwrap();
    (sandbox, std::fs::read_to_string(folder.join("answers.txt")).unwrap())
}

#[test]
fn a_workspace_of_version_1_answers_as_it_did() {
    let (sandbox, answers) = version_1();
    let answers = format!("\n{answers}");
    assert_eq!(answers.matches("\n$ ").count(), 13);
    for answer in answers.split("\n$ ").skip(1) {
        let (command, rest) = answer.split_once('\n').unwrap();
        let (stdout, status) = rest.trim_end().rsplit_once("exit ").unwrap();
        let status = status.parse().unwrap();
        let then = Said { status, stdout: stdout.replace('\\', "/"), stderr: String::new() };
        let mut now = sandbox.dojang(command);
        now.stdout = now.stdout.replace(r"\\", "/").replace('\\', "/");
        now.exits(then.status);
        if command.ends_with("--json") {
            for field in FIELDS.split_whitespace() {
                assert_eq!(now.fields(field), then.fields(field), "{field} in {command}");
            }
        } else {
            let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
            let mut lines = now.stdout.lines().map(words);
            for line in then.stdout.lines().map(words) {
                assert!(lines.any(|now| now == line), "{line:?} in {command}:\n{}", now.stdout);
            }
        }
    }
}
