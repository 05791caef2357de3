//! Packages with `run-count="2"`.

use super::*;

const BOTH_RUNS: &str = "<runs><run>1</run><run>2</run></runs>";

/// It sends its input as a line. In the first run it wants a code of letters, and writes that after
/// `decode`. In the second run it writes the reply.
const INTERACTOR: &str = r#"fn main() {
    let args: Vec<String> = std::env::args().collect();
    let input = std::fs::read_to_string(&args[1]).unwrap();
    println!("{}", input.trim());
    let mut reply = String::new();
    std::io::stdin().read_line(&mut reply).unwrap();
    if input.starts_with("decode") {
        return std::fs::write(&args[2], reply).unwrap();
    }
    std::fs::write(&args[2], format!("decode {reply}")).unwrap();
    if reply.trim() == "points" {
        eprintln!("points 0.5");
        std::process::exit(7);
    }
    std::process::exit(reply.contains(char::is_numeric).into());
}"#;

/// Wants the number of the case's own input, which must also be the answer.
const SAME_NUMBER: &str = "assert_eq!(read(1), read(3));
    std::process::exit((read(1) != read(2)).into())";

/// Sends a number as that many letters. It fails if it finds a file of its first run.
const UNARY: &str = r#"fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    std::fs::File::options().write(true).create_new(true).open("note").unwrap();
    match line.trim().strip_prefix("decode ") {
        Some(code) => println!("{}", code.len()),
        None => println!("{}", "x".repeat(line.trim().parse().unwrap())),
    }
}"#;

/// A package whose first test is the number 1, with its answer. The second, 4, has no stored answer.
fn package_with_runs(runs: &str) -> Sandbox {
    let sandbox = package_with(&[testset("tests", "<tests><test/><test cmd='make 4'/></tests>")]);
    let interactor = format!("<interactor><source path='files/talk.rs'/>{runs}</interactor>");
    edit_xml(&sandbox, "<assets>", &format!("<assets>{interactor}"));
    edit_xml(&sandbox, "<judging ", "<judging run-count='2' ");
    sandbox.write("cases/tests/01.a", "1\n");
    sandbox.write("cases/files/talk.rs", INTERACTOR);
    sandbox.write("cases/files/check.rs", checker(SAME_NUMBER));
    sandbox.write("cases/solutions/main.rs", UNARY);
    sandbox.write("cases/solutions/small.rs", UNARY.replace("code.len()", "code.len().min(2)"));
    sandbox
}

#[test]
fn the_second_run_gets_what_the_interactor_wrote_and_the_checker_gets_the_first_input() {
    for runs in ["", "<runs><run>1</run></runs>", BOTH_RUNS] {
        let sandbox = package_with_runs(runs);
        sandbox.dojang("verify --data cases").exits(0).says("two runs on each case");
        let said = sandbox.dojang("test cases/solutions/small.rs --data cases");
        assert_eq!(said.says("decode xxxx").cases(), ["AC tests/01", "WA tests/02"]);
        assert_eq!(said.stdout.contains("end of the conversation"), runs == BOTH_RUNS);
    }
}

#[test]
fn a_failure_in_either_run_is_the_verdict() {
    for runs in ["", BOTH_RUNS] {
        let sandbox = package_with_runs(runs);
        // The checker would accept this, if the interactor let it reach a second run.
        sandbox.judge("read; say 1\\n", &["--case", "tests/01"]).is("WA");
        // An actor that expects another line exits with 1.
        sandbox.judge("expect 1; say x\\n", &["--case", "tests/01"]).is("RE").says("decode x");
        sandbox.judge("expect decode; say 1\\n", &["--case", "tests/01"]).is("RE");
    }
}

#[test]
fn a_second_run_that_talks_with_nobody_is_not_told_to_flush() {
    let sandbox = package_with_runs("");
    let wait = "std::thread::sleep(std::time::Duration::MAX)";
    sandbox.write("a.rs", UNARY.replace("println!(\"{}\", code.len())", wait));
    let said = sandbox.dojang("test a.rs --data cases --case tests/01 --time-limit 0.3");
    said.is("TLE").says("decode x").never_says("flush");
}

#[test]
fn points_in_the_first_run_are_not_taken_for_a_score() {
    let sandbox = package_with_runs("");
    let said = sandbox.judge("read; say points\\n", &["--case", "tests/01"]);
    said.is("JE").says("gave points in the first of two runs");
}

#[test]
fn an_interactor_that_takes_no_part_in_the_first_run_is_refused() {
    let sandbox = package_with_runs("<runs><run>2</run></runs>");
    sandbox.judge("", &[]).exits(2).says("<runs> must list the run 1");
}
