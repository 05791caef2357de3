//! Submissions: their verdicts, their times, and that each counts exactly once.

use super::*;

/// A solution that says that it has started, and then waits until the test lets it go on.
fn waiting(sandbox: &Sandbox, name: &str, body: &str) -> String {
    let started = sandbox.path(&format!("../{name}_started"));
    let go_on = sandbox.path("../go_on");
    let wait = "std::thread::sleep(std::time::Duration::from_millis(10))";
    rust(&format!(
        "std::fs::write({started:?}, \"\").unwrap(); while !std::path::Path::new({go_on:?}).exists() {{ {wait} }} {body}"
    ))
}

/// A contest whose time limits are long enough for [`waiting`] solutions.
fn patient(options: &str) -> Sandbox {
    let sandbox = started(options);
    for name in ["twice", "again"] {
        sandbox.write(&format!("testdata/{name}/problem.toml"), "time_limit = 60\n");
    }
    sandbox
}

/// Submits a [`waiting`] solution, and returns once it runs.
fn begin_submitting(sandbox: &Sandbox, letter: &str, body: &str) -> Background {
    sandbox.write(&format!("contests/week/kim/{letter}.rs"), waiting(sandbox, letter, body));
    let mut command = sandbox.command(&format!("submit {letter}"), &[]);
    // The other commands check that the usual folder for temporary files is left empty.
    command.env("TMPDIR", sandbox.path("../cache")).env("TMP", sandbox.path("../cache"));
    std::fs::create_dir_all(sandbox.path("../cache")).unwrap();
    let judge = Background::start(sandbox, command);
    assert!(
        eventually(|| sandbox.path(&format!("../{letter}_started")).exists()),
        "{}",
        judge.said()
    );
    judge
}

#[test]
fn only_a_rejected_try_before_the_accepted_one_costs_a_penalty() {
    let sandbox = started("--penalty 7");
    sandbox.dojang("submit a").exits(2).says("still blank");
    submit(&sandbox, "a", "broken").is("CE").says("broken");
    submit(&sandbox, "a", ONLY_SMALL).is("WA").never_says("large").never_says(" ms");
    sandbox.dojang("submit a").is("WA");
    let_pass(&sandbox, RECORD, 31);
    submit(&sandbox, "a", DOUBLER).is("AC").never_says("clipboard");
    submit(&sandbox, "a", "panic!()").is("RE");

    assert_eq!(table(&sandbox, "week"), ["1 kim 1 45"]);
    assert_eq!(cells(&sandbox, "tries"), ["3", "0"]);
    assert_eq!(cells(&sandbox, "minute"), ["31", "null"]);
    assert_eq!(sandbox.read("contests/week/kim/submitted/4-a.rs"), rust(DOUBLER));
}

#[test]
fn an_error_of_the_judge_costs_nothing_and_tells_nothing() {
    let sandbox = started("");
    let checker = "fn main() { eprintln!(\"hush\"); std::process::exit(3) }";
    sandbox.write("testdata/twice/checker.rs", checker);
    submit(&sandbox, "a", DOUBLER).is("JE").says("costs no penalty").never_says("hush");
    sandbox.remove("testdata/twice/checker.rs");
    sandbox.dojang("submit a").is("AC");
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 0"]);
}

#[test]
fn a_submission_counts_from_when_it_was_handed_in_although_judging_outlasts_the_contest() {
    let sandbox = patient("");
    let mut judge = begin_submitting(&sandbox, "a", DOUBLER);
    sandbox.dojang("contest end").exits(0).says("judging");
    sandbox.write("../go_on", "");
    assert!(judge.end().success(), "{}", judge.said());
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 0"]);
}

#[test]
fn a_submission_that_a_crash_cut_short_is_judged_later_from_its_copy() {
    let sandbox = patient("--minutes 60");
    let_pass(&sandbox, RECORD, 10);
    drop(begin_submitting(&sandbox, "a", DOUBLER));
    sandbox.write("../go_on", "").write("contests/week/kim/a.rs", "changed since");
    let_pass(&sandbox, RECORD, 100);
    for _ in 0..2 {
        assert_eq!(table(&sandbox, "week"), ["1 kim 1 10"]);
    }
    assert_eq!(sandbox.read(RECORD).matches("\"result\"").count(), 1);
}

#[cfg(unix)]
#[test]
fn the_same_file_after_ctrl_c_is_the_same_submission() {
    let sandbox = patient("");
    let mut judge = begin_submitting(&sandbox, "a", ONLY_SMALL);
    judge.signal("INT");
    assert!(!judge.end().success());
    sandbox.write("../go_on", "");
    sandbox.dojang("submit a").is("WA");
    assert_eq!(cells(&sandbox, "tries"), ["1", "0"]);
}

#[test]
fn the_same_file_after_the_end_finishes_the_submission_that_was_in_time() {
    let sandbox = patient("--minutes 60");
    drop(begin_submitting(&sandbox, "a", DOUBLER));
    sandbox.write("../go_on", "");
    let_pass(&sandbox, RECORD, 60);
    sandbox.dojang("submit a").is("AC").never_says("late");
    assert_eq!(sandbox.names("contests/week/kim/submitted"), ["1-a.rs"]);
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 0"]);
}

#[test]
fn a_file_is_not_submitted_for_another_problem_nor_past_its_record() {
    let sandbox = started("");
    sandbox.write("contests/week/kim/a.rs", rust(DOUBLER));
    let said = sandbox.dojang("submit b --solution contests/week/kim/a.rs");
    said.exits(2).says("is the file for problem A");

    let moved = Sandbox::new();
    moved.copy_from(&sandbox.path(""), "");
    moved.dojang("submit contests/week/kim/a.rs").exits(2).says("contest start week --as kim");
    moved.dojang("contest start week --as kim").says("running already");
    moved.dojang("submit a").is("AC");
}

#[test]
fn two_terminals_each_judge_their_own_submission() {
    let sandbox = patient("");
    let mut judges =
        [begin_submitting(&sandbox, "a", ONLY_SMALL), begin_submitting(&sandbox, "b", DOUBLER)];
    assert_eq!(cells(&sandbox, "pending"), ["1", "1"]);
    // This one is judged first, but it was handed in after the wrong one.
    submit(&sandbox, "a", DOUBLER).is("AC");
    sandbox.write("../go_on", "");
    assert_eq!(
        judges.iter_mut().map(|judge| judge.end().code()).collect::<Vec<_>>(),
        [Some(1), Some(0)]
    );
    assert_eq!(table(&sandbox, "week"), ["1 kim 2 20"]);
    assert_eq!(sandbox.read(RECORD).matches("\"result\"").count(), 3);
}

#[test]
fn a_repeated_or_torn_line_counts_nothing_twice_and_loses_nothing_else() {
    let sandbox = started("");
    submit(&sandbox, "a", ONLY_SMALL).is("WA");
    let text = sandbox.read(RECORD).replace('\n', "\r\n");
    sandbox.write(RECORD, format!("\u{feff}{text}\r\n{text}{{\"version\": 1, \"ev"));
    submit(&sandbox, "a", DOUBLER).is("AC");
    assert_eq!(table(&sandbox, "week"), ["1 kim 1 20"]);
    sandbox.dojang("contest").exits(0).says("submissions.jsonl:8: this line is damaged");
}

#[test]
fn a_record_from_a_newer_release_is_refused_and_spoils_nothing_for_others() {
    let sandbox = started("");
    sandbox.write("contests/week/lee/submissions.jsonl", "{\"version\": 2}\n");
    sandbox.dojang("contest standings").exits(0).says("from a newer dojang").says("kim");
    let newer = sandbox.read(RECORD).replace("\"version\": 1", "\"version\": 2");
    sandbox.write(RECORD, &newer);
    submit(&sandbox, "a", DOUBLER).exits(2).says("submissions.jsonl:1: this line is from a newer");
    assert_eq!(sandbox.read(RECORD), newer);
}

#[test]
fn the_copy_holds_the_libraries_that_were_used() {
    let sandbox = started("");
    sandbox.write("contests/week/kim/steps.rs", "pub fn double(n: i64) -> i64 { 2 * n }\n");
    let solution = format!("mod steps;\n{}", rust("println!(\"{}\", steps::double(n))"));
    sandbox.write("contests/week/kim/a.rs", solution);
    sandbox.dojang("submit a").is("AC");

    // With no result in the record, the copy is judged again.
    sandbox.remove("contests/week/kim/steps.rs");
    let record = sandbox.read(RECORD);
    sandbox.write(RECORD, record.trim_end().rsplit_once('\n').unwrap().0);
    sandbox.dojang("contest").says("which was interrupted").says("A: accepted");
}
