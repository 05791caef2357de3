//! How a failure is shown and explained: hints, similar failures, and `--verbose`.

use crate::support::*;

/// The JSON from the first hint onwards. It is empty if the failure has no hint.
#[track_caller]
fn hint_of(said: Said) -> String {
    said.exits(1);
    match said.stdout.split_once("\"hint\": ") {
        Some((_, rest)) => rest.to_string(),
        None => String::new(),
    }
}

#[test]
fn the_evidence_gives_a_hint_and_a_plain_failure_none() {
    let sandbox = Sandbox::with_case("1\n", "YES\n");
    let hint = |steps| hint_of(sandbox.judge(steps, &["--json"]));
    assert!(hint("say Yes").contains("--ignore-case"));
    assert!(hint("write output.txt YES").contains("output_file = \\\"output.txt"));
    assert!(hint("complain 1 FileNotFoundException: cow.in; exit 1")
        .contains("input_file = \\\"cow.in"));
    for plain in [
        "say NO",
        "",
        "exit 1",
        "write log.txt x; say NO",
        "complain 1 see cow.in; exit 1",
        "touch 300",
    ] {
        assert_eq!(hint(plain), "", "{plain}");
    }
}

#[test]
fn a_rerun_shows_a_missing_newline_a_deep_recursion_and_a_missing_flush() {
    let sandbox = Sandbox::with_case("1", "2");
    let prints_input_length = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", input.len())
    }"#;
    sandbox.write("a.rs", prints_input_length);
    sandbox.dojang("test a.rs --data cases").is("WA").says("lacks its last newline");
    #[cfg(target_os = "linux")]
    sandbox
        .judge("recurse 9000", &["--memory-limit", "64"])
        .exits(1)
        .says("recursion goes too deep");
    let interactor = sandbox.actor("interactor", r"say 5\n; read; read");
    let options = ["--time-limit", "0.1", "--interactor", &interactor];
    sandbox.judge("read; read", &options).is("TLE").says("flush each query");
    sandbox.judge(r"read; say ?\n; read", &options).is("TLE").never_says("flush");
}

#[test]
fn a_crash_shows_its_exception_and_a_stopped_run_no_caret() {
    let sandbox = Sandbox::with_case("1\n", "1 2 3\n");
    sandbox.write("a.rs", rust("panic!(\"bad index\")"));
    sandbox.dojang("test a.rs --data cases").says("MiB  exit status 101: bad index");
    sandbox.judge("say 1; spin 600", &["--time-limit", "0.1"]).is("TLE").never_says("^");
    if has(PYTHON) {
        sandbox.write("a.py", "def f(): f()\nf()");
        let said = sandbox.dojang("test a.py --data cases");
        said.says("1: RecursionError").says("setrecursionlimit");
    }
    if has("javac") {
        sandbox.write("util/Io.java", "").write("a.java", "import util.Io; class Main {}");
        sandbox.dojang("test a.java --data cases").is("CE").says("a judge takes only one file");
    }
}

#[test]
fn similar_failures_are_shown_once_with_the_smallest_case() {
    let sandbox = Sandbox::new();
    sandbox.case("cases/a", "out", 1000, 0);
    sandbox.case("cases/b", "out", 1, 0);
    sandbox.case("cases/c", "out", 10, 0);
    let said = sandbox.judge("say 5", &[]);
    assert_eq!(said.says("WA   b (and 2 like it)").stdout.matches("repeat").count(), 1);
    let lines = String::from_iter((1..=12).map(|line| format!("line{line}\n")));
    sandbox.write("cases/sample.in", &lines).write("cases/sample.out", "0");
    sandbox.judge("say 5", &[]).says("WA   sample (and 3").says("line12");
}

#[test]
fn verbose_shows_what_passes_too() {
    let sandbox = Sandbox::with_case("question\n", "reply\n");
    let steps = "complain 1 thinking; say reply";
    sandbox.judge(steps, &[]).is("AC").says("wrote to stderr").never_says("thinking");
    sandbox.judge(steps, &["-v"]).is("AC").says("question").says("thinking");
    let said = sandbox.judge(steps, &["--verbose", "--json"]);
    assert_eq!(said.fields("output"), ["reply"]);
    assert_eq!(said.fields("stderr"), ["thinking"]);

    let interactor = sandbox.actor("interactor", r"type $1; expect reply");
    let solution = format!("\"{}\"", sandbox.actor("talker", r"read; say reply\n"));
    for line in ["test -v", "run --case 1", "run"] {
        let command = sandbox.command(
            &format!("{line} --data cases --interactor"),
            &[&interactor, "--command", &solution],
        );
        let said = sandbox.finish(command, "question\n");
        said.exits(0).says("interactor │ question").says("solution │ reply");
    }
}

/// The judge's own peak memory in KiB, read from the system while the judge waits for a save.
#[cfg(target_os = "linux")]
fn judges_peak_memory(sandbox: &Sandbox, steps: &str) -> u64 {
    let judge = Background::start(sandbox, sandbox.judge_command(steps, &["--watch"]));
    judge.wait_for("Watching for a save", 1);
    let status = std::fs::read_to_string(format!("/proc/{}/status", judge.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_input_is_never_read_into_memory_to_explain_a_failure() {
    const INPUT_KIB: u64 = 48 << 10;
    let line = "1234567\n";
    let input = format!("2\n{}", line.repeat(INPUT_KIB as usize * 1024 / line.len()));
    let sandbox = Sandbox::with_case(input, "1\n2\n");
    assert!(judges_peak_memory(&sandbox, r"say 1\n3\n") < INPUT_KIB / 2);
}
