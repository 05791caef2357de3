//! Kattis packages as DOMjudge and other tools leave them. Expected results come from DOMjudge's
//! `problem-format.rst`.

use crate::support::*;

const INI: &str = "cases/domjudge-problem.ini";

/// One secret case in `cases/`, whose answer is `YES`, and this file.
fn package_with(name: &str, text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.case("cases/data/secret/1", "ans", 1, "YES");
    sandbox.write(name, text);
    sandbox
}

#[test]
fn either_of_domjudges_files_makes_a_package() {
    for (name, text) in [
        (INI, "timelimit='7'"),
        (INI, "\u{feff}; a comment\r\n\r\nTimeLimit = 7 ; seconds\r\npoints = 3\r\n"),
        (INI, "name = \"Two\ntimelimit = 1\"\ntimelimit = \"7\"\nspecial_compare = ''"),
        (INI, "timelimit = 7\nspecial_run = run\nspecial_compare = compare\nallow_judge = 1"),
        ("cases/.timelimit", "7.0\r\n"),
    ] {
        let said = package_with(name, text).judge("say yes", &[]);
        said.is("AC").says("Kattis package; 7 s").never_says("warning");
    }
}

#[test]
fn an_old_package_has_its_cases_at_the_top() {
    for (name, text) in [(INI, "timelimit = 7"), ("cases/.timelimit", "7")] {
        let sandbox = Sandbox::with_case("1\n", "YES\n");
        sandbox.write(name, text);
        sandbox.judge("say yes", &[]).is("AC").says("Kattis package; 7 s");
    }
}

#[test]
fn a_contests_own_timelimit_file_does_not_make_it_a_package() {
    let sandbox = package_with(INI, "name = Say yes");
    sandbox.write(".timelimit", "1");
    sandbox.dojang("init").exits(0);
    sandbox.dojang("import .").exits(0).says("imported cases").says("Say yes");
}

#[test]
fn a_broken_ini_is_refused_and_an_unknown_key_is_named() {
    for (text, cause) in [
        ("\ntimelimit = soon", "problem.ini:2: the time limit is no number"),
        ("timelimit 7", "problem.ini:1: this line has no `=`"),
        ("name = 'open", "problem.ini:1: this quote is never closed"),
    ] {
        package_with(INI, text).judge("say yes", &[]).exits(2).says(cause);
    }
    package_with(INI, "timelimt = 7")
        .judge("say yes", &[])
        .is("AC")
        .says("timelimt is not a known");
}

#[test]
fn a_program_on_the_server_is_refused_until_something_takes_its_place() {
    let sandbox = package_with(INI, "special_compare = float");
    sandbox.judge("say yes", &[]).exits(2).says("special_compare names \"float\"");
    sandbox.judge("say yes", &["--tolerance", "1e-7"]).is("AC");
    sandbox.write("cases/output_validators/v.rs", "fn main() { std::process::exit(43) }");
    sandbox.judge("say yes", &[]).is("WA");

    sandbox.write(INI, "special_run = boolfind_run");
    sandbox.judge("say yes", &[]).exits(2).says("special_run names \"boolfind_run\"");
}

#[test]
fn of_conflicting_time_limits_the_first_wins_and_the_others_are_named() {
    // Each row is a file, its text and the limit that it gives. The highest priority is first.
    let rivals = [
        ("cases/problem.yaml", "limits: {time_limit: 9}", "9 s"),
        ("cases/.timelimit", "2.5", "2.5 s"),
        (INI, "timelimit = 4", "4 s"),
        ("problems.yaml", "- {id: other, time_limit: 1}\n- {id: cases, time_limit: 7}", "7 s"),
    ];
    for (place, (_, _, winning_time)) in rivals.iter().enumerate() {
        let sandbox = package_with("cases/problem.yaml", "");
        for (name, text, _) in &rivals[place..] {
            sandbox.write(name, text);
        }
        let said = sandbox.judge("say yes", &[]);
        said.is("AC").says(&format!("Kattis package; {winning_time}"));
        for (_, _, losing_time) in &rivals[place + 1..] {
            said.says(&format!("the time limit of {losing_time} in"));
        }
    }
}

#[test]
fn time_limits_that_agree_get_no_warning() {
    let sandbox = package_with("cases/problem.yaml", "limits: {time_limit: 2.50}");
    sandbox.write("cases/.timelimit", "2.5");
    sandbox.judge("say yes", &[]).is("AC").never_says("warning");
}

#[test]
fn a_contests_list_may_have_its_older_form_and_a_broken_one_is_only_named() {
    let sandbox = package_with("cases/problem.yaml", "");
    sandbox.write("problemset.yaml", "problems:\n  - short-name: cases\n    time_limit: 7");
    sandbox.judge("say yes", &[]).is("AC").says("7 s");
    sandbox.write("problems.yaml", "- [").write("cases/.timelimit", "3");
    sandbox.judge("say yes", &[]).is("AC").says("3 s").says("problems.yaml");
}

#[test]
fn verify_holds_a_submission_to_its_expected_results() {
    let sandbox = package_with("cases/problem.yaml", "limits: {time_limit: 5}");
    for (results, status) in [
        ("WRONG-ANSWER, TIMELIMIT", 0),
        ("correct,wrong_answer", 0),
        ("RUN-ERROR", 1),
        ("CORRECT, TIMELIMIT", 1),
    ] {
        let source = format!("/* @EXPECTED_RESULTS@: {results} */\r\n{}", rust(DOUBLER));
        sandbox.write("cases/submissions/mixed/a.rs", source);
        sandbox.dojang("verify --data cases").exits(status).says("a.rs");
    }
}

#[test]
fn expected_results_that_cannot_apply_are_named() {
    let sandbox = package_with("cases/problem.yaml", "limits: {time_limit: 5}");
    let claims_to_pass = format!("// @EXPECTED_RESULTS@: CORRECT\n{}", rust(DOUBLER));
    sandbox.write("cases/submissions/wrong_answer/a.rs", claims_to_pass);
    sandbox.write("cases/submissions/mixed/b.rs", "// @EXPECTED_RESULTS@: CHECK-MANUALLY");
    let said = sandbox.dojang("verify --data cases");
    said.exits(0).says("its folder decides").says("CHECK-MANUALLY is not checked");
}
