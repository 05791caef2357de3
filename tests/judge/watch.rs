//! `--watch`: one run for each save.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::support::*;

const DONE: &str = "Watching for a save";

#[test]
fn each_way_of_saving_gives_one_run_and_a_compile_error_is_survived() {
    let sandbox = Sandbox::with_problem();
    let judge = Background::start(&sandbox, sandbox.command("test twice --watch", &[]));
    judge.wait_for(DONE, 1);

    sandbox.write("src/bin/twice.rs", "");
    sleep(Duration::from_millis(150));
    sandbox.write("src/bin/twice.rs", "broken");
    judge.wait_for(DONE, 2);

    sandbox.write("src/bin/.twice.rs.tmp", rust(DOUBLER));
    fs::rename(sandbox.path("src/bin/.twice.rs.tmp"), sandbox.path("src/bin/twice.rs")).unwrap();
    judge.wait_for(DONE, 3);

    sandbox.write("testdata/twice/sample_1.out", "43\n");
    judge.wait_for(DONE, 4);

    sandbox.write("testdata/twice/.sample_1.out.swp", "x").write("src/bin/other.rs", "x");
    sleep(Duration::from_millis(300));
    let said = judge.said();
    let verdicts: Vec<&str> =
        said.lines().filter(|line| line.contains("   twice: ")).map(|line| &line[..2]).collect();
    assert_eq!(
        (verdicts, said.matches("2 s, 256 MiB").count()),
        (vec!["AC", "CE", "AC", "WA"], 4),
        "{said}"
    );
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
