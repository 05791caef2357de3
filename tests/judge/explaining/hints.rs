//! How a failure is explained: hints, finding the one test that fails in an input with many tests,
//! and `--verbose`.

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

/// A program that prints the sum of each test's list. `fault` is a statement that runs before each
/// sum is printed. It can read `list`, and can change `sum` and the flag `seen`.
fn summing_program(fault: &str) -> String {
    format!(
        "#![allow(unused)] fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
            let mut seen = false;
            for _ in 0..numbers.next().unwrap() {{
                let n = numbers.next().unwrap() as usize;
                let list: Vec<i64> = numbers.by_ref().take(n).collect();
                let mut sum: i64 = list.iter().sum();
                {fault};
                println!(\"{{sum}}\");
            }}
        }}"
    )
}

#[test]
fn the_one_test_that_fails_is_found_and_can_be_saved() {
    // The list of test k holds the number k one, two or three times, each on a line of its own.
    let mut inputs = String::new();
    let mut answers = String::new();
    for k in 1..=300 {
        let length = k % 3 + 1;
        inputs += &format!("{length}\n");
        inputs += &format!("{k}\n").repeat(length);
        answers += &format!("{}\n", k * length);
    }
    let sandbox = Sandbox::with_case(format!("300\n{inputs}"), answers);
    let judge = |fault| {
        sandbox.write("a.rs", summing_program(fault)).dojang("test a.rs --data cases --case 1")
    };

    judge("assert!(list[0] != 200)").is("RE").says("test 200 of 300");
    judge("if seen { sum += 1 }; seen = list[0] == 40")
        .says("test 41 is right alone")
        .never_says("save test");
    let said = judge("if list[0] == 173 { sum = 0 }");
    sandbox.dojang(&said.says("test 173 of 300").save_command(173)).exits(0);
    assert_eq!(sandbox.read("cases/custom_1.in"), "1\n3\n173\n173\n173\n");
    assert_eq!(sandbox.read("cases/custom_1.out"), "519\n");
}

#[test]
fn the_saved_test_keeps_the_blank_lines_of_its_answer() {
    let right = summing_program(r#"println!("{n} \n")"#);
    let wrong = summing_program(r#"println!("{n} \n"); if sum == 6 { sum = 0 }"#);
    let input = "3\n1\n5\n1\n6\n1\n7\n";
    for reference in ["", "--reference right.rs"] {
        let sandbox = Sandbox::with_case(input, "1 \n\n5\n1 \n\n6\n1 \n\n7\n");
        sandbox.write("right.rs", &right).write("wrong.rs", &wrong);
        let said = sandbox.dojang(&format!("test wrong.rs --data cases {reference}"));
        sandbox.dojang(&said.save_command(2)).exits(0);
        assert_eq!(sandbox.read("cases/custom_1.out"), "1 \n\n6\n", "{reference}");
    }
}

#[test]
fn a_list_with_a_line_for_each_item_is_not_taken_for_many_tests() {
    let sandbox = Sandbox::with_case("4\n7\n3\n9\n1\n", "1\n3\n7\n9\n");
    for fault in ["v.sort(); v.reverse()", "v.sort(); v[2] = 0", "v[0] = 1; v.sort()"] {
        let sorter = format!(
            "fn main() {{
                let lines = std::io::stdin().lines().skip(1);
                let mut v: Vec<i64> = lines.map(|line| line.unwrap().parse().unwrap()).collect();
                {fault};
                for x in v {{ println!(\"{{x}}\") }}
            }}"
        );
        sandbox.write("a.rs", sorter);
        sandbox.dojang("test a.rs --data cases").is("WA").never_says("of 4,").never_says("hint");
    }
}

#[test]
fn stress_also_saves_the_one_test_if_that_is_legal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "testdata/a/gen.rs",
        "fn main() { println!(\"9\"); for k in 1..10 { println!(\"2\\n{k} 1\") } }",
    );
    sandbox.write("src/bin/a.rs", summing_program(""));
    sandbox.write("mine.rs", summing_program("if list[0] == 6 { sum = 0 }"));
    sandbox.write(
        "testdata/a/validator.rs",
        "fn main() { assert_eq!(std::io::stdin().lines().next().unwrap().unwrap(), \"9\") }",
    );
    let stress = || sandbox.dojang("stress a --solution mine.rs --runs 1 --max-size 1");
    stress().exits(1).never_says("stress_2");
    assert!(sandbox.read("testdata/a/stress_1.in").starts_with("9\n"));
    for name in ["validator.rs", "stress_1.in", "stress_1.out"] {
        sandbox.remove(&format!("testdata/a/{name}"));
    }
    stress().exits(1).says("stress_2");
    assert_eq!(sandbox.read("testdata/a/stress_2.in"), "1\n2\n6 1\n");
    assert_eq!(sandbox.read("testdata/a/stress_2.out"), "7\n");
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
