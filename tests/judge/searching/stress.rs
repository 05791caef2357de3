//! Finding, shrinking and saving a failing input.

use crate::support::*;

/// Its arguments are a seed and a size. It prints a random number from 1 to ten times the size.
const GENERATOR: &str = r#"fn main() {
    let argument = |index| std::env::args().nth(index).unwrap().parse::<u64>().unwrap();
    let random = argument(1).wrapping_mul(0x9e3779b97f4a7c15) >> 33;
    println!("{}", 1 + random % (10 * argument(2)));
}"#;

fn with_solution(body: &str) -> Sandbox {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/gen.rs", GENERATOR).write("mine.rs", rust(body));
    sandbox
}

#[test]
fn a_failure_is_shrunk_saved_once_and_repeats_at_any_number_of_jobs() {
    let sandbox = with_solution("println!(\"{}\", if n % 7 == 3 && n > 20 { 0 } else { 2 * n })");
    let first = sandbox.dojang("stress twice --solution mine.rs --seed 5 --runs 400");
    first
        .exits(1)
        .says("WA   stress_1")
        .says("repeat dojang test twice --solution mine.rs --case stress_1");
    assert_eq!(
        sandbox.names("testdata/twice"),
        ["gen.rs", "sample_1.in", "sample_1.out", "stress_1.in", "stress_1.out"]
    );
    // The smallest input that fails, and twice that.
    assert_eq!(sandbox.read("testdata/twice/stress_1.in"), "24\n");
    assert_eq!(sandbox.read("testdata/twice/stress_1.out"), "48\n");
    sandbox.dojang("test twice --solution mine.rs --case stress_1").is("WA");

    let failing_seed = |jobs: u32| {
        let line = format!("stress twice --solution mine.rs --seed 9 --runs 400 --json -j {jobs}");
        sandbox.dojang(&line).fields("seed").concat()
    };
    assert_eq!(failing_seed(1), failing_seed(3));
    assert!(!sandbox.path("testdata/twice/stress_2.in").exists());
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let sandbox =
        with_solution("assert!(n < 300); println!(\"{}\", if n == 7 { 0 } else { 2 * n })");
    let said = sandbox.dojang("stress twice --solution mine.rs --seed 4 --runs 4");
    said.exits(1).says("RE   stress_1");
    assert!(sandbox.read("testdata/twice/stress_1.in").trim().parse::<u32>().unwrap() >= 300);
}

#[test]
fn with_no_failure_it_says_how_many_inputs_were_tried() {
    let sandbox = with_solution(DOUBLER);
    let said = sandbox.dojang("stress twice --solution mine.rs --runs 30");
    said.exits(0).says("No failure in 30 inputs, up to size 100");
    let said = sandbox.dojang("stress twice --solution mine.rs --seconds 0.1 --max-size 1");
    said.exits(0).says("up to size 1,");
    let said = sandbox.dojang("stress twice --runs 5");
    said.exits(0).says("answers went unchecked").never_says("No failure");
    assert_eq!(sandbox.names("testdata/twice").len(), 3);
}

#[test]
fn stress_stays_below_the_size_at_which_the_reference_is_too_slow() {
    let sandbox = with_solution(DOUBLER);
    sandbox.write("slow.rs", rust(&format!("while std::hint::black_box(n) > 400 {{}} {DOUBLER}")));
    let said = sandbox.dojang(
        "stress twice --solution mine.rs --reference slow.rs --time-limit 0.05 --seed 1 --runs 6",
    );
    said.exits(0).says("the reference was too slow at size");
}

#[test]
fn stress_needs_no_workspace_and_no_reference_and_takes_any_generator() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", rust("assert!(n != 5)"));
    let generator = sandbox.actor("gen", "say 5");
    let said = sandbox.dojang_with("stress --solution a.rs --runs 3 --generator", &[&generator]);
    said.exits(1).says("dojang test --solution a.rs --data a-cases --case stress_1");
    assert_eq!(sandbox.names("a-cases"), ["stress_1.in"]);
}

#[test]
fn the_right_program_is_blamed_and_nothing_is_saved() {
    let sandbox = with_solution("println!(\"0\")");
    for (option, steps, blame) in [
        ("--generator", "exit 3", "the generator"),
        ("--generator", "", "nothing was tested"),
        ("--generator", r"say \xFF", "the generator"),
        ("--reference", "abort", "the reference"),
        ("--reference", "spin 600", "nothing was tested"),
        ("--checker", "abort", "the checker"),
    ] {
        let command = sandbox.command(
            "stress twice --solution mine.rs --time-limit 0.05",
            &[option, &sandbox.actor("helper", steps)],
        );
        assert!(sandbox.finish(command, "").exits(2).stderr.contains(blame), "{option} {steps}");
    }
    sandbox.dojang("stress twice --reference src/bin/twice.rs").exits(2).says("its own reference");
    sandbox.write(
        "testdata/twice/validator.rs",
        rust("eprintln!(\"too small\"); std::process::exit(1)"),
    );
    let said = sandbox.dojang("stress twice --solution mine.rs");
    said.exits(2).says("the validator rejects (too small)");
    assert!(!sandbox.path("testdata/twice/stress_1.in").exists());
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_shrinking_keeps_the_best_so_far() {
    let sandbox = Sandbox::new();
    // The generator prints once, and stalls when it is called again, which is to shrink.
    let script = format!(
        "cd '{}'; [ -e once ] && touch again && sleep 600; touch once; echo 77",
        sandbox.path("").display()
    );
    sandbox.write("gen.sh", script);
    sandbox.write("dojang.toml", "[languages.sh]\nrun = ['sh', '{source}']");
    let mut judge = Background::start(
        &sandbox,
        sandbox.command("stress --command false --generator gen.sh --time-limit 60", &[]),
    );
    assert!(eventually(|| sandbox.path("again").exists()));
    judge.signal("INT");
    assert_eq!(judge.end().code(), Some(1));
    assert_eq!(sandbox.read("stress-cases/stress_1.in"), "77\n");
    sandbox.assert_no_temporary_files();
}

#[test]
fn a_reference_that_is_blank_or_wrong_gives_no_answers() {
    let sandbox = with_solution(DOUBLER);
    sandbox.write("src/bin/twice.rs", rust("println!(\"0\")"));
    sandbox.dojang("stress twice --solution mine.rs").exits(2).says("itself wrong on sample_1");

    sandbox.write("templates/main.rs", sandbox.read("src/bin/twice.rs"));
    sandbox.dojang("stress twice --solution mine.rs --runs 3").exits(0).says("unchecked");
    sandbox.write("testdata/twice/unanswered.in", "1");
    assert_eq!(
        sandbox.dojang("test twice --solution mine.rs").cases(),
        ["AC sample_1", "RAN unanswered"]
    );
}

#[test]
fn asking_for_a_generator_and_a_reference_takes_those_that_the_user_has_written() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/generator.rs", GENERATOR);
    sandbox.write("testdata/twice/brute.rs", rust(DOUBLER));
    sandbox.dojang("new twice --with generator,reference").exits(0).never_says("created");
    sandbox.dojang("stress twice --runs 3").exits(0).says("No failure in 3 inputs");
}
