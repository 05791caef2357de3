//! `dojang stress` with a shape or a guess, and the shrinking of an input by editing it.
//!
//! The problem `best` asks for the greatest of `n` numbers.

use crate::support::*;

const SHAPE: &str = "n:1..2e5; a[n]:1..1e9";
const RIGHT: &str = "println!(\"{}\", a[1..].iter().max().unwrap())";
/// It is wrong if some number is a multiple of 7.
const WRONG: &str =
    "println!(\"{}\", a[1..].iter().map(|x| x + (x % 7 == 0) as i64 * 1e10 as i64).max().unwrap())";
/// It takes only inputs whose count is right, and whose numbers are at least 10.
const VALIDATOR: &str =
    "assert!(a.len() > 1 && a[0] == a.len() as i64 - 1 && a[1..].iter().all(|&x| x >= 10))";

/// A Rust program that reads all of its input into the numbers `a`, and then runs `body`.
fn on_numbers(body: &str) -> String {
    let text = "std::io::read_to_string(std::io::stdin()).unwrap()";
    format!("fn main() {{ let a: Vec<i64> = {text}.split_whitespace().map(|word| word.parse().unwrap()).collect(); {body} }}")
}

fn problem(solution: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("testdata/best/sample_1.in", "3\n15 40 12\n")
        .write("testdata/best/sample_1.out", "40\n");
    sandbox
        .write("testdata/best/sample_2.in", "5\n11 10 99 23 11\n")
        .write("testdata/best/sample_2.out", "99\n");
    sandbox.write("testdata/best/submissions/accepted/brute.rs", on_numbers(RIGHT));
    sandbox.write("src/bin/best.rs", on_numbers(solution));
    sandbox
}

fn with_shape(solution: &str, shape: &str) -> Sandbox {
    let sandbox = problem(solution);
    sandbox.write("testdata/best/problem.toml", format!("shape = '{shape}'\ntime_limit = 1"));
    sandbox
}

/// Adds the case `large`, in which only 700 is a multiple of 7.
fn add_large_case(sandbox: &Sandbox) -> String {
    let input = format!("2001\n{}700{}\n", "1000 ".repeat(1500), " 999".repeat(500));
    sandbox.write("testdata/best/large.in", &input).write("testdata/best/large.out", "1000\n");
    input
}

fn has_saved_nothing(sandbox: &Sandbox) -> bool {
    !sandbox.names("testdata/best").iter().any(|name| name.starts_with("stress"))
}

#[test]
fn a_failure_from_a_shape_is_edited_to_the_least_and_its_seed_gives_the_unedited_input() {
    let sandbox = problem(WRONG);
    let said = sandbox.dojang_with("stress best --seed 3 --save --json --shape", &[SHAPE]);
    assert_eq!(said.exits(1).fields("verdict"), ["WA"]);
    assert_eq!(sandbox.read("testdata/best/stress_1.in"), "1\n7\n");
    assert_eq!(sandbox.read("testdata/best/stress_1.out"), "7\n");

    let line = format!(
        "shape best --generate --seed {} --size {}",
        said.fields("seed")[1],
        said.fields("size")[0]
    );
    let unedited = sandbox.dojang(&line).stdout;
    assert!(unedited.split_whitespace().skip(1).any(|word| word.parse::<i64>().unwrap() % 7 == 0));
}

#[test]
fn the_search_from_a_shape_reaches_large_counts_and_large_values() {
    let sandbox = with_shape(&format!("assert!(a[0] <= 300); {RIGHT}"), SHAPE);
    sandbox.dojang("stress best --seed 1 --runs 40 --seconds 5").exits(1).says("RE   stress_1");
    assert!(sandbox.read("testdata/best/stress_1.in").starts_with("301\n"));

    let sandbox = with_shape("println!(\"{}\", *a[1..].iter().max().unwrap() as u16)", SHAPE);
    sandbox.dojang("stress best --seed 1 --runs 40 --max-size 15").exits(1);
    assert_eq!(sandbox.read("testdata/best/stress_1.in"), "1\n65536\n");
}

#[test]
fn one_test_of_many_is_left_and_two_if_state_is_left_over() {
    let sandbox = with_shape(
        "for x in &a[1..] { println!(\"{}\", x % 9) }",
        "t:1..1e4; repeat t { x:1..99 }",
    );
    sandbox.write(
        "testdata/best/submissions/accepted/brute.rs",
        on_numbers("for x in &a[1..] { println!(\"{x}\") }"),
    );
    for sample in ["sample_1", "sample_2"] {
        sandbox
            .write(&format!("testdata/best/{sample}.in"), "1\n1\n")
            .write(&format!("testdata/best/{sample}.out"), "1\n");
    }
    sandbox.dojang("stress best --seed 1").exits(1);
    assert_eq!(sandbox.read("testdata/best/stress_1.in"), "1\n9\n");

    let stale = "let mut top = 0; for &x in &a[1..] { top = x.max(top); println!(\"{top}\") }";
    sandbox.write("src/bin/best.rs", on_numbers(stale));
    sandbox.dojang("stress best --seed 1").exits(1).says("test 2 is right alone");
    assert_eq!(sandbox.read("testdata/best/stress_2.in"), "2\n2\n1\n");
}

#[test]
fn a_guess_gives_no_verdict_and_saves_nothing_until_it_is_kept() {
    let sandbox = problem(WRONG);
    let said = sandbox.dojang("stress best --seed 1");
    said.exits(2)
        .says("differ")
        .says("this input is legal")
        .says("dojang shape best --save --shape")
        .never_says("WA");
    let said = sandbox.dojang("stress best --seed 1 --json");
    assert_eq!(said.exits(2).fields("failure"), ["null"]);
    assert!(has_saved_nothing(&sandbox));

    sandbox.dojang_with("shape best --save --shape", &said.fields("shape")).exits(0);
    sandbox.dojang("stress best --seed 1").exits(1).says("WA   stress_1");
}

#[test]
fn a_validator_makes_a_guess_trusted_and_keeps_every_edit_legal() {
    let sandbox = problem(WRONG);
    sandbox.write("testdata/best/validator.rs", on_numbers(VALIDATOR));
    sandbox.dojang("stress best --seed 1").exits(1).says("WA   stress_1");
    let input = sandbox.read("testdata/best/stress_1.in");
    let number: i64 = input.strip_prefix("1\n").unwrap().trim().parse().unwrap();
    assert!(number >= 10 && number % 7 == 0, "{number}");
}

#[test]
fn a_solution_that_fails_only_on_illegal_inputs_is_never_blamed() {
    let sandbox = with_shape(&format!("{VALIDATOR}; {RIGHT}"), "n:1..5; a[n]:1..99");
    sandbox.write("testdata/best/validator.rs", on_numbers(VALIDATOR));
    sandbox.dojang("stress best --seed 1 --runs 60").exits(0).says("the validator rejects");

    sandbox.write("testdata/best/problem.toml", "shape = 'n:1..5; a[n]:1..9'");
    sandbox
        .dojang("stress best --runs 9")
        .exits(2)
        .says("nothing was tested")
        .says("validator rejects");
    assert!(has_saved_nothing(&sandbox));
}

#[test]
fn an_input_on_which_the_reference_fails_is_dropped() {
    let sandbox = with_shape(WRONG, SHAPE);
    sandbox.write(
        "testdata/best/submissions/accepted/brute.rs",
        on_numbers(&format!("assert!(a[0] > 1); {RIGHT}")),
    );
    sandbox.dojang("stress best --seed 1").exits(1).says("the reference");
    assert!(sandbox.read("testdata/best/stress_1.in").starts_with("2\n"));
}

#[test]
fn a_generators_input_is_edited_only_if_something_vouches_for_the_edits() {
    let sandbox = problem(WRONG);
    sandbox.write("testdata/best/gen.rs", "fn main() { println!(\"3\\n15 14 16\") }");
    sandbox.dojang("stress best --runs 2").exits(1);
    assert_eq!(sandbox.read("testdata/best/stress_1.in"), "3\n15 14 16\n");
    sandbox.write("testdata/best/validator.rs", on_numbers(VALIDATOR));
    sandbox.dojang("stress best --runs 2").exits(1);
    assert_eq!(sandbox.read("testdata/best/stress_2.in"), "1\n14\n");
}

#[test]
fn a_failure_on_a_large_case_names_the_command_that_shrinks_it() {
    let sandbox = with_shape(WRONG, SHAPE);
    let input = add_large_case(&sandbox);
    sandbox.dojang("test best").is("WA").says("shrink dojang stress best --case large");
    sandbox.dojang("stress best --case large").exits(1).says("large stays as it is");
    assert_eq!(sandbox.read("testdata/best/stress_1.in"), "1\n7\n");
    assert_eq!(sandbox.read("testdata/best/large.in"), input);
    sandbox.dojang("test best --case stress_1").is("WA").never_says("shrink");
    sandbox.dojang("stress best --case sample_1").exits(0).says("nothing to shrink");
    sandbox.dojang("stress best --case large --case sample_1").exits(2).says("one case at a time");
}

#[test]
fn a_case_is_not_shrunk_without_a_sound_reference_or_by_a_shape_that_it_does_not_fit() {
    let sandbox = with_shape(WRONG, "n:1..9; a[n]:1..1e9");
    add_large_case(&sandbox);
    sandbox.dojang("stress best --case large").exits(2).says("large does not fit the shape");

    sandbox.write("testdata/best/problem.toml", "");
    sandbox.dojang("stress best --case large").exits(2).says("this input is legal");
    sandbox.write(
        "testdata/best/submissions/accepted/brute.rs",
        on_numbers("println!(\"{}\", a[1..].iter().max().unwrap() % 100)"),
    );
    sandbox.dojang("stress best --case large").exits(2).says("itself wrong on large");

    sandbox.remove("testdata/best/submissions/accepted/brute.rs");
    sandbox.dojang("test best").is("WA").never_says("shrink");
    sandbox.dojang("stress best --case large").exits(2).says("there is no reference");
    assert!(has_saved_nothing(&sandbox));
}

#[test]
fn a_crash_or_an_endless_loop_is_shrunk_with_no_reference() {
    for (failure, verdict) in [("panic!()", "RE"), ("while std::hint::black_box(true) {}", "TLE")] {
        let sandbox = with_shape(&format!("if a.contains(&700) {{ {failure} }} {RIGHT}"), SHAPE);
        sandbox.remove("testdata/best/submissions/accepted/brute.rs");
        sandbox.write("testdata/best/few.in", "4\n1 2 700 3\n");
        assert_eq!(
            sandbox.dojang("stress best --case few --json").exits(1).fields("verdict"),
            [verdict]
        );
        assert_eq!(sandbox.read("testdata/best/stress_1.in"), "1\n700\n");
    }
}

#[test]
fn a_case_that_has_no_shape_is_shrunk_as_text_under_its_validator() {
    let sandbox = Sandbox::with_case("9 9\n8 7\n13 8\n9 7\n8 8\n0 0\n", "");
    sandbox.write("mine.rs", on_numbers("assert!(!a.contains(&13))"));
    sandbox.dojang("stress mine.rs --data cases --case 1").exits(2).says("cannot be guessed");
    sandbox.write(
        "cases/validator.rs",
        on_numbers("assert!(a.len() % 2 == 0 && a.ends_with(&[0, 0]))"),
    );
    sandbox.dojang("stress mine.rs --data cases --case 1").exits(1);
    assert_eq!(sandbox.read("cases/stress_1.in"), "13 0\n0 0\n");
}

#[test]
fn a_case_that_no_edit_can_shrink_gives_way_to_a_generated_input() {
    let sandbox = with_shape(WRONG, SHAPE);
    sandbox.write("testdata/best/large.in", format!("20\n{}\n", ["700000000"; 20].join(" ")));
    // Each edit of the case is illegal.
    let validator =
        "assert!(a[0] < 3 && a[1..].iter().all(|&x| 1 < x && x < 9) || a[1..] == [700000000; 20])";
    sandbox.write("testdata/best/validator.rs", on_numbers(validator));
    sandbox.dojang("stress best --case large").exits(1).says("is a generated one");
    assert_eq!(sandbox.read("testdata/best/stress_1.in"), "1\n7\n");
}

#[test]
fn a_doubtful_reference_shape_or_generator_is_named_beside_the_verdict() {
    let sandbox = with_shape(RIGHT, SHAPE);
    let brute = "testdata/best/submissions/accepted/brute.rs";
    sandbox.write(brute, on_numbers("println!(\"{}\", a[a.len() - 2])"));
    sandbox.dojang("stress best --seed 1").exits(1).says("itself wrong on sample_2");

    let sandbox = with_shape("panic!(\"{a:?}\")", "n:1..9 a[n]:1..99");
    sandbox.dojang("stress best --seed 1").exits(1).says("no case fits the shape");
    sandbox.write("testdata/best/gen.rs", "fn main() { println!(\"1\\n100\") }");
    sandbox.dojang("stress best --runs 1").exits(1).says("this input does not fit the shape");
}

#[test]
fn watch_names_the_command_that_shrinks_too() {
    let sandbox = with_shape(WRONG, SHAPE);
    add_large_case(&sandbox);
    let judge = Background::start(&sandbox, sandbox.command("watch", &[]));
    judge.wait_for("dojang stress best --case large", 1);
}

#[test]
fn the_command_that_shrinks_keeps_a_typed_shape() {
    let sandbox = problem(WRONG);
    add_large_case(&sandbox);
    let said = sandbox.dojang_with("test best --shape", &[SHAPE]);
    said.is("WA").says("dojang stress best --shape ");
}
