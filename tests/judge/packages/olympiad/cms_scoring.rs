//! CMS's score types. Each expected score is worked out by hand from the type's definition.

use super::*;

/// A task with four cases that states its score type, and gives half the points for a near miss.
fn stating(kind: &str, parameters: &str) -> Sandbox {
    let keys = format!("n_input: 4\nscore_type: {kind}\nscore_type_parameters: {parameters}");
    let sandbox = cms_task(&keys, 4);
    sandbox.write("task/check/checker.py", HALF_FOR_NEAR);
    sandbox
}

#[test]
fn with_no_subtasks_the_cases_share_the_total() {
    if !has(PYTHON) {
        return;
    }
    judge(&cms_task("", 4), &wrong_on(&[2], 9)).is("WA").says("75 / 100");
    judge(&cms_task("total_value: 40", 4), &wrong_on(&[2], 9)).says("30 / 40");
}

#[test]
fn each_subtask_of_a_script_scores_its_worst_case() {
    if !has(PYTHON) {
        return;
    }
    for (name, script) in [
        ("GEN", "#ST: 20\n#STNAME: small\na\n#ST: 80\nb\nc\n#COPY: d\n"),
        (
            "cases.gen",
            ": GEN default g.py\n: SUBTASK 20 small\na\n: SUBTASK 80\nb\n: RUN g c\n: COPY d",
        ),
    ] {
        let sandbox = cms_task("", 4);
        sandbox.write(&format!("task/gen/{name}"), script);
        sandbox.write("task/check/checker.py", HALF_FOR_NEAR);
        judge(&sandbox, &wrong_on(&[1, 3], 1)).is("PC").says("60 / 100").says("small");
        judge(&sandbox, &wrong_on(&[0], 9)).is("WA").says("80 / 100");
    }
}

#[test]
fn a_stated_score_type_decides() {
    if !has(PYTHON) {
        return;
    }
    for (kind, parameters, score) in [
        ("Sum", "5", "15 / 20"),
        ("GroupMin", "[[20, 1], [80, 3]]", "60 / 100"),
        ("GroupMul", "[[20, 1], [80, 3]]", "40 / 100"),
        ("GroupMin", "[[30, '000|002'], [70, '00[0-2]']]", "65 / 100"),
        (
            "GroupMin",
            "[{max_score: 10, testcases: ['002']}, {max_score: 4, testcases: '.*'}]",
            "12 / 14",
        ),
    ] {
        judge(&stating(kind, parameters), &wrong_on(&[1, 3], 1)).is("PC").says(score);
    }
}

#[test]
fn under_a_threshold_the_checker_prints_what_the_solution_used() {
    if !has(PYTHON) {
        return;
    }
    let sandbox = stating("GroupThreshold", "[[30, 2, 10], [70, 2, 5]]");
    sandbox.write("task/check/checker.py", "import sys; print(open(sys.argv[3]).read())");
    judge(&sandbox, "print(5)").is("AC").says("100 / 100");
    judge(&sandbox, "print(7)").is("WA").says("30 / 100").says("it uses 7, and may use 5");
    judge(&sandbox, "print(0)").is("WA").says(" 0 / 100");
}

#[test]
fn scoring_that_is_unknown_or_unclear_is_refused() {
    for (kind, parameters, cause) in [
        ("Relative", "[]", "Relative is not one that CMS comes with"),
        ("GroupMin", "[[100, 5]]", "more cases than n_input"),
        ("GroupMin", "[[100, '009']]", "matches no case"),
        ("GroupMin", "[[100, '(?!0)']]", "is not understood"),
        ("GroupMin", "[[100]]", "its points and its cases"),
        ("GroupThreshold", "[[50, '.*', 1], [50, '.*', 2]]", "two thresholds"),
    ] {
        judge(&stating(kind, parameters), "").exits(2).says(cause);
    }
    judge(&cms_task("score_type: GroupMul", 1), "").exits(2).says("needs score_type_parameters");
}
