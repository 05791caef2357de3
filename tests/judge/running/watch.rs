//! `--watch`: one run for each save.

use std::fs;

use crate::support::*;

const DONE: &str = "Watching for a save";

#[test]
fn each_way_of_saving_gives_one_run_and_a_compile_error_is_survived() {
    let sandbox = Sandbox::with_problem();
    let judge = Background::start(&sandbox, sandbox.command("test twice --watch", &[]));
    judge.wait_for(DONE, 1);

    sandbox.write("src/bin/twice.rs", "broken");
    judge.wait_for(DONE, 2);

    sandbox.write("src/bin/.twice.rs.tmp", rust(DOUBLER));
    fs::rename(sandbox.path("src/bin/.twice.rs.tmp"), sandbox.path("src/bin/twice.rs")).unwrap();
    judge.wait_for(DONE, 3);

    sandbox.write("testdata/twice/.sample_1.out.swp", "x").write("src/bin/other.rs", "x");
    sandbox.write("testdata/twice/sample_1.out", "43\n");
    judge.wait_for("WA   twice", 1);

    let said = judge.said();
    let last_lines = said.lines().filter(|line| line.contains("   twice: "));
    let verdicts: Vec<&str> = last_lines.map(|line| &line[..2]).collect();
    assert_eq!(verdicts, ["AC", "CE", "AC", "WA"], "{said}");
}

#[test]
fn an_edit_in_an_imported_package_is_a_save() {
    let sandbox = Sandbox::new();
    sandbox.write("contest/twice/problem.yaml", "limits:\n  time_limit: 2\n");
    sandbox.case("contest/twice/data/secret/1", "ans", 21, 42);
    sandbox.dojang("init").exits(0);
    sandbox.dojang("import contest").exits(0);
    sandbox.write("src/bin/twice.rs", rust(DOUBLER));
    let judge = Background::start(&sandbox, sandbox.command("watch", &[]));
    judge.wait_for("AC   twice", 1);

    sandbox.save_later("contest/twice/data/secret/1.ans", "43\n");
    judge.wait_for("WA   twice", 1);
    sandbox.save_later("contest/twice/problem.yaml", "limits:\n  time_limit: 7\n");
    judge.wait_for("7 s", 1);
}

#[test]
fn a_case_is_watched_in_any_layout() {
    for (input, answer) in [
        ("cases/01", "cases/01.a"),
        ("cases/in/small.txt", "cases/out/small.txt"),
        ("cases/small.in", "cases/small.sol"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(input, "21\n").write(answer, "42\n").write("a.rs", rust(DOUBLER));
        let judge =
            Background::start(&sandbox, sandbox.command("test a.rs --data cases --watch", &[]));
        judge.wait_for("AC   cases", 1);
        sandbox.save_later(answer, "43\n");
        judge.wait_for("WA   cases", 1);
    }
}

#[test]
fn a_save_cancels_the_run_in_progress() {
    let sandbox = Sandbox::with_case("stall\n", "ok\n");
    let steps = format!("expect stall; pid {}; sleep 600", sandbox.path("started").display());
    let judge = Background::start(
        &sandbox,
        sandbox.judge_command(&steps, &["--watch", "--time-limit", "500"]),
    );
    assert!(eventually(|| sandbox.path("started").exists()));
    sandbox.write("cases/1.in", "go on\n");
    judge.wait_for(DONE, 1);
    assert_eq!(judge.said().matches("RE   cases").count(), 1, "{}", judge.said());
    assert!(judge.said().contains("exit status 1") && !judge.said().contains("SIGKILL"));
}

#[test]
fn a_problem_that_arrives_later_is_judged_too() {
    let sandbox = Sandbox::with_problem();
    let judge = Background::start(&sandbox, sandbox.command("test --watch", &[]));
    judge.wait_for(DONE, 1);
    sandbox.write("src/bin/later.rs", rust("")).write("testdata/later/1.in", "1");
    judge.wait_for("RAN  later", 1);
}
