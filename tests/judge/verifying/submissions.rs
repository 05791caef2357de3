//! Each submission's verdict, the legality of inputs, and the ranking by time.

use crate::support::*;

fn add_submission(sandbox: &Sandbox, path: &str, body: &str) {
    sandbox.write(&format!("testdata/twice/submissions/{path}"), rust(body));
}

#[test]
fn each_submission_must_earn_its_folders_verdict_and_no_other() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/zero.in", "0\n").write("testdata/twice/zero.out", "0\n");
    add_submission(&sandbox, "wrong_answer/layout.rs", "println!(\" {}\", 2 * n)");
    add_submission(&sandbox, "run_time_error/divides.rs", "println!(\"{}\", 882 / n)");
    let said = sandbox.dojang("verify");
    said.exits(0).says("sample_1  AC  PE  AC\n  zero      AC  PE  RE").says("% of the time limit");

    add_submission(&sandbox, "wrong_answer/lucky.rs", "println!(\"{}\", 2 * n.abs())");
    add_submission(&sandbox, "wrong_answer/mixed.rs", "println!(\"{}\", 1 / n)");
    let said = sandbox.dojang("verify twice");
    said.exits(1)
        .says("lucky.rs: it passes every case, so the cases are weak")
        .says("mixed.rs: RE on zero is not wrong_answer");
    assert_eq!(
        sandbox.dojang("verify --json").exits(1).fields("passed")[..6],
        ["false", "true", "true", "false", "false", "true"]
    );

    add_submission(&sandbox, "wrong_anwser/lost.rs", "");
    sandbox.dojang("verify").exits(1).says("did you mean \"wrong_answer\"?");
}

#[test]
fn cases_and_generated_inputs_must_be_legal_and_repeatable() {
    let sandbox = Sandbox::with_problem();
    sandbox.write(
        "testdata/twice/validator.rs",
        rust("eprintln!(\"negative\"); std::process::exit(if n < 0 { 43 } else { 42 })"),
    );
    let with_generator =
        |steps| sandbox.dojang_with("verify --generator", &[&sandbox.actor("gen", steps)]);
    with_generator("say 1").exits(0).says("repeatable and legal");
    with_generator("say -1")
        .exits(2)
        .says("the validator rejects what the generator prints for `1 1`: negative");
    sandbox.write("testdata/twice/gen.rs", "fn main() { println!(\"{}\", std::process::id()) }");
    sandbox.dojang("verify").exits(2).says("does not repeat itself");
    sandbox.write("testdata/twice/minus.in", "-1\n");
    sandbox.dojang("verify").exits(2).says("rejects the case minus: negative");
}

#[test]
fn a_generated_input_is_validated_with_the_packages_arguments() {
    let sandbox = Sandbox::new();
    sandbox.write("twice/problem.yaml", "limits:\n  time_limit: 2\n");
    sandbox.write("twice/data/testdata.yaml", "input_validator_flags: 100\n");
    sandbox.case("twice/data/secret/1", "ans", 21, 42);
    sandbox.write("twice/submissions/accepted/a.rs", rust(DOUBLER));
    let validator = "assert!(n <= std::env::args().nth(1).unwrap().parse().unwrap());
        std::process::exit(42)";
    sandbox.write("twice/input_validators/v.rs", rust(validator));
    let with_generator = |steps| {
        let generator = sandbox.actor("gen", steps);
        sandbox.dojang_with("verify --data twice --generator", &[&generator])
    };
    with_generator("say 100").exits(0).says("repeatable and legal");
    with_generator("say 101").exits(2).says("the validator rejects what the generator prints");
}

#[test]
fn verifying_nothing_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("testdata/a/1.in", "");
    sandbox.dojang("verify").exits(2).says("nothing was judged");
}

#[test]
fn bench_ranks_the_right_solutions_and_only_reports_a_wrong_one() {
    let sandbox = Sandbox::with_problem();
    add_submission(&sandbox, "accepted/plain.rs", DOUBLER);
    let slow = sandbox.actor("slow", "spin 0.1; say 42");
    let wrong = sandbox.actor("wrong", "say 41");
    let bench = |line| sandbox.dojang_with(line, &["--solution", &wrong, "--solution", &slow]);
    bench("bench twice --runs 3")
        .exits(1)
        .says("median of 3 rounds")
        .says("1.00×")
        .says("█")
        .says("is not ranked: on sample_1");
    let json = bench("bench twice --runs 3 --json");
    assert_eq!(json.fields("verdict"), ["AC", "AC", "AC", "WA"]);
    assert_eq!(json.fields("ratio").len(), 3);
    assert!(json.fields("solution")[2].contains("slow"));
}
