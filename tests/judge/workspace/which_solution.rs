//! Which file is judged when a problem has several solutions, and which may serve as the reference.

use crate::support::*;

const WRONG: &str = "println!(\"{n}\")";

#[test]
fn an_edited_attempt_wins_over_a_shipped_solution_even_if_that_is_newer() {
    let sandbox = Sandbox::new();
    sandbox.dojang("init --problems").exits(0);
    sandbox.dojang("practice hanoi_count").exits(0);
    sandbox.dojang("test hanoi_count --case sample_1").is("AC").says("bin");
    sandbox.write("practice/hanoi_count.rs", rust(WRONG));
    sandbox.write("src/bin/hanoi_count.rs", sandbox.read("src/bin/hanoi_count.rs"));
    sandbox.dojang("test hanoi_count --case sample_1").is("WA").says("practice");
    assert_eq!(sandbox.dojang("submit hanoi_count --print --fail-fast").exits(1).stdout, "");
}

#[test]
fn the_last_saved_wins_but_some_commands_keep_to_src_bin() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("src/bin/twice.rs", rust(WRONG)).save_later("practice/twice.rs", rust(DOUBLER));
    assert_eq!(sandbox.dojang("submit twice --print").exits(0).stdout, rust(DOUBLER));
    sandbox.dojang("test").is("WA");
    sandbox.dojang("verify twice").exits(1).never_says("practice");
}

#[test]
fn an_attempt_is_never_held_against_the_users_other_code() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/open.in", "5\n").write("src/bin/twice.rs", rust(WRONG));
    sandbox.save_later("practice/twice.rs", rust(DOUBLER));
    for command in ["practice twice", "test twice"] {
        let mut cases = sandbox.dojang(command).exits(0).cases();
        cases.sort();
        assert_eq!(cases, ["AC sample_1", "RAN open"]);
    }
}

#[test]
fn a_copy_counts_as_its_origin_and_an_equal_file_does_not() {
    let sandbox = Sandbox::new();
    let only = "testdata/a/submissions/accepted/only.rs";
    sandbox.write("testdata/a/1.in", "5\n").write(only, rust(WRONG)).write("twin.rs", rust(WRONG));
    sandbox.dojang(&format!("test a --solution {only}")).is("RAN");
    sandbox.dojang(&format!("submit a --print --solution {only}")).exits(2).says("RAN");
    sandbox.dojang("test a --solution twin.rs").is("AC");
}

#[test]
fn a_named_reference_is_used_even_if_it_is_the_solution() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", "21\n").write("a.rs", rust(DOUBLER));
    let checker = sandbox.actor("checker", r"require $3 42\n");
    let judge = |more: &str| {
        let line = format!("test --data cases --solution a.rs {more} --checker");
        sandbox.dojang_with(&line, &[&checker])
    };
    judge("--reference a.rs").is("AC");
    judge("").is("WA").says("an empty answer file");
}

#[test]
fn verify_asks_the_reference_once_for_all_submissions() {
    let sandbox = Sandbox::with_problem();
    let log = format!(
        "let mut log = std::fs::File::options().append(true).create(true).open({:?}).unwrap();
         std::io::Write::write_all(&mut log, b\"x\").unwrap();",
        sandbox.path("runs")
    );
    sandbox.write("testdata/twice/open.in", "5\n").write("trusted.rs", rust(&(log + DOUBLER)));
    sandbox.write("testdata/twice/submissions/accepted/a.rs", rust(DOUBLER));
    sandbox.write("testdata/twice/submissions/wrong_answer/b.rs", rust(WRONG));
    sandbox.dojang("verify --reference trusted.rs").exits(0);
    assert_eq!(sandbox.read("runs"), "x");
}

#[test]
fn only_a_word_of_its_own_makes_a_case_a_sample() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/secret/resample.in", "777\n");
    sandbox.write("testdata/twice/secret/sample_like.in", "777\n");
    sandbox.dojang("show twice").exits(0).says("21").never_says("777");
}

/// Adds a problem that is dated later than every file before it.
fn add_problem(sandbox: &Sandbox, name: &str, title: &str, url: &str) {
    let settings = format!("title = \"{title}\"\nurl = \"{url}\"\n");
    sandbox.save_later(&format!("testdata/{name}/problem.toml"), settings);
}

#[test]
fn a_problem_that_two_atcoder_contests_share_has_the_letter_of_its_title() {
    let sandbox = Sandbox::new();
    let problems = [
        ("a", "abc042_a", "A - Haiku"),
        ("h", "abc042_h", "Ex - Extra"),
        ("c", "arc058_a", "C - Digits"),
        ("d", "arc058_b", "D - Grid"),
    ];
    for (_, name, title) in problems {
        let url = format!("https://atcoder.jp/contests/abc042/tasks/{name}");
        add_problem(&sandbox, name, title, &url);
    }
    for (letter, _, title) in problems {
        sandbox.dojang(&format!("show {letter}")).says(title);
    }
}

#[test]
fn one_more_problem_of_an_old_contest_does_not_take_the_letters() {
    let sandbox = Sandbox::new();
    for name in ["cf1a", "cf2a", "cf2b", "cf1b"] {
        add_problem(&sandbox, name, name, "");
    }
    sandbox.dojang("show a").says("cf2a");
    sandbox.save_later("src/bin/cf1b.rs", rust(DOUBLER)).dojang("show a").says("cf1a");
}
