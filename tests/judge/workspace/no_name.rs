//! Commands that name no problem, or only its letter: what was saved last decides.

use std::time::{Duration, SystemTime};

use crate::support::*;

/// A workspace with problems from two contests. Every solution is wrong, and `cf10b` is the newest.
fn contest() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["cf9a", "cf10a", "cf10b"] {
        sandbox.save_later(
            &format!("testdata/{name}/problem.toml"),
            "# mine\ncompare = 'lines' # why\n",
        );
        sandbox.case(&format!("testdata/{name}/1"), "out", 21, 42);
        sandbox.write(&format!("src/bin/{name}.rs"), rust(""));
    }
    sandbox
}

#[test]
fn the_last_saved_solution_and_its_contest_need_no_name() {
    let sandbox = contest();
    sandbox.save_later("src/bin/cf9a.rs", rust(DOUBLER));
    assert_eq!(sandbox.dojang("s --print").exits(0).says("saved last").stdout, rust(DOUBLER));
    assert_eq!(sandbox.finish(sandbox.command("run", &[]), "4").stdout, "8\n");
    sandbox.dojang("t a").says("cf9a").never_says("cf10a");
    sandbox.save_later("src/bin/cf10b.rs", rust(DOUBLER));
    sandbox.dojang("t a").says("cf10a").never_says("cf9a");
    sandbox.dojang("t c").exits(2).says("no problem \"c\"");
}

#[test]
fn one_old_problem_does_not_take_the_letters_but_a_new_contest_does() {
    let sandbox = contest();
    sandbox.save_later("src/bin/cf10a.rs", rust(DOUBLER));
    sandbox.dojang("new cf3a").exits(0);
    assert_eq!(sandbox.dojang("s a --print").exits(0).stdout, rust(DOUBLER));

    sandbox.dojang("new cf11a").exits(0);
    sandbox.dojang("new cf11b").exits(0);
    sandbox.dojang("show a").exits(0).says("cf11a");
}

#[test]
fn a_letter_that_may_mean_another_problem_gets_a_question() {
    let sandbox = contest();
    sandbox.dojang("new cf10d1").exits(0);
    sandbox.dojang("new cf10d2").exits(0);
    for command in ["new d", "new d --with generator", "new D --existing --lang py", "t d", "s d"] {
        sandbox.dojang(command).exits(2).says("which do you mean: d1 (cf10d1) or d2 (cf10d2)?");
    }
    sandbox.dojang("new b").exits(2).says("already stands for cf10b");
    assert_eq!(sandbox.names("testdata"), ["cf10a", "cf10b", "cf10d1", "cf10d2", "cf9a"]);
    sandbox.dojang("new e").exits(0);
}

#[test]
fn a_file_dated_in_the_future_does_not_win_over_a_later_save() {
    let sandbox = contest();
    date_an_hour_ahead(&sandbox, "src/bin/cf10b.rs");
    sandbox.write("src/bin/cf9a.py", "print(0)");
    date_an_hour_ahead(&sandbox, "src/bin/cf9a.py");
    sandbox.save_later("src/bin/cf9a.rs", rust(DOUBLER));
    for command in ["s --print", "s cf9a --print", "s a --print"] {
        assert_eq!(sandbox.dojang(command).exits(0).stdout, rust(DOUBLER), "{command}");
    }

    let judge = Background::start(&sandbox, sandbox.command("watch", &[]));
    judge.wait_for("AC   cf9a", 1);
    sandbox.save_later("src/bin/cf10a.rs", rust(DOUBLER));
    judge.wait_for("AC   cf10a", 1);
}

fn date_an_hour_ahead(sandbox: &Sandbox, name: &str) {
    sandbox.set_date(name, SystemTime::now() + Duration::from_secs(3600));
}

#[test]
fn several_solutions_of_one_problem_are_each_named() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("subs/ann/twice.rs", rust("")).write("subs/bo/twice.rs", "broken");
    let said = sandbox.dojang("test twice subs/ann/twice.rs subs/bo/twice.rs");
    let last_line = said.exits(1).stdout.lines().last().unwrap().replace('\\', "/");
    assert_eq!(last_line, "1 of 3 solutions passed; see subs/ann/twice.rs, subs/bo/twice.rs");
}

#[test]
fn watch_judges_only_what_is_saved_and_sees_new_problems() {
    let sandbox = contest();
    sandbox.save_later("src/bin/cf9a.rs", rust(DOUBLER));
    let judge = Background::start(&sandbox, sandbox.command("watch", &[]));
    judge.wait_for("AC   cf9a", 1);
    sandbox.case("testdata/late/1", "out", 1, 3).save_later("src/bin/late.rs", rust(DOUBLER));
    judge.wait_for("WA   late", 1);
    assert!(!judge.said().contains("cf10"));
}

#[test]
fn options_are_saved_and_the_rest_of_the_file_is_kept() {
    let sandbox = contest();
    sandbox.write("src/bin/cf9a.rs", rust("println!(\"42.01\")"));
    sandbox.dojang("test cf9a --tolerance 0.1 --ignore-case --save").is("AC");
    assert_eq!(
        sandbox.read("testdata/cf9a/problem.toml"),
        "# mine\ncompare = \"float\" # why\ntolerance = 0.1\nignore_case = true\n"
    );
    sandbox.dojang("test cf9a").is("AC");
    sandbox.dojang("test --ignore-case --save").exits(2).says("one problem");
}
