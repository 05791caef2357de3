//! What a learner reads: lessons, statements that fit the screen, and the editorial's solution.

use crate::support::*;

#[test]
fn a_lesson_has_its_code_in_the_learners_language() {
    let sandbox = Sandbox::with_workspace();
    let said = sandbox.dojang("practice islands --lang java");
    said.exits(0).says("Stage 9").says("BFS").says("static ").says("show islands --lesson");
    said.never_says("def ");
    sandbox.dojang("practice maze").exits(0).never_says("Stage 9");

    let said = sandbox.dojang("show maze --lesson");
    said.exits(0).says("Stage 9").says("static ").never_says("sample_1");
    sandbox.dojang("show maze --lesson --lang py").says("def ").never_says("static ");
    assert_eq!(sandbox.dojang("show maze --lesson --json").fields("stage"), ["9"]);
    assert!(!sandbox.read("practice/history.jsonl").contains("editorial"));
}

#[test]
fn a_lesson_that_cannot_be_shown_is_refused_with_the_reason() {
    let sandbox = Sandbox::with_problem();
    sandbox.dojang("show twice --lesson").exits(2).says("not on the track");
    sandbox.dojang("show add --lesson --editorial").exits(2).says("by itself");
    sandbox.dojang("show add --lesson --lang cobol").exits(2).says("no language");
    sandbox.write("contests/week/contest.toml", "problems = [\"add\"]\nmock = true\n");
    sandbox.dojang("contest start week --as kim").exits(0);
    sandbox.dojang("show a --lesson").exits(2).says("sealed").never_says("Input and output");
    sandbox.dojang("show a").exits(0).never_says("difficulty");
}

#[test]
fn an_editorial_ends_with_a_solution_in_the_learners_language() {
    let sandbox = Sandbox::with_workspace();
    sandbox.dojang("practice add --lang py").exits(0);
    let said = sandbox.dojang("show knapsack --editorial");
    said.exits(0).says("A solution in Python").says("def main");
    said.never_says("ko: ").never_says("What the cases test");
    sandbox.dojang("show knapsack").never_says("def main");

    let with = |options: &str| sandbox.dojang(&format!("show --editorial {options}"));
    with("knapsack --lang java").says("A solution in Java").says("class Main");
    with("knapsack --lang rs").says("A solution in Rust").says("fn main");
    with("boj9663 --lang rs").says("fn main").never_says("unsafe");
    with("max_flow --lang java").says("A solution in C++").says("has none in Java");
    with("knapsack --json").says("\"editorial_solution\"").says("def main");
}

#[test]
fn an_editorial_is_shown_although_its_solution_is_not_text() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/README.md", "# Twice\n## Editorial\nShift it.\n");
    sandbox.write("testdata/twice/submissions/accepted/old.cpp", b"// \xb5\xce \xb9\xe8");
    sandbox.dojang("show twice --editorial").exits(0).says("Shift it.").never_says("A solution");
}

#[test]
fn a_statement_gives_each_languages_time_limit() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "difficulty = 2\n[time_factor]\npy = 2\n");
    sandbox.write("dojang.toml", "[languages.java]\ntime_factor = 1.5\n");
    let facts = "2 s, 256 MiB\n4 s in Python, 3 s in Java, difficulty 2 of 5";
    sandbox.dojang("show twice").exits(0).says(facts);
    sandbox.write("testdata/twice/problem.toml", "difficulty = 6");
    sandbox.dojang("show twice").exits(2).says("problem.toml:1").says("difficulty");
}

/// Runs its arguments on a terminal of 24 lines and 60 columns, and prints what they print.
#[cfg(unix)]
const ON_SMALL_TERMINAL: &str = "\
import os, pty, sys
pty.spawn(['sh', '-c', 'stty rows 24 cols 60; exec \"$@\"', 'sh', *sys.argv[1:]])
";

#[cfg(unix)]
fn on_small_terminal(sandbox: &Sandbox, line: &str) -> String {
    let judge = sandbox.command(line, &["--color", "never"]);
    sandbox.finish(wrapped(PYTHON, &["-c", ON_SMALL_TERMINAL], &judge), "").stdout
}

#[test]
#[cfg(unix)]
fn a_small_terminal_keeps_the_task_in_sight_and_cuts_no_name() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = Sandbox::with_problem();
    for (paragraphs, times) in [(1, 1), (12, 2)] {
        let input = "A number.\n\n".repeat(paragraphs);
        sandbox
            .write("testdata/twice/README.md", format!("# Twice\nDouble it.\n## Input\n{input}"));
        let shown = on_small_terminal(&sandbox, "show twice");
        assert_eq!(shown.matches("Double it.").count(), times, "{shown}");
        assert_eq!(sandbox.dojang("show twice").stdout.matches("Double it.").count(), 1);
    }

    let overview = on_small_terminal(&sandbox, "practice");
    let track = std::fs::read_to_string(format!("{REPOSITORY}/testdata/track.md")).unwrap();
    for name in track.lines().filter_map(|line| line.strip_prefix("- ")) {
        let name = name.trim_matches(['(', ')']);
        assert!(overview.split_whitespace().any(|word| word == name), "{name} in\n{overview}");
    }
    assert!(overview.lines().all(|line| line.trim_end().len() <= 60), "{overview}");
}
