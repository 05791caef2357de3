//! Outputs against answers, and how a difference is shown.

use crate::support::*;

#[test]
fn each_comparison_ignores_what_it_should_and_no_more() {
    for (answer, output, mode, verdict) in [
        ("3\r\n4\r\n", r"3\n4", "lines", "AC"),
        ("\u{feff}3\n", r"3\n", "lines", "AC"),
        ("\u{feff}3\r\n", r"3\n", "exact", "AC"),
        ("3\n", r"3\x0D\n", "exact", "AC"),
        ("1 2\n", r"1 2 \n\n", "lines", "AC"),
        ("1 2\n", r"1 2 \n\n", "exact", "PE"),
        ("7\n", r"\n7\n", "lines", "PE"),
        ("7\n", r"\n7\n", "tokens", "AC"),
        ("1 2\n", r"1\n2\n", "lines", "PE"),
        ("1 2\n", r"1\n2\n", "tokens", "AC"),
        (" *\n**\n", r"*\n**\n", "lines", "PE"),
        ("1 2 3\n", r"1\n2 4\n", "lines", "WA"),
        ("0.5\n", r"nan\n", "float", "WA"),
        ("0.5\n", r"0.5000004", "float", "AC"),
        ("YES\n", r"yes\n", "tokens", "WA"),
        ("\u{feff}a\r\nb\r\n\r\n", r"b \x0D\na", "unordered", "AC"),
        ("a\na\nb\n", r"a\nb\nb\n", "unordered", "WA"),
        ("1 2\n", r"2 1\n", "unordered", "WA"),
        ("", "", "lines", "AC"),
        ("", "x", "lines", "WA"),
    ] {
        let sandbox = Sandbox::with_case("", answer);
        sandbox.judge(&format!("say {output}"), &["--compare", mode]).is(verdict);
    }
}

#[test]
fn settings_come_from_problem_toml_and_options_win() {
    let sandbox = Sandbox::with_case("", "YES 0.5\n");
    sandbox.write(
        "cases/Problem.TOML",
        "\u{feff}# saved on Windows\r\n\r\nIgnore_Case = true\r\ntolerance = 0.1\r\n",
    );
    sandbox.judge("say yes 0.55", &[]).is("AC");
    sandbox.judge("say yes 0.55", &["--tolerance", "0.01"]).is("WA");
    sandbox.judge("say yes 0.55", &["--compare", "tokens"]).is("WA");
    sandbox.write("cases/Problem.TOML", "compare = \"lines\"\ntolerance = 0.1\n");
    sandbox.judge("say YES 0.55", &[]).is("WA");
    sandbox.judge("say yes 0.5", &["--ignore-case"]).is("AC");
}

#[test]
fn lines_in_any_order_may_differ_in_case_but_take_no_tolerance() {
    let sandbox = Sandbox::with_case("", "Ann\nBob\n");
    sandbox.write("cases/problem.toml", "compare = \"unordered\"\n");
    sandbox.judge(r"say bob\nAnn", &["--ignore-case"]).is("AC");
    sandbox.judge(r"say Bob\nCat", &[]).is("WA").says(r#"line 2: "Cat" is not in the answer"#);
    for options in [
        ["--compare", "unordered", "--tolerance", "0.1"],
        ["--tolerance", "0.1", "--compare", "unordered"],
    ] {
        sandbox.judge("say Ann", &options).exits(2).says("cannot go with");
    }
}

#[test]
fn any_bytes_give_a_readable_report_and_valid_json() {
    let sandbox = Sandbox::with_case("", "ok\n");
    for (steps, shown) in [
        (r"say \xFF", r"\xFF"),
        ("repeat 1000 가", "가가가"),
        (r"say \x1B[2J\x00; complain 1 \x1B]0", r"\x1B[2J\x00"),
    ] {
        let report = sandbox.judge(steps, &[]);
        report.is("WA").says(shown).never_says("\x1b");
        assert!(report.stdout.len() < 1500, "{}", report.stdout);

        let json = sandbox.judge(steps, &["--json"]);
        assert_eq!(json.exits(1).fields("verdict"), ["WA", "WA"]);
        if cfg!(unix) && has("python3") {
            assert_python_reads_json(json.stdout);
        }
    }
}

fn assert_python_reads_json(json: String) {
    let mut python = assert_cmd::Command::new("python3");
    python.args(["-X", "utf8", "-m", "json.tool"]).write_stdin(json).assert().success();
}

#[test]
fn a_case_with_no_answer_and_no_reference_only_ran() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/1.in", "");
    sandbox.judge("say anything", &[]).is("RAN").says("anything");
    sandbox.write("cases/2.in", "").write("cases/2.out", "anything");
    assert_eq!(sandbox.judge("say anything", &[]).is("AC").cases(), ["RAN 1", "AC 2"]);
}

#[test]
fn a_difference_near_the_end_of_a_huge_line_is_shown_in_a_few_lines() {
    let sandbox = Sandbox::with_case("", "12345 ".repeat(2_000_000) + "right end\n");
    let report = sandbox.judge(r"repeat 2000000 12345 ; say wrong end\n", &[]);
    report.is("WA").says("line 1, column 12000001").says("12345 right end").says("12345 wrong end");
    assert!(report.stdout.lines().count() < 20 && report.stdout.len() < 2000, "{}", report.stdout);
}

#[test]
fn a_failure_shows_the_place_the_stderr_and_the_command_that_repeats_it() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/my case.in", "5\n").write("cases/my case.out", "별 1\n별 2\n");
    let report = sandbox.judge(r"say 별 1\n별 3\n; complain 1 debug", &["--time-limit", "3"]);
    report.is("WA").says("--time-limit 3 --case \"my case\"");
    report.says(
        "WA   my case: line 2, column 3: expected \"2\", got \"3\"
  input
    1 │ 5
  answer
    1 │ 별 1
    2 │ 별 2
      │    ^
  output
    1 │ 별 1
    2 │ 별 3
      │    ^
  stderr
    debug
  repeat dojang test --data cases --command ",
    );
}

#[test]
fn cases_are_found_as_people_save_them_and_run_in_natural_order() {
    let sandbox = Sandbox::new();
    for (input, answer) in [
        ("10.in", "10.out"),
        ("2.IN", "2.Ans"),
        ("deep/er/별.in", "deep/er/별.OUT"),
        ("Mixed.in", "mixed.out"),
        ("a.b.in", "a.b.out"),
    ] {
        sandbox.write(&format!("cases/{input}"), "\u{feff}1\r\n2\r\n");
        sandbox.write(&format!("cases/{answer}"), "1\n2\n");
    }
    // macOS leaves files such as `._2.in` in archives.
    sandbox.write("cases/lost.out", "").write("cases/._2.in", [0xff]);
    let report = sandbox.judge("echo", &["--compare", "exact"]);
    assert_eq!(report.is("AC").cases(), ["AC 2", "AC 10", "AC Mixed", "AC a.b", "AC deep/er/별"]);
    assert!(report.stderr.contains("lost.out has no .in file"));
}

#[test]
fn a_tolerance_loses_no_digit_of_a_large_number() {
    let sandbox = Sandbox::with_case("", "900000000000000001");
    sandbox.judge("say 900000000000000002", &["--tolerance", "0"]).is("WA");
    sandbox.judge("say 900000000000000001.0", &["--tolerance", "0"]).is("AC");
}

#[test]
fn a_cr_is_shown_only_where_it_is_no_part_of_a_line_end() {
    let sandbox = Sandbox::with_case("", "1\n2\n3\n");
    sandbox.judge(r"say 1\x0D\n5\x0D\n3\x0D\n", &[]).is("WA").says("2 │ 5\n").never_says(r"\r");
    sandbox.judge(r"say 1\n5\x0D6\n3\n", &[]).is("WA").says(r"5\r6");
}
