//! `practice`: from a blank file to a solved problem, with hints and the history of attempts.

use std::process::Stdio;

use crate::support::*;

const HISTORY: &str = "practice/history.jsonl";

const STATEMENT_WITH_HINTS: &str = "\
# Twice
Double it.
## Editorial
### Hint 1
Add.
### Hint 2
Shift.
### Derivation
Secret.
";

fn with_hints() -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/README.md", STATEMENT_WITH_HINTS);
    sandbox
}

#[test]
fn a_problem_goes_from_blank_to_solved_and_can_be_started_again() {
    let sandbox = with_hints();
    let said = sandbox.dojang("practice twice");
    said.exits(0).says("Double it.").says("twice.rs").never_says("Add.");
    assert!(!sandbox.read("practice/twice.rs").contains(DOUBLER));
    sandbox.write("practice/twice.rs", rust("println!(\"{n}\")"));
    sandbox.dojang("practice twice").is("WA").says("--solution");
    let said = sandbox.dojang("practice twice --hint");
    said.exits(0).says("Hint 1 of 2").says("Add.").never_says("Shift");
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

/// A solution to `rising` with a well-known mistake: it has `<=` where `<` is right.
const WRONG_RISE: &str = "\
input()
best = []
for x in map(int, input().split()):
    best.append((x, 1 + max([n for y, n in best[-60:] if y <= x], default=0)))
print(max(n for _, n in best))
";

#[test]
fn the_track_is_walked_with_nothing_of_it_in_the_workspace() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    sandbox.dojang("practice").exits(0).says("Input and output").says("0/3").says("practice add");
    sandbox.dojang("practice --next --lang py").exits(0).says("Stage 1").says("add.py");
    sandbox.write("practice/add.py", "print(sum(map(int, input().split())))\n");
    sandbox.dojang("show add --editorial").exits(0);
    let solved = sandbox.dojang("practice --next");
    solved.exits(0).says("after the editorial").says("solution (.py)").says("for many_sums");
    sandbox.dojang("practice --next").exits(0).says("many_sums.py").never_says("Stage 1");
    sandbox.dojang("practice").says("1/3").says("1 of 2 problems solved");
    sandbox.dojang("submit add --print").exits(0).says("judge.yosupo.jp/problem/aplusb");

    sandbox.write("mine.in", "4 5\n");
    sandbox.dojang("add add mine --input mine.in").exits(0);
    assert!(sandbox.dojang("test add").is("AC").cases().contains(&"AC mine".to_string()));
    sandbox.dojang("test add --ignore-case --save").exits(2).says("keeps its settings");
    sandbox.dojang("list").never_says("many_sums");
    assert_eq!([sandbox.names("testdata"), sandbox.names("src/bin")].concat(), [".gitkeep"; 2]);

    sandbox.dojang("new add").exits(0);
    sandbox.case("testdata/add/own", "out", 1, 1);
    assert_eq!(sandbox.dojang("test add").cases(), ["AC own"]);
}

#[test]
fn a_known_mistake_is_named_and_no_other_is() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    let said = sandbox.write("practice/rising.py", WRONG_RISE).dojang("practice rising");
    said.is("WA").says("Equal numbers are allowed");
    let (_, failure) = said.stdout.split_once("\n\n").unwrap();
    assert!(failure.lines().count() < 23, "the failure should fit on one screen");
    for other in ["print(1)", "print(input())", &WRONG_RISE.replace("print(", "print(1 + ")] {
        sandbox.write("practice/rising.py", other);
        sandbox.dojang("practice rising").is("WA").never_says("Equal numbers are allowed");
    }
}

#[test]
fn a_small_input_is_found_when_only_a_large_case_is_wrong() {
    let sandbox = Sandbox::with_problem();
    let generator = "fn main() { println!(\"{}\", std::env::args().nth(2).unwrap()) }";
    sandbox.write("testdata/twice/gen.rs", generator);
    sandbox.write("testdata/twice/reference.rs", rust(DOUBLER));
    sandbox.write("testdata/twice/problem.toml", "reference = 'reference.rs'");
    sandbox.write("testdata/twice/big.in", format!("999{}", "\n".repeat(300)));
    sandbox.write("practice/twice.rs", rust("println!(\"{}\", if n > 30 { 0 } else { 2 * n })"));
    sandbox.dojang("practice twice").is("WA").says("a smaller input that also fails").says("│ 62");
}

#[test]
fn a_slow_attempt_is_told_how_far_it_got_and_sees_no_answer() {
    let sandbox = Sandbox::with_problem();
    let groups = "
        time_limit = 0.2
        [[groups]]
        name = 'a'
        points = 40
        cases = ['sample_1', 'z']
        [[groups]]
        name = 'b'
        points = 60
        cases = ['a_bigger', 'big']";
    sandbox.write("testdata/twice/problem.toml", groups);
    sandbox.case("testdata/twice/z", "out", 700, 1400);
    sandbox.case("testdata/twice/big", "out", 43210, 86420);
    sandbox.case("testdata/twice/a_bigger", "out", 500_000, 1_000_000);
    sandbox.write("practice/twice.rs", rust(&format!("while n > 1000 {{}} {DOUBLER}")));
    let said = sandbox.dojang("practice twice");
    said.is("TLE").says("up to \"700\"").says("40 / 100").never_says("86420");
    assert_eq!(said.cases(), ["AC sample_1", "AC z", "TLE big"]);
}

#[test]
fn a_look_at_a_later_problem_does_not_move_the_learner_there() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    sandbox.dojang("practice add --lang py").exits(0);
    sandbox.dojang("practice max_flow").exits(0);
    sandbox.write("practice/add.py", "print(sum(map(int, input().split())))\n");
    sandbox.dojang("practice add").exits(0).says("for many_sums");
}

#[test]
fn a_stage_ends_when_all_of_its_problems_are_solved() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    sandbox.write("practice/add.py", "print(sum(map(int, input().split())))\n");
    let solved = |name: &str| {
        format!(r#"{{"version": 1, "problem": "{name}", "event": "attempt", "verdict": "AC"}}"#)
            + "\n"
    };
    sandbox.write(HISTORY, solved("longest_run"));
    sandbox.dojang("practice add").exits(0).never_says("That ends");
    sandbox.write(HISTORY, solved("longest_run") + &solved("many_sums"));
    sandbox.dojang("practice add").exits(0).says("That ends stage 1").says("CSES");
}

#[test]
fn a_missing_compiler_is_named_before_the_learner_starts() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_workspace();
    sandbox.write("dojang.toml", "[languages.py]\nrun = ['no-such-python', '{source}']\n");
    sandbox.dojang("practice add --lang py").exits(0).says("`no-such-python` is not installed");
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
    sandbox.write(HISTORY, format!("\u{feff}{}", history.replace('\n', "\r\n")));
    sandbox.dojang("practice twice --hint").exits(0);
    let overview = sandbox.dojang("practice");
    let row: Vec<&str> = overview.stdout.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row.join(" "), "twice solved 3 1 2 min 5 s 3.2 ms TLE AC AC");

    sandbox.write(HISTORY, r#"{"version": 2}"#);
    sandbox.dojang("practice twice --hint").exits(2).says("newer dojang");
    assert_eq!(sandbox.read(HISTORY), r#"{"version": 2}"#);
}

#[test]
fn writers_at_the_same_time_lose_nothing() {
    const WRITERS: usize = 12;
    let sandbox = with_hints();
    sandbox.write("practice/twice.rs", rust(""));
    sandbox.dojang("practice twice").is("WA");
    let mut writers = Vec::new();
    for _ in 0..WRITERS {
        writers.push(sandbox.command("practice twice", &[]).stdout(Stdio::null()).spawn().unwrap());
    }
    for mut writer in writers {
        assert_eq!(writer.wait().unwrap().code(), Some(1));
    }
    let is_whole_attempt =
        |line: &&str| line.starts_with('{') && line.ends_with('}') && line.contains("\"WA\"");
    assert_eq!(sandbox.read(HISTORY).lines().filter(is_whole_attempt).count(), 1 + WRITERS);
}
