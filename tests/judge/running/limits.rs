//! Limits, the order of cases, and what a run leaves behind.

use crate::support::*;

fn expecting_ok() -> Sandbox {
    Sandbox::with_case("", "ok\n")
}

#[test]
fn large_streams_cause_no_deadlock_and_no_failure() {
    let text = "123456789\n".repeat(100_000);
    Sandbox::with_case(&text, &text).judge("echo", &[]).is("AC");
    Sandbox::with_case(&text, "ok\n").judge("say ok", &[]).is("AC");
    expecting_ok().judge("say ok; complain 1000000 x", &[]).is("AC");
}

#[test]
fn each_limit_has_its_verdict() {
    let sandbox = expecting_ok();
    sandbox.judge("flood", &["--time-limit", "20"]).is("OLE").says("over 64 MiB of output");
    sandbox.judge("say ok; repeat 2000 \\n", &["--output-limit", "0.001"]).is("OLE");
    sandbox.judge("touch 200; say ok", &["--memory-limit", "64"]).is("MLE");
    sandbox
        .judge("spin 0.3; say ok", &["--time-limit", "0.2"])
        .is("TLE")
        .says("over 0.2 s of CPU time");
    sandbox.judge("spin_in_thread 600", &["--time-limit", "0.1"]).is("TLE").says("CPU time");
    sandbox
        .judge("say ok; sleep 600", &["--time-limit", "0.1"])
        .is("TLE")
        .says("still waiting after 1.2 s");
}

#[test]
fn the_default_output_limit_grows_with_the_answer() {
    // These lines come to 72 MiB, and the usual limit is 64.
    let lines = 9 << 20;
    let sandbox = Sandbox::with_case("", "1234567\n".repeat(lines));
    sandbox.judge(&format!(r"repeat {lines} 1234567\n"), &["--time-limit", "20"]).is("AC");
}

#[test]
fn a_crash_is_named_in_words() {
    expecting_ok().judge("say ok; exit 3", &[]).is("RE").says("exit status 3");
    expecting_ok().judge("say ok; abort", &[]).is("RE").says("aborted");
}

#[test]
fn cases_are_reported_in_order_whichever_ends_first() {
    let sandbox = Sandbox::new();
    let marker = sandbox.path("case_10_ran").display().to_string();
    sandbox.write("cases/2.in", format!("await {marker}\nsay wrong")).write("cases/2.out", "ok\n");
    sandbox.write("cases/10.in", format!("write {marker} x\nexit 1")).write("cases/10.out", "ok\n");
    sandbox.write("cases/problem.toml", "time_limit = 60");

    assert_eq!(sandbox.judge("obey", &["-j", "4"]).is("WA").cases(), ["WA 2", "RE 10"]);
    std::fs::remove_file(&marker).unwrap();
    assert_eq!(sandbox.judge("obey", &["-j4", "--fail-fast"]).is("WA").cases(), ["WA 2"]);
    assert_eq!(sandbox.judge("obey", &["--case", "10"]).is("RE").cases(), ["RE 10"]);
}

#[test]
fn each_run_starts_in_an_empty_folder() {
    let sandbox = Sandbox::with_case("", "0\n");
    sandbox.write("cases/2.in", "").write("cases/2.out", "0\n");
    sandbox.judge("count_files; write litter x", &[]).is("AC");
    assert_eq!(sandbox.names(""), ["cases"]);
}

#[test]
fn a_solution_may_use_every_core() {
    let cores = std::thread::available_parallelism().unwrap().to_string();
    let sandbox = Sandbox::with_case("", &cores);
    sandbox.write("cases/2.in", "").write("cases/2.out", &cores);
    sandbox.judge("count_cores", &[]).is("AC");
}

#[test]
fn named_files_take_the_place_of_the_streams() {
    let sandbox = Sandbox::with_case("1\r\n", "2\n");
    sandbox.write(
        "cases/problem.toml",
        "input_file = 'cow.in'\noutput_file = 'cow.out'\noutput_limit = 1",
    );
    sandbox.judge(r"require cow.in 1\n; write cow.out 2; say noise", &[]).is("AC");
    sandbox.judge("say 2", &[]).is("WA").says("wrote nothing to cow.out");
    sandbox.judge("fill cow.out 2000000", &[]).is("OLE");
}

#[test]
fn a_child_that_holds_stdout_open_delays_nothing_and_is_gone() {
    // On macOS the judge cannot find a child that has left its process group.
    let steps: &[&str] = if cfg!(target_os = "macos") { &["child"] } else { &["child", "daemon"] };
    for step in steps {
        let sandbox = expecting_ok();
        sandbox.judge(&format!("{step} {}; say ok", sandbox.path("pid").display()), &[]).is("AC");
        #[cfg(unix)]
        assert!(eventually(|| !is_alive(&sandbox.read("pid"))));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn stdin_is_a_regular_file_and_the_stack_may_grow_to_the_memory_limit() {
    Sandbox::with_case("12345", "5\n").judge("input_size", &[]).is("AC");
    expecting_ok().judge("recurse 100; say ok", &["--memory-limit", "256"]).is("AC");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::process::ExitStatusExt;

    use super::*;

    #[test]
    fn no_way_of_ending_the_judge_leaves_a_process_or_a_file() {
        for (signal, number) in [("INT", 2), ("TERM", 15), ("HUP", 1), ("KILL", 9)] {
            let sandbox = expecting_ok();
            let steps = format!(
                "child {}; pid {}; write litter x; write {} x; spin 600",
                sandbox.path("child_pid").display(),
                sandbox.path("solution_pid").display(),
                sandbox.path("started").display(),
            );
            let command = sandbox.judge_command(&steps, &["--time-limit", "500"]);
            let mut judge = Background::start(&sandbox, command);
            assert!(eventually(|| sandbox.path("started").exists()));

            judge.signal(signal);
            assert_eq!(judge.end().signal(), Some(number));
            if signal == "KILL" {
                // A killed judge cannot wait for its host, which tidies up a moment later.
                assert!(eventually(|| sandbox.temporary().read_dir().unwrap().next().is_none()));
            }
            sandbox.assert_no_temporary_files();
            assert!(!is_alive(&sandbox.read("solution_pid")));
            assert!(eventually(|| !is_alive(&sandbox.read("child_pid"))));
            assert!(!judge.said().contains("RE"), "{}", judge.said());
        }
    }
}
