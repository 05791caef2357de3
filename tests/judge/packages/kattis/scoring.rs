//! Groups and their scores.

use super::*;

const LEGACY: &str = "type: scoring";
const CURRENT: &str = "problem_format_version: 2025-09\ntype: scoring";
const OUT_OF_100: &str = "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample";

/// A package with two groups. The second repeats the first's case, and adds a large and a small one.
/// `partial.rs` fails only the large one.
fn with_groups(problem_yaml: &str) -> Sandbox {
    let sandbox = package(problem_yaml);
    sandbox.case("cases/data/secret/g1/a", "ans", 3, 6);
    sandbox.write("cases/data/secret/g2/a.in", "../g1/a.in");
    sandbox.write("cases/data/secret/g2/a.ans", "../g1/a.ans");
    sandbox.case("cases/data/secret/g2/b", "ans", 10, 20);
    sandbox.case("cases/data/secret/g2/c", "ans", 4, 8);
    sandbox.write("partial.rs", rust(BELOW_TEN));
    sandbox
}

/// The same in the legacy version, with the groups' points.
fn with_legacy_groups(first_points: u32, second_points: u32) -> Sandbox {
    let sandbox = with_groups(LEGACY);
    sandbox.write("cases/data/testdata.yaml", OUT_OF_100);
    sandbox.write("cases/data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted");
    for (name, points) in [("g1", first_points), ("g2", second_points)] {
        let settings = format!("accept_score: {points}\ngrader_flags: min\non_reject: break");
        sandbox.write(&format!("cases/data/secret/{name}/testdata.yaml"), settings);
    }
    sandbox
}

/// The same in version 2025-09.
fn with_current_groups(first_points: u32, second_points: u32) -> Sandbox {
    let sandbox = with_groups(CURRENT);
    sandbox.write("cases/data/secret/g1/test_group.yaml", format!("max_score: {first_points}"));
    sandbox.write(
        "cases/data/secret/g2/test_group.yaml",
        format!("max_score: {second_points}\nscore_aggregation: sum\nrequire_pass: secret/g1"),
    );
    sandbox
}

#[test]
fn legacy_groups_aggregate_by_their_flags_and_a_shared_case_runs_once() {
    let sandbox = with_legacy_groups(30, 70);
    let said = sandbox.dojang("test partial.rs --data cases");
    said.is("WA").says("30 / 100 points");
    assert_eq!(said.cases(), ["AC data/sample/1", "AC data/secret/g1/a", "WA data/secret/g2/b"]);
}

#[test]
fn a_submissions_comment_gives_its_grades_or_its_score() {
    let sandbox = with_legacy_groups(30, 70);
    sandbox.write("cases/submissions/accepted/a.rs", rust(DOUBLER));
    for (comment, status) in [
        ("@EXPECTED_GRADES@ AC WA", 0),
        ("@EXPECTED_GRADES@ AC AC", 1),
        ("@EXPECTED_SCORE@: 30", 0),
        ("@EXPECTED_SCORE@: 70", 1),
    ] {
        let source = format!("// {comment}\n{}", rust(BELOW_TEN));
        sandbox.write("cases/submissions/partially_accepted/b.rs", source);
        sandbox.dojang("verify --data cases").exits(status).says("100 / 100");
    }
}

#[test]
fn a_custom_grader_gives_the_score() {
    let sandbox = with_legacy_groups(30, 70);
    let seven_for_each = "fn main() { println!(\"AC {}\", 7 * std::io::stdin().lines().count()) }";
    sandbox.write("cases/graders/g.rs", seven_for_each);
    sandbox.write("cases/data/testdata.yaml", "on_reject: continue\ngrading: custom");
    sandbox.dojang("test partial.rs --data cases").says("14 points");
}

#[test]
fn the_oldest_packages_have_their_scores_in_problem_yaml() {
    let sandbox = package("");
    for name in ["a", "c", "d"] {
        sandbox.case(&format!("cases/data/secret/{name}"), "ans", 1, 2);
    }
    sandbox.write("cases/problem.yaml", "type: scoring\ngrading: {accept_score: 25}");
    sandbox.judge("say 2", &[]).is("AC").says("100 points");

    sandbox.case("cases/data/secret/b", "ans", 2, 4);
    let grading = "{accept_score: 20, reject_score: 1, range: 0 100, on_reject: grade}";
    sandbox.write("cases/problem.yaml", format!("type: scoring\ngrading: {grading}"));
    sandbox.judge("say 2", &[]).is("WA").says("81 / 100 points");
}

#[test]
fn current_groups_have_their_own_keys() {
    let sandbox = with_current_groups(40, 60);
    let said = sandbox.dojang("test partial.rs --data cases --json");
    assert_eq!(said.exits(1).fields("score"), ["80", "0", "40", "40"]);
}

#[test]
fn submissions_yaml_declares_scores_and_verdicts_for_groups() {
    let sandbox = with_current_groups(40, 60);
    sandbox.write("cases/submissions/rejected/a.rs", rust(BELOW_TEN));
    sandbox.write("cases/submissions/accepted/b.hs", "");
    for (rule, status) in [
        ("score: 80", 0),
        ("score: [81, 90]", 1),
        ("secret: {score: 80}", 0),
        ("secret/g*: {score: 40}", 0),
        ("secret/g*: {score: 60}", 1),
        ("secret/g1: {permitted: [AC]}", 0),
        ("secret/*2: {permitted: [AC]}", 1),
    ] {
        sandbox.write("cases/submissions/submissions.yaml", format!("rejected/*.rs:\n  {rule}"));
        sandbox.dojang("verify --data cases").exits(status).says("skip").says("b.hs");
    }
}

#[test]
fn a_group_with_points_and_no_case_is_refused() {
    let legacy = with_legacy_groups(10, 20);
    legacy.write("cases/data/secret/g3/testdata.yaml", "accept_score: 70\nrange: 0 70");
    let current = with_current_groups(10, 20);
    current.write("cases/data/secret/g3/test_group.yaml", "max_score: 70");
    for sandbox in [legacy, current] {
        sandbox.judge("say 2", &[]).exits(2).says("the group secret/g3 has no case");
    }
}

#[test]
fn an_empty_group_that_is_worth_nothing_is_no_obstacle() {
    let sandbox = with_legacy_groups(30, 70);
    sandbox.write("cases/data/secret/g0/testdata.yaml", "accept_score: 0");
    sandbox.dojang("test partial.rs --data cases").is("WA").says("30 / 100 points");
}

#[test]
fn groups_that_add_up_to_more_than_the_total_are_refused() {
    for sandbox in [with_legacy_groups(90, 70), with_current_groups(90, 70)] {
        let said = sandbox.judge("say 2", &[]);
        said.exits(2).says("the group secret adds up to 160 of 100").says("secret/g1, secret/g2");
    }
}

#[test]
fn groups_that_add_up_to_less_than_the_total_get_a_warning() {
    let sandbox = with_current_groups(10, 60);
    sandbox.judge("say 2", &[]).is("WA").says("the groups add up to only 70 of 100");
}

#[test]
fn a_validator_that_gives_scores_is_not_bound_by_the_default_score() {
    let sandbox = with_legacy_groups(90, 70);
    sandbox.write("cases/problem.yaml", "type: scoring\nvalidation: custom score");
    sandbox.write("cases/output_validators/v.rs", validator_that_scores(5));
    sandbox.judge("say 2", &[]).is("AC").says("10 / 100 points");
}

#[test]
fn only_a_legacy_validator_may_give_a_negative_score() {
    let legacy = package("type: scoring\nvalidation: custom score");
    legacy.case("cases/data/secret/1", "ans", 1, 2);
    legacy.write("cases/output_validators/v.rs", validator_that_scores(-5));
    legacy.judge("say 2", &[]).is("AC").says("-10 points");

    let current = package(CURRENT);
    current.case("cases/data/secret/1", "ans", 1, 2);
    current.write("cases/output_validator/v.rs", validator_that_scores(-5));
    current.judge("say 2", &[]).is("JE").says("with a score of -5");
}

#[test]
fn a_partial_score_in_a_pass_fail_group_is_the_validators_fault() {
    let sandbox = with_current_groups(40, 60);
    sandbox.write("cases/output_validator/v.rs", validator_that_scores(5));
    sandbox.judge("say 2", &[]).is("JE").says("allows no less than 40");
}

/// An output validator that accepts every output, with this score.
fn validator_that_scores(score: i32) -> String {
    rust(&format!(
        r#"let feedback = std::env::args().nth(3).unwrap();
        std::fs::write(feedback + "/score.txt", "{score}").unwrap();
        std::process::exit(42)"#
    ))
}
