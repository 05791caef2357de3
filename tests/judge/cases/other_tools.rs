//! Using the judge with no set-up: on the cases that other tools have saved, and with commands that
//! name no problem.

use std::time::{Duration, SystemTime};

use crate::support::*;

const CPH_PROBLEM: &str = r#"{"name": "A", "timeLimit": 1500, "memoryLimit": 64,
    "tests": [{"id": 1, "input": "21\n", "output": " 42"}]}"#;

const CARGO_COMPETE_SUITE: &str = "\
---
type: Batch
timelimit: 1s 500ms
match:
  Float:
    relative_error: 1e-2
    absolute_error: ~

cases:
  - name: sample1
    in: |
      21
    out: |
      42.1
";

/// Judges `a.rs` among these files. It must find only the named case, and must create no file.
#[track_caller]
fn assert_finds_case(files: &[(&str, &str)], case: &str, limits: &str) {
    let sandbox = Sandbox::new();
    for (name, text) in files {
        sandbox.write(name, text);
    }
    sandbox.write("a.rs", rust(DOUBLER));
    let names_before = sandbox.names("");
    assert_eq!(sandbox.dojang("t a.rs").is("AC").says(limits).cases(), [format!("AC {case}")]);
    assert_eq!(sandbox.names(""), names_before);
}

#[test]
fn a_file_finds_its_cases_in_another_tools_settings() {
    let cph = [(".cph/.a.rs_0f3a.prob", CPH_PROBLEM), (".cph/.b.rs_0f3a.prob", "")];
    assert_finds_case(&cph, "cph_1", "1.5 s, 64 MiB");
    assert_finds_case(&[("testcases/a.yml", CARGO_COMPETE_SUITE)], "sample1", "1.5 s");
}

#[test]
fn a_file_finds_its_cases_where_another_tool_has_put_them() {
    let n = "21\n";
    let answer = "42\n";
    let finds = |files: &[(&str, &str)], case| assert_finds_case(files, case, "2 s");
    finds(&[("a_input0.txt", n), ("a_output0.txt", answer), ("b_input0.txt", n)], "a_input0");
    finds(&[("a_1.in", n), ("a_1.ans", answer), ("b_1.in", n), ("b_1.ans", n)], "a_1");
    finds(&[("in1.txt", n), ("ans1.txt", answer)], "in1");
    finds(&[("test/sample-1.in", n), ("test/sample-1.out", answer)], "test/sample-1");
    finds(&[("a-cases/1.in", n), ("a-cases/1.out", answer)], "1");
    finds(&[("1.in", n), ("1.out", answer), ("b_1.in", n), ("sum.rs", ""), ("sum2.in", n)], "1");
}

#[test]
fn with_no_case_it_says_how_to_add_one() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", rust(DOUBLER));
    sandbox.dojang("test a.rs").exits(2).says("dojang add");
    sandbox.finish(sandbox.command("add", &[]), "4").exits(0).says("a.rs, which was saved last");
    assert_eq!(sandbox.dojang("test a.rs").says("8").cases(), ["RAN custom_1"]);
}

#[test]
fn a_case_of_a_lone_file_can_be_given_a_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", rust(DOUBLER));
    sandbox.finish(sandbox.command("add a.rs big", &[]), "4").exits(0);
    assert_eq!(sandbox.read("a-cases/big.in"), "4\n");
}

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
fn untouched_templates_are_counted_and_not_built() {
    let sandbox = Sandbox::with_problem();
    for name in ["first", "second", "third"] {
        sandbox.dojang(&format!("new {name}")).exits(0);
    }
    let said = sandbox.dojang("test");
    said.exits(0).says("skipped 3 untouched templates").says("1 of 1 problem passed");
    said.never_says("first");
    let names = sandbox.dojang("test --json").exits(0).fields("name").join(" ");
    assert_eq!(names, "first second third twice sample_1");

    // A template that is named is judged.
    sandbox.case("testdata/first/1", "out", 1, 2);
    sandbox.dojang("test first").exits(1);
    sandbox.remove("src/bin/twice.rs");
    sandbox.dojang("test").exits(2).says("only 3 untouched templates");
}

#[test]
fn a_solution_stays_untouched_when_the_users_template_changes() {
    let sandbox = Sandbox::with_problem();
    sandbox.dojang("new first").exits(0);
    sandbox.write("templates/main.rs", "// @@name@@\nfn main() {}").dojang("new second").exits(0);
    sandbox.write("templates/main.rs", "fn main() { todo!() }").dojang("new third").exits(0);
    sandbox.dojang("test").exits(0).says("skipped 3 untouched templates");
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

#[test]
fn a_template_is_filled_in_with_harmless_text_and_still_counts_as_blank() {
    let sandbox = Sandbox::with_problem();
    sandbox
        .write("templates/main.rs", "/* @@title@@: @@time_limit@@ s, @@url@@ */\nfn main() {{}}\n");
    sandbox.write(
        "testdata/twice/problem.toml",
        "title = \"A */ B\\nC\"\ntime_limit = 1.5\nurl = 'https://a.example/1'",
    );
    sandbox.dojang("practice twice").exits(0).says("Write your solution");
    assert_eq!(
        sandbox.read("practice/twice.rs"),
        "/* A  / B C: 1.5 s, https://a.example/1 */\nfn main() {{}}\n"
    );
}

#[test]
fn the_templates_for_checkers_generators_and_interactors_work_in_each_language() {
    const GUESSER: &str = "say 9\\n; expect <; say 1\\n; expect >; say 5\\n; expect =";
    for extension in installed_languages() {
        let sandbox = Sandbox::with_workspace();
        let said =
            sandbox.dojang(&format!("new a --lang {extension} --with checker,generator,reference"));
        said.exits(0);
        sandbox.dojang(&format!("new b --lang {extension} --with interactor")).exits(0);
        let judge = |line: &str, steps| sandbox.dojang_on_actor(line, steps);
        sandbox.write("testdata/a/1.in", "2\n3 4\n").write("testdata/b/1.in", "5\n");
        judge("test a", "say  7").is("AC").never_says("nonsense");
        judge("stress a --runs 1 --max-size 1", "say 0").exits(1).says("WA");
        judge("test b", GUESSER).is("AC");
        judge("test b", "say x\\n").is("WA");
    }
}
