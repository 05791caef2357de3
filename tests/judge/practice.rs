//! From a blank file to solved, and the history of it.

use std::process::Stdio;

use crate::support::*;

const HISTORY: &str = "practice/history.jsonl";

fn with_hints() -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/README.md", "# Twice\nDouble it.\n## Editorial\n### Hint 1\nAdd.\n### Hint 2\nShift.\n### Derivation\nSecret.\n");
    sandbox
}

#[test]
fn a_problem_goes_from_blank_to_solved_and_can_be_started_again() {
    let sandbox = with_hints();
    sandbox
        .dojang("practice twice")
        .exits(0)
        .says("Double it.")
        .says("twice.rs")
        .never_says("Add.");
    assert!(!sandbox.read("practice/twice.rs").contains(DOUBLER));
    sandbox
        .write("practice/twice.rs", rust("println!(\"{n}\")"))
        .dojang("practice twice")
        .is("WA")
        .says("--solution");
    sandbox
        .dojang("practice twice --hint")
        .exits(0)
        .says("Hint 1 of 2")
        .says("Add.")
        .never_says("Shift");
    sandbox.dojang("practice twice --hint").says("Shift.").never_says("Secret");
    sandbox.dojang("practice twice --hint").exits(0).says("No more hints");
    sandbox.dojang("practice").says("started").says("Next: `dojang practice twice`");

    let solved = sandbox.write("practice/twice.rs", rust(DOUBLER)).dojang("practice twice");
    solved.exits(0).says("with 2 attempts and 2 hints").says("the shipped solution");
    sandbox.dojang("practice").says("WA AC").says("1 of 1 problem solved");

    sandbox.dojang("practice twice --restart").exits(0).says("Double it.");
    assert_eq!(sandbox.read("practice/earlier/twice_1.rs"), rust(DOUBLER));
    sandbox.dojang("practice twice --hint").says("Hint 1 of 2");
}

/// These lines are format version 1, which every later release must go on reading.
#[test]
fn a_history_is_read_past_a_line_that_a_crash_cut_short() {
    let sandbox = with_hints();
    let history = r#"{"version": 1, "time": 1000, "problem": "twice", "event": "start"}
{"version": 1, "time": 1010, "problem": "twice", "event": "attempt", "verdict": "TLE", "cpu_ms": 2001}
{"version": 1, "time": 1125, "problem": "twice", "event": "attempt", "verdict": "AC", "cpu_ms": 7.5}
{"version": 1, "time": 1200, "problem": "twice", "event": "attempt", "verdict": "AC", "cpu_ms": 3.2}
{"version": 1, "time": 1300, "problem": "twice", "event": "attempt", "verdict": "AC", "cpu_ms": 1"#;
    sandbox
        .write(HISTORY, format!("\u{feff}{}", history.replace('\n', "\r\n")))
        .dojang("practice twice --hint")
        .exits(0);
    let overview = sandbox.dojang("practice");
    let row: Vec<&str> = overview.stdout.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row.join(" "), "twice solved 3 1 2 min 5 s 3.2 ms TLE AC AC");

    sandbox
        .write(HISTORY, r#"{"version": 2}"#)
        .dojang("practice twice --hint")
        .exits(2)
        .says("newer dojang");
    assert_eq!(sandbox.read(HISTORY), r#"{"version": 2}"#);
}

#[test]
fn writers_at_the_same_time_lose_nothing() {
    let sandbox = with_hints();
    sandbox.write("practice/twice.rs", rust("")).dojang("practice twice").is("WA");
    let writers = [(); 12]
        .map(|()| sandbox.command("practice twice", &[]).stdout(Stdio::null()).spawn().unwrap());
    assert_eq!(writers.map(|mut writer| writer.wait().unwrap().code()), [Some(1); 12]);
    let history = sandbox.read(HISTORY);
    assert_eq!(
        history
            .lines()
            .filter(|line| line.starts_with('{') && line.ends_with('}') && line.contains("\"WA\""))
            .count(),
        13
    );
}
