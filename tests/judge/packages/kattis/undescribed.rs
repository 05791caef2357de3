//! Packages that were published without their `problem.yaml`.

use super::*;

/// One secret case in `cases/`, and a validator that accepts any even number.
fn with_validator() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.case("cases/data/secret/1", "ans", 1, 2);
    sandbox.write("cases/output_validators/v/v.rs", rust(ACCEPTS_EVEN));
    sandbox
}

#[test]
fn the_validator_judges_and_the_report_says_what_was_assumed() {
    let sandbox = with_validator();
    sandbox.write("four.rs", rust("println!(\"4\")"));
    for folder in ["cases", "cases/data", "cases/data/secret"] {
        let said = sandbox.dojang(&format!("test four.rs --data {folder}"));
        said.is("AC");
        let first_line = said.stdout.lines().next().unwrap();
        assert!(first_line.contains("checker output_validators"), "{first_line}");
        assert!(first_line.contains("no problem.yaml, so assumed"), "{first_line}");
    }
    sandbox.judge("say 3", &[]).is("WA");

    sandbox.dojang("init").exits(0);
    sandbox.dojang("import .").exits(0).says("imported cases");
    sandbox.dojang("test cases --solution four.rs").is("AC");
}

#[test]
fn the_cases_may_lie_at_the_top_and_have_answers_in_out_files() {
    let sandbox = Sandbox::new();
    sandbox.case("cases/sample/1", "ans", 1, 2);
    sandbox.case("cases/secret/group1/1", "out", 1, 2);
    sandbox.write("cases/output_validator/v.rs", rust(ACCEPTS_EVEN));
    assert_eq!(sandbox.judge("say 4", &[]).is("AC").cases(), ["AC sample/1", "AC secret/group1/1"]);
}

#[test]
fn a_samples_transcript_makes_the_validator_an_interactor() {
    let interactor = r#"fn main() {
        println!("1");
        let reply = std::io::stdin().lines().next().unwrap().unwrap();
        std::process::exit(if reply == "2" { 42 } else { 43 })
    }"#;
    let sandbox = Sandbox::new();
    sandbox.write("cases/data/secret/1.in", "");
    sandbox.write("cases/data/sample/1.interaction", "<1\n>2\n");
    sandbox.write("cases/output_validators/v.rs", interactor);
    let solution = "fn main() { std::io::stdin().lines().next(); println!(\"2\") }";
    sandbox.write("a.rs", solution);
    sandbox.dojang("test a.rs --data cases").is("AC").says("interactor output_validators");

    sandbox.write("cases/data/sample/1.interaction", "<1\n>2\n---\n<2\n>4\n");
    sandbox.judge("say 2", &[]).exits(2).says("several passes");
}

#[test]
fn points_in_the_groups_settings_make_it_scored() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem_statement/problem.tex", "");
    sandbox.case("cases/data/secret/1", "ans", 1, 2);
    sandbox.write("cases/data/secret/testdata.yaml", "accept_score: 40");
    sandbox.judge("say 2", &[]).is("AC").says("40 points");
}

#[test]
fn the_package_is_refused_if_its_own_solution_fails_by_the_assumed_rules() {
    let sandbox = with_validator();
    sandbox.write("cases/submissions/accepted/a.rs", rust("println!(\"3\")"));
    sandbox.judge("say 2", &[]).exits(2).says("is not understood");
}

#[test]
fn a_checker_at_the_top_counts_as_in_a_plain_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem_statement/problem.tex", "");
    sandbox.case("cases/data/secret/1", "ans", 1, 2);
    sandbox.write("cases/checker.rs", "fn main() {}");
    sandbox.judge("say 4", &[]).is("AC");
}
