//! Checkers in both protocols, and the reference.

use crate::support::*;

/// Judges a solution that prints `output`. The checker is an actor with these steps.
fn checked(protocol: &str, checker_steps: &str) -> Said {
    let sandbox = Sandbox::with_case("\u{feff}in\r\n", "answer\r\n");
    let checker = sandbox.actor("checker", checker_steps);
    sandbox.judge(r"say output\n", &["--protocol", protocol, "--checker", &checker])
}

#[test]
fn a_testlib_checker_gets_clean_files_and_speaks_by_its_exit_status() {
    checked("testlib", r"require $1 in\n; require $2 output\n; require $3 answer\n").is("AC");
    for (status, verdict) in
        [(1, "WA"), (2, "PE"), (4, "PE"), (8, "PE"), (3, "JE"), (7, "JE"), (42, "JE")]
    {
        checked("testlib", &format!("complain 1 its reason; exit {status}"))
            .is(verdict)
            .says("its reason");
    }
}

#[test]
fn a_kattis_validator_gets_the_output_on_stdin_and_a_folder_for_feedback() {
    checked("kattis", r"require $1 in\n; require $2 answer\n; expect output; exit 42").is("AC");
    checked("kattis", "write $3judgemessage.txt its reason; exit 43").is("WA").says("its reason");
    checked("kattis", "exit 0").is("JE");
}

#[test]
fn a_checker_that_crashes_or_hangs_is_never_the_contestants_fault() {
    checked("testlib", "abort").is("JE").says("the checker");
    checked("testlib", "complain 1 Traceback (most recent call last):; exit 1").is("JE");
    checked("testlib", r"complain 1 panic: x\n\ngoroutine 1 [running]:; exit 2").is("JE");
    let sandbox = Sandbox::with_case("", "");
    let checker = sandbox.actor("checker", "spin 600");
    let said = sandbox.judge("", &["--time-limit", "0.1", "--checker", &checker]);
    said.is("JE").says("over 1 s of CPU");
}

#[test]
fn a_checker_is_not_asked_about_a_run_that_failed() {
    let sandbox = Sandbox::with_case("", "");
    sandbox.judge("exit 1", &["--checker", &sandbox.actor("checker", "abort")]).is("RE");
}

#[test]
fn a_missing_answer_comes_from_the_reference_or_else_is_an_empty_file() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", "");
    let reference = sandbox.actor("reference", "say 7");
    sandbox.judge("say 7", &["--reference", &reference]).is("AC");
    sandbox.judge("say 8", &["--reference", &reference]).is("WA").says("answer, from");

    let wants_seven = sandbox.actor("checker", "require $3 7");
    sandbox.judge("", &["--reference", &reference, "--checker", &wants_seven]).is("AC");
    let wants_empty = sandbox.actor("checker", "require $3");
    sandbox.judge("", &["--checker", &wants_empty]).is("AC");

    let failing = sandbox.actor("reference", "say 7; exit 5");
    sandbox.judge("say 7", &["--reference", &failing]).is("JE").says("the reference");
    let not_utf8 = sandbox.actor("reference", r"say \xFF");
    sandbox.judge("say 7", &["--reference", &not_utf8]).exits(2).says("the reference");
}

#[test]
fn a_reference_gets_ten_times_the_time_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", "");
    let reference = sandbox.actor("reference", "spin 0.3; say 7");
    sandbox.judge("say 7", &["--time-limit", "0.1", "--reference", &reference]).is("AC");
}

#[cfg(unix)]
#[test]
fn an_error_in_a_checkers_script_is_not_taken_for_a_verdict() {
    let sandbox = Sandbox::with_case("", "");
    sandbox.write("dojang.toml", "[languages.sh]\nrun = ['sh', '{source}']");
    sandbox.write("cases/checker.sh", "if then");
    sandbox.judge("", &[]).is("JE");
    sandbox.write("cases/checker.sh", "echo syntax error in the output >&2; exit 2");
    sandbox.judge("", &[]).is("PE");
}

#[test]
fn a_checker_of_another_kind_is_not_taken_for_acceptance() {
    checked("testlib", "complain 1 partially correct (0) nothing").is("WA");
    checked("testlib", "say 0.0").is("JE").says("protocol = \"cms\"");
    checked("testlib", "").is("AC").says("accepts nonsense");
    checked("testlib", r"require $2 output\n").is("AC").never_says("nonsense");
}

#[test]
fn a_failure_in_a_later_pass_shows_the_message_and_input_of_that_pass() {
    const VALIDATOR: &str = r#"
        use std::io::Write;
        fn main() {
            let arguments: Vec<String> = std::env::args().collect();
            let is_first = std::fs::read_to_string(&arguments[1]).unwrap() == "opening\n";
            let path = format!("{}judgemessage.txt", arguments[3]);
            let mut file = std::fs::File::options().append(true).create(true).open(path).unwrap();
            if is_first {
                writeln!(file, "so far so good").unwrap();
                std::fs::write(format!("{}nextpass.in", arguments[3]), "closing\n").unwrap();
                std::process::exit(42);
            }
            writeln!(file, "it went wrong").unwrap();
            std::process::exit(43);
        }"#;
    let sandbox = Sandbox::with_case("opening\n", "");
    sandbox.write("validator.rs", VALIDATOR);
    let said = sandbox.judge("say x", &["--checker", "validator.rs", "--protocol", "kattis"]);
    said.is("WA").says("it went wrong").says("1 │ closing");
    said.never_says("so far so good").never_says("opening");
}

#[test]
fn a_program_of_the_problems_has_failed_if_its_thread_dies_and_it_exits_with_0() {
    if !has(PYTHON) {
        return;
    }
    const DIES: &str = "import threading\nthreading.Thread(target=lambda: 1 // 0).start()\n";
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", "").write("dies.py", DIES);
    for role in ["--reference", "--checker", "--interactor"] {
        sandbox.judge("say 7", &[role, "dies.py"]).is("JE").says("ZeroDivisionError");
    }

    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/validator.py", DIES);
    sandbox.dojang("verify twice").says("ZeroDivisionError");
    sandbox.write("testdata/twice/make.py", DIES);
    sandbox
        .write("testdata/twice/problem.toml", "[[generated]]\nname = 'g'\ncommand = ['make.py']");
    sandbox.dojang("test twice").exits(2).says("make.py failed");
}

#[test]
fn an_option_of_comparison_is_not_dropped_in_silence_beside_a_checker() {
    let sandbox = Sandbox::with_case("", "1");
    let checker = sandbox.actor("checker", "exit 0");
    for options in [&["--compare", "exact"][..], &["--ignore-case"], &["--tolerance", "0.1"]] {
        let said = sandbox.judge("say 2", &[&["--checker", &checker], options].concat());
        said.is("AC").says("has no effect, since the checker decides");
    }
    sandbox.judge("say 2", &["--checker", &checker]).is("AC").never_says("no effect");
}
