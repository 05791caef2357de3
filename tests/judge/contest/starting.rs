//! `contest start`: who sits, what is got ready, and what the letters mean.

use super::*;

#[test]
fn the_person_is_the_option_or_the_setting_or_the_login_name() {
    let sandbox = with_problems();
    let sit = |contest: &str, options: &str| {
        sandbox.dojang(&format!("contest new {contest} twice")).exits(0);
        let mut command = sandbox.command(&format!("contest start {contest} {options}"), &[]);
        command.env("USER", "login");
        sandbox.finish(command, "").exits(0);
        sandbox.dojang("contest end").exits(0);
        sandbox.names(&format!("contests/{contest}"))
    };
    assert_eq!(sit("one", ""), ["contest.toml", "login"]);
    assert_eq!(sit("two", "--as 민수"), ["contest.toml", "민수"]);
    assert_eq!(sit("three", ""), ["contest.toml", "민수"]);
    sandbox.write("dojang.toml", "user = \"lee\"\n");
    assert_eq!(sit("four", ""), ["contest.toml", "lee"]);
    for name in ["../out", "contest.toml", ".git"] {
        sandbox.dojang(&format!("contest start one --as {name}")).exits(2).says("would not work");
    }
}

#[test]
fn one_clock_runs_at_a_time_and_a_second_start_resets_nothing() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = started("--minutes 60");
    sandbox.write("contests/week/kim/a.rs", "mine");
    let_pass(&sandbox, RECORD, 20);
    sandbox.dojang("contest new other again").exits(0);
    sandbox.dojang("contest start other").exits(2).says("the clock of week is running");
    sandbox.dojang("contest start week --as lee").exits(2).says("the clock of week is running");
    sandbox.dojang("contest start week --lang py").says("running already, for kim: 0:39:");
    assert_eq!(sandbox.read("contests/week/kim/a.rs"), "mine");

    let_pass(&sandbox, RECORD, 40);
    sandbox.dojang("contest start week").exits(2).says("kim has already sat week");
    sandbox.dojang("contest start week --as lee").exits(0);
}

#[test]
fn the_clock_outlives_the_cache_and_is_not_shared_with_a_copy_of_the_workspace() {
    let sandbox = started("");
    std::fs::remove_dir_all(sandbox.path("../cache")).ok();
    assert_eq!(sandbox.dojang("contest --json").fields("is_running"), ["true"]);

    let clone = Sandbox::new();
    clone.copy_from(&sandbox.path(""), "");
    clone.dojang("contest start week --as lee").exits(0);
    assert_eq!(table(&clone, "week"), ["1 kim 0 0", "1 lee 0 0"]);
}

#[test]
fn every_problem_that_cannot_be_judged_is_named_before_the_clock_starts() {
    let sandbox = with_problems();
    sandbox.write("testdata/twice/checker.rs", "broken");
    sandbox.write("testdata/again/unanswered.in", "1\n");
    sandbox.write("testdata/empty/problem.toml", "");
    sandbox
        .write("testdata/mute/problem.toml", "interactive = true\n")
        .write("testdata/mute/1.in", "");
    sandbox.case("testdata/fine/1", "out", 1, 2);
    sandbox.write(
        "contests/week/contest.toml",
        "problems = [\"twice\", \"again\", \"empty\", \"mute\", \"gone\", \"fine\"]\n",
    );
    let said = sandbox.dojang("contest start week --as kim");
    said.exits(2).says("5 problems cannot be judged").never_says("(fine)");
    said.says("A (twice) cannot be judged: the checker");
    said.says("B (again) cannot be judged: the case unanswered has no answer");
    said.says("C (empty) cannot be judged: there is no .in file");
    said.says("D (mute) cannot be judged: it is interactive");
    said.says("E (gone) cannot be judged: there is no problem");
    assert_eq!(sandbox.names("contests/week"), ["contest.toml"]);

    sandbox.dojang("contest start week --as kim --force").exits(0);
    submit(&sandbox, "a", DOUBLER).is("JE");
    submit(&sandbox, "b", DOUBLER).is("JE");
    submit(&sandbox, "f", DOUBLER).is("AC");
}

#[test]
fn inputs_and_answers_are_made_before_the_clock_starts() {
    let sandbox = with_problems();
    // Each program leaves a mark whenever it runs.
    let marks = sandbox.path("../marks");
    let mark = format!("std::fs::write({marks:?}, \"ran\").unwrap();");
    sandbox.write("testdata/twice/gen.rs", format!("fn main() {{ {mark} println!(\"700\") }}"));
    sandbox.write("testdata/twice/right.rs", rust(&format!("{mark} {DOUBLER}")));
    sandbox.write(
        "testdata/twice/problem.toml",
        "reference = \"right.rs\"\n[[generated]]\nname = \"made\"\ncommand = [\"gen.rs\"]\n",
    );
    sandbox.dojang("contest new week twice").exits(0);
    sandbox.dojang("contest start week --as kim").exits(0);
    std::fs::remove_file(&marks).unwrap();
    submit(&sandbox, "a", "println!(\"{}\", if n == 700 { 0 } else { 2 * n })").is("WA");
    assert!(!marks.exists());
}

#[test]
fn a_fixed_start_is_everybodys_minute_0() {
    let sandbox = with_problems();
    sandbox.dojang("contest new week twice again --minutes 60 --start 2999-01-01T00:00Z").exits(0);
    sandbox.dojang("contest start week --as kim").exits(2).says("week starts in");
    sandbox.dojang("contest set week --start 2020-01-01T00:00Z").exits(0);
    sandbox.dojang("contest start week --as kim").exits(0).says("over already");
    submit(&sandbox, "a", DOUBLER).exits(0).says("late submission");
    assert_eq!(table(&sandbox, "week"), ["1 kim 0 0"]);
}

#[test]
fn a_letter_and_a_contests_file_mean_its_problem() {
    let sandbox = with_problems();
    sandbox.case("testdata/a/1", "out", 1, 1).case("testdata/cf1b/1", "out", 1, 1);
    sandbox.write("src/bin/twice.rs", "an older solution");
    sandbox.dojang("contest new week twice again").exits(0);
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox.save_later("contests/week/kim/a.rs", rust(DOUBLER));
    for words in ["a", "A", "twice", "contests/week/kim/a.rs"] {
        let said = sandbox.dojang(&format!("test {words} --json"));
        assert_eq!(said.exits(0).fields("name"), ["twice", "sample_1"], "{words}");
    }
    assert_eq!(sandbox.dojang("show b --json").fields("name"), ["again"]);

    sandbox.dojang("contest end").exits(0);
    assert_eq!(sandbox.dojang("show a --json").fields("name"), ["a"]);
    assert_eq!(sandbox.dojang("show b --json").fields("name"), ["again"]);
    sandbox.save_later("src/bin/cf1b.rs", "newer work");
    assert_eq!(sandbox.dojang("show b --json").fields("name"), ["cf1b"]);
    sandbox.dojang("test contests/week/kim/a.rs").is("AC").says("twice: 2 of 2");
}

#[test]
fn a_contest_is_in_the_default_language_or_else_in_the_one_that_was_practised() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = with_problems();
    sandbox.write("practice/twice.py", "print(42)");
    let blank_in = |contest: &str| {
        sandbox.dojang(&format!("contest new {contest} again")).exits(0);
        sandbox.dojang(&format!("contest start {contest} --as kim")).exits(0);
        sandbox.dojang("contest end").exits(0);
        sandbox.names(&format!("contests/{contest}/kim")).remove(0)
    };
    assert_eq!(blank_in("one"), "a.py");
    sandbox.write("dojang.toml", "default_language = 'rs'");
    assert_eq!(blank_in("two"), "a.rs");
}
