//! A workspace as each release wrote it must open, and answer as it did then.
//!
//! `released/version_N/` holds the workspace, and `answers.txt`: each command after a `$`, what
//! that release printed, and its exit status. A line that starts with `~` is wording that may
//! change. Neither the workspace nor the answers are ever edited.
//!
//! A command may print more than it did: new lines, and new fields in JSON.

use std::fs;
use std::io::Write;
use std::mem::discriminant;
use std::net::TcpStream;
use std::path::{Path, PathBuf};

use crate::support::*;

/// Fields that differ from run to run. Only their type is compared.
const MEASURED_FIELDS: [&str; 7] =
    ["cpu_ms", "wall_ms", "memory_kib", "time_limit_share", "median_ms", "spread_ms", "ratio"];
/// Fields whose wording may change. Only their type is compared.
const WORDED_FIELDS: [&str; 5] = ["message", "error", "hint", "statement", "editorial"];

/// What a release answered to one command.
struct ReleasedAnswer {
    command: String,
    stdout: String,
    status: i32,
}

#[test]
fn a_workspace_of_version_1_answers_as_it_did() {
    assert_answers_as_it_did("version_1", 13);
}

#[test]
fn a_workspace_of_version_2_answers_as_it_did() {
    assert_answers_as_it_did("version_2", 20);
}

/// `.samples` holds a hash of each sample that `listen` wrote, which shows that nobody edited it.
#[test]
fn a_sample_that_version_2_received_is_still_renewed() {
    let sandbox = released_workspace("version_2");
    let mut judge = Background::start(&sandbox, sandbox.command("listen --port 0 --once", &[]));
    let port = judge.listening_port();

    let problem = r#"{"name": "B", "url": "https://codeforces.com/contest/2/problem/B",
        "tests": [{"input": "5\n", "output": "10\n"}]}"#;
    let mut stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    let request = format!("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{problem}", problem.len());
    stream.write_all(request.as_bytes()).unwrap();
    assert!(judge.end().success(), "{}", judge.said());

    assert_eq!(sandbox.read("testdata/cf2b/sample_1.in"), "5\n");
    let cases = r#"["custom_1", "sample_1"]"#;
    assert_eq!(sandbox.dojang("show cf2b --json").fields("cases"), [cases]);
}

#[test]
fn a_text_that_changes_after_its_first_comma_is_noticed() {
    let sandbox = released_workspace("version_2");
    let yaml = "packages/round/split/problem.yaml";
    sandbox.write(yaml, sandbox.read(yaml).replace("Split, in two", "Split, in three"));

    let answers = released_answers("version_2");
    let answer = answers.iter().find(|answer| answer.command == "list --json").unwrap();
    let said = sandbox.dojang(&answer.command);
    assert_eq!(
        json_change(&answer.stdout, &said.stdout).as_deref(),
        Some(r#".problems[1].title was "Split, in two", and is "Split, in three""#)
    );
}

#[test]
fn only_new_fields_measurements_and_wording_are_free_to_change() {
    let then = r#"{"cases": ["a"], "score": 1, "url": null, "cpu_ms": 2, "hint": "x"}"#;
    for (old, new) in [(r#""score""#, r#""new": 0, "score""#), ("2", "3.5"), ("x", "y")] {
        assert_eq!(json_change(then, &then.replace(old, new)), None, "{new}");
    }
    for (old, new) in [
        (r#"["a"]"#, "[]"),
        (r#"["a"]"#, r#"["a", "b"]"#),
        ("1", "1.5"),
        ("1", r#""1""#),
        (r#""url": null, "#, ""),
        ("2", r#""2""#),
        (r#""x""#, "null"),
    ] {
        assert!(json_change(then, &then.replace(old, new)).is_some(), "{old} to {new}");
    }
}

fn assert_answers_as_it_did(version: &str, command_count: usize) {
    let sandbox = released_workspace(version);
    let answers = released_answers(version);
    assert_eq!(answers.len(), command_count);

    for answer in answers {
        let said = sandbox.dojang(&answer.command);
        said.exits(answer.status);
        let change = if answer.command.ends_with("--json") {
            json_change(&answer.stdout, &said.stdout)
        } else {
            missing_line(&answer.stdout, &said.stdout)
        };
        if let Some(change) = change {
            panic!("dojang {}: {change}\n{}{}", answer.command, said.stdout, said.stderr);
        }
    }
}

fn release_folder(version: &str) -> PathBuf {
    Path::new(REPOSITORY).join("tests/judge/released").join(version)
}

fn released_workspace(version: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy_from(&release_folder(version).join("workspace"), "");
    // Under its own name, `cargo install --git` would take the manifest for a second package.
    fs::rename(sandbox.path("Cargo.toml.txt"), sandbox.path("Cargo.toml")).unwrap();
    sandbox
}

fn released_answers(version: &str) -> Vec<ReleasedAnswer> {
    let transcript = fs::read_to_string(release_folder(version).join("answers.txt")).unwrap();
    let mut answers = Vec::new();
    for entry in transcript.strip_prefix("$ ").unwrap().split("\n$ ") {
        let (command, rest) = entry.split_once('\n').unwrap();
        let (stdout, status) = rest.trim_end().rsplit_once("exit ").unwrap();
        answers.push(ReleasedAnswer {
            command: command.to_string(),
            stdout: stdout.to_string(),
            status: status.parse().unwrap(),
        });
    }
    answers
}

/// Names the first line that is no longer printed in its turn. Columns may change their width.
fn missing_line(then: &str, now: &str) -> Option<String> {
    let mut lines_now = now.lines();
    for line in then.lines() {
        if line.starts_with('~') || line.is_empty() {
            continue;
        }
        if !lines_now.any(|line_now| words(line_now) == words(line)) {
            return Some(format!("the line {line:?} is gone"));
        }
    }
    None
}

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(with_slashes).collect()
}

/// The answers were recorded on Linux, and Windows writes its paths with backslashes.
fn with_slashes(text: &str) -> String {
    if cfg!(windows) {
        text.replace('\\', "/")
    } else {
        text.to_string()
    }
}

/// Names the first value that is gone or has changed.
fn json_change(then: &str, now: &str) -> Option<String> {
    compare(&Json::parse(then), &Json::parse(now), "").err()
}

/// `path` leads from the top of the document to the two values, as in `.problems[0].name`.
fn compare(then: &Json, now: &Json, path: &str) -> Result<(), String> {
    use JsonValue::*;

    let is_same = match (&then.value, &now.value) {
        _ if is_free_to_change(path) => discriminant(&then.value) == discriminant(&now.value),
        (Object(fields), Object(_)) => return compare_fields(fields, now, path),
        (Array(old), Array(new)) if old.len() == new.len() => return compare_items(old, new, path),
        (Text(old), Text(new)) => with_slashes(old) == with_slashes(new),
        (Number(old), Number(new)) => old == new,
        (Bool(old), Bool(new)) => old == new,
        (Null, Null) => true,
        _ => false,
    };
    if !is_same {
        return Err(format!("{path} was {}, and is {}", then.written, now.written));
    }
    Ok(())
}

fn compare_fields(then: &[(String, Json)], now: &Json, path: &str) -> Result<(), String> {
    for (name, old) in then {
        let path = format!("{path}.{name}");
        let Some(new) = now.field(name) else { return Err(format!("{path} is gone")) };
        compare(old, new, &path)?;
    }
    Ok(())
}

fn compare_items(then: &[Json], now: &[Json], path: &str) -> Result<(), String> {
    for (index, (old, new)) in then.iter().zip(now).enumerate() {
        compare(old, new, &format!("{path}[{index}]"))?;
    }
    Ok(())
}

fn is_free_to_change(path: &str) -> bool {
    let Some((_, field)) = path.rsplit_once('.') else { return false };
    MEASURED_FIELDS.contains(&field) || WORDED_FIELDS.contains(&field)
}
