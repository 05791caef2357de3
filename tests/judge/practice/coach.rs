//! What the coach says of attempts that no known mistake matches, and of accepted ones.

use crate::support::*;

const STATEMENT: &str = "\
# Twice
Double it.
## Editorial
### What the cases test
- `negative`: The number is below zero.
- `big*`: The number has
  four digits.
- `zero`: The number is zero.
";

/// Judges a body for [`rust`] on `twice`, whose small cases have notes.
fn coached(body: &str) -> Said {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/README.md", STATEMENT);
    for (name, number) in [("negative", -40), ("big_1", 5000), ("big_2", 7000), ("zero", 0)] {
        sandbox.case(&format!("testdata/twice/{name}"), "out", number, 2 * number);
    }
    sandbox.write("practice/twice.rs", rust(&format!("println!(\"{{}}\", {body})")));
    sandbox.dojang("practice twice")
}

/// Judges an attempt at a problem of the track.
fn on_track(file: &str, source: &str) -> Said {
    let (problem, _) = file.split_once('.').unwrap();
    let sandbox = Sandbox::with_workspace();
    sandbox.write(&format!("practice/{file}"), source).dojang(&format!("practice {problem}"))
}

#[test]
fn only_the_notes_of_cases_that_fail_are_shown() {
    let said = coached("2 * n.abs()");
    said.is("WA").says("About this case: The number is below zero.");
    said.never_says("four digits").never_says("is zero");

    let said = coached("if n > 20 { n } else { 2 * n }");
    said.is("WA").says("WA   sample_1").says("It also fails big_1: The number has four digits.");
    said.never_says("big_2").never_says("below zero");
    said.says("On each of 3 small cases that it fails, every wrong number is too small.");
}

#[test]
fn an_attempt_that_fails_everything_gets_no_note() {
    let said = coached("2 * n + 1");
    said.is("WA").says("too large by 1").says("It fails all 5 small cases");
    said.never_says("below zero");
}

#[test]
fn a_mistake_that_prints_other_numbers_than_the_known_one_still_gets_its_cases_note() {
    if !has(PYTHON) {
        return;
    }
    let misses_the_last_run = "\
text = input()
best = 0
run = 1
for i in range(1, len(text)):
    if text[i] == text[i - 1]:
        run += 1
    else:
        best = max(best, run)
        run = 1
print(best)
";
    on_track("longest_run.py", misses_the_last_run).is("WA").says("It also fails small/last_run");
}

#[test]
fn a_float_in_the_place_of_an_integer_needs_no_note() {
    let said = coached("format!(\"{:.1}\", 2.0 * n as f64)");
    said.is("WA").says("a floating-point number").never_says("below zero");
}

#[test]
fn a_trap_in_the_source_is_named_with_its_line_if_it_fits_the_verdict() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_problem();
    let source = "n = [int(input())].pop(0)\ntable = [[0]] * 3\ntable[0][0] = 2 * n\n";
    sandbox.write("practice/twice.py", format!("{source}print(sum(row[0] for row in table))\n"));
    sandbox.dojang("practice twice").is("WA").says("Line 2: `[[…]] * n`").never_says("deque");
}

#[test]
#[cfg(unix)]
fn too_much_memory_on_a_tiny_input_is_pointed_out() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "memory_limit = 32");
    let body = "println!(\"{}\", std::hint::black_box(vec![n; 20_000_000]).len())";
    sandbox.write("practice/twice.rs", rust(body));
    sandbox.dojang("practice twice").is("MLE").says("Even this tiny input");
}

#[test]
fn right_words_on_other_lines_are_accepted_with_a_remark() {
    for (body, is_remarked) in [("{n}\\n {n}", true), ("{n} {n} ", false)] {
        let sandbox = Sandbox::with_problem();
        sandbox.write("testdata/twice/problem.toml", "compare = 'tokens'");
        sandbox.case("testdata/twice/sample_1", "out", 21, "21 21");
        sandbox.write("practice/twice.rs", rust(&format!("println!(\"{body}\")")));
        let said = sandbox.dojang("practice twice");
        assert_eq!(said.exits(0).stdout.contains("A judge that compares lines"), is_remarked);
    }
}

#[test]
fn a_timeout_on_many_lines_names_the_slow_call() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "time_limit = 1");
    sandbox.write("testdata/twice/many.in", "1\n".repeat(60_000));
    sandbox.write("testdata/twice/many.out", "2\n");
    let body = "while n == 1:\n    pass\nprint(2 * n)\n";
    sandbox.write("practice/twice.py", format!("n = int(input())\n{body}"));
    let said = sandbox.dojang("practice twice");
    said.is("TLE").says("60000 lines to read").says("`sys.stdin.readline` is faster");
}

#[test]
fn java_is_compared_with_java() {
    if !has("javac") {
        return;
    }
    let source = "public class Main { public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextLong() + in.nextLong()); } }";
    let said = on_track("add.java", source);
    said.exits(0).says("the shipped solution (.java)").never_says("Scanner");
}
