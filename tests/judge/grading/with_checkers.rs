//! Verdicts and scores where a checker meets another feature.

use crate::support::*;

#[test]
fn a_checker_is_not_asked_when_the_reference_was_too_slow_to_give_an_answer() {
    if !has(PYTHON) {
        return;
    }
    let settings = "time_limit = 0.1\nreference = 'brute.py'\n";
    let checker = "import sys\n\
                   output, answer = (open(path).read().split() for path in sys.argv[2:4])\n\
                   sys.exit(0 if output == answer else 1)\n";
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/p.rs", rust(DOUBLER));
    sandbox.write("testdata/p/problem.toml", settings);
    sandbox.write("testdata/p/brute.py", "while True: pass\n");
    sandbox.write("testdata/p/checker.py", checker);
    sandbox.case("testdata/p/sample_1", "out", 21, 42);
    sandbox.write("testdata/p/worst.in", "1000000\n");

    let said = sandbox.dojang("test p");
    assert_eq!(said.says("the reference was too slow").cases(), ["AC sample_1", "RAN worst"]);
}

#[test]
fn practice_runs_a_group_past_a_partly_correct_case_and_stops_at_a_wrong_one() {
    if !has(PYTHON) {
        return;
    }
    let settings = "protocol = 'cms'\n\
                    [[groups]]\nname = 'g'\npoints = 100\ncases = ['*']\n";
    // The answer file holds the share that the checker gives.
    let checker = "import sys\nprint(open(sys.argv[2]).read().strip())\n";
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/p.rs", rust(DOUBLER));
    sandbox.write("practice/p.rs", rust(DOUBLER));
    sandbox.write("testdata/p/problem.toml", settings);
    sandbox.write("testdata/p/checker.py", checker);
    sandbox.case("testdata/p/1", "out", 1, 0.5);
    sandbox.case("testdata/p/2", "out", 20, 0);
    sandbox.case("testdata/p/3", "out", 300, 1);

    let said = sandbox.dojang("practice p");
    assert_eq!(said.says(" 0 / 100").cases(), ["PC 1", "WA 2"]);
}

#[test]
fn a_case_of_the_users_does_not_put_a_packages_inferred_rules_in_doubt() {
    let validator = "fn main() {
        let answer = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        let output = std::io::read_to_string(std::io::stdin()).unwrap();
        std::process::exit(if output.trim() == answer.trim() { 42 } else { 43 });
    }";
    let sandbox = Sandbox::with_problem();
    sandbox.write("p/.timelimit", "2").case("p/data/secret/1", "ans", 21, 42);
    sandbox.write("p/output_validators/v/v.rs", validator);
    sandbox.write("p/submissions/accepted/a.rs", rust(DOUBLER)).write("mine.rs", rust(DOUBLER));
    sandbox.dojang("import p").exits(0);

    sandbox.write("testdata/p/added.in", "5\n");
    sandbox.dojang("test p --solution mine.rs").exits(0);
    sandbox.write("testdata/p/added.out", "11\n");
    sandbox.dojang("test p --solution mine.rs").is("WA").never_says("not understood");
}

#[test]
fn an_interactors_points_stand_if_the_checker_accepts_and_gives_none() {
    const PROBLEM_XML: &str = r#"<problem><judging><testset name="tests">
        <time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test method="manual"/></tests></testset></judging>
        <assets><checker type="testlib"><source path="check.rs"/></checker>
        <interactor><source path="interact.rs"/></interactor></assets></problem>"#;
    let interactor = r#"fn main() { quitp(12) }
        fn quitp(points: u32) { eprintln!("points {points}"); std::process::exit(7) }"#;
    let sandbox = Sandbox::new();
    sandbox.write("cases/problem.xml", PROBLEM_XML);
    sandbox.write("cases/tests/01", "1\n").write("cases/tests/01.a", "");
    sandbox.write("cases/interact.rs", interactor).write("cases/check.rs", "fn main() {}");
    sandbox.judge("", &[]).is("AC").says("12 points");
}
