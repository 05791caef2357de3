//! `dojang shape`, and the other places where a written shape counts.

use crate::support::*;

const ARRAY: &str = "n:1..5; a[n]:1..9";

fn with_shape(sandbox: &Sandbox, line: &str, shape: &str) -> Said {
    sandbox.dojang_with(line, &["--shape", shape])
}

#[test]
fn an_input_is_generated_with_no_problem_and_repeats_with_its_seed() {
    let sandbox = Sandbox::new();
    let generate = |seed: u32| {
        let said = with_shape(
            &sandbox,
            &format!("shape --generate --seed {seed} --size 50"),
            "p[20]:1..20 distinct",
        );
        said.exits(0).stdout.clone()
    };
    let mut numbers: Vec<u32> =
        generate(1).split_whitespace().map(|word| word.parse().unwrap()).collect();
    numbers.sort();
    assert_eq!(numbers, (1..=20).collect::<Vec<u32>>());
    assert_eq!(generate(1), generate(1));
    assert_ne!(generate(1), generate(2));

    let said = with_shape(&sandbox, "shape --generate --pattern greatest", ARRAY);
    assert_eq!(said.stdout, "5\n9 9 9 9 9\n");
    with_shape(&sandbox, "shape --generate --pattern star", ARRAY).exits(0).says("no effect");
}

#[test]
fn a_shape_that_is_wrong_or_gives_nothing_is_refused() {
    let sandbox = Sandbox::with_problem();
    for (shape, words) in [
        ("n:1..5; a[m]:1..9", "column 11: m is not known here"),
        ("a[5]:1..3 distinct", "distinct could not be met"),
        ("a[1e12]:1..3", "more than 128 MiB"),
    ] {
        assert_eq!(with_shape(&sandbox, "shape --generate", shape).exits(2).says(words).stdout, "");
        with_shape(&sandbox, "stress twice --save", shape).exits(2).says(words);
        assert!(!sandbox.path("testdata/twice/problem.toml").exists());
    }
    sandbox.write("testdata/twice/problem.toml", "\nshape = 'n:9..1'\n");
    sandbox.dojang("test twice").exits(2).says("problem.toml:2: shape has a mistake at column 3");
}

#[test]
fn the_written_shape_is_printed_alone_and_a_case_that_does_not_fit_is_named() {
    let sandbox = Sandbox::with_problem();
    with_shape(&sandbox, "shape twice --save", "n:1..50").exits(0);
    sandbox.write("testdata/twice/saved_on_windows.in", "\u{feff}50 \r\n\r\n");
    assert_eq!(sandbox.dojang("shape twice").exits(0).stdout, "n:1..50\n");

    sandbox.case("testdata/twice/large", "out", 51, 102);
    let said = sandbox.dojang("shape twice");
    said.exits(1)
        .says("large does not fit the shape, at line 1: expected n in 1..50, found \"51\"");
    assert_eq!(said.stdout, "n:1..50\n");
}

#[test]
fn a_saved_shape_keeps_its_quotes_and_backslashes() {
    let sandbox = Sandbox::with_problem();
    let shape = r#"s:"21"|[\]\\']{1..3}"#;
    with_shape(&sandbox, "test twice --save", shape).is("AC");
    assert_eq!(sandbox.dojang("shape twice").exits(0).stdout, format!("{shape}\n"));
}

#[test]
fn a_guess_is_printed_and_is_kept_only_when_asked() {
    let sandbox = Sandbox::with_case("3\n5 1 7\n", "13\n");
    sandbox.write("cases/2.in", "5\n2 2 9 4 1\n");
    let said = sandbox.dojang("shape --data cases");
    said.exits(0).says("This is a guess").says("dojang shape --data cases --save --shape");
    assert!(said.stdout.contains("; a[n]:") && said.stdout.lines().count() == 1, "{}", said.stdout);
    assert!(!sandbox.path("cases/problem.toml").exists());

    sandbox.dojang("shape --data cases --save").exits(0);
    assert_eq!(sandbox.dojang("shape --data cases").never_says("guess").stdout, said.stdout);
}

#[test]
fn nothing_is_guessed_for_free_text_a_sentinel_or_an_interactive_problem() {
    for (input, settings, reason) in [
        ("It was a dark and stormy night, and the rain fell.\nSo they said.\n", "", "free text"),
        ("1 1\n2 3\n3 4\n9 8\n5 2\n0 0\n", "", "sentinel"),
        ("5\n", "interactive = true", "interactive"),
    ] {
        let sandbox = Sandbox::with_case(input, "");
        sandbox.write("cases/problem.toml", settings);
        assert_eq!(sandbox.dojang("shape --data cases").exits(2).says(reason).stdout, "");
    }
}

#[test]
fn verify_checks_the_cases_against_a_written_shape() {
    let sandbox = Sandbox::with_problem();
    sandbox.write("testdata/twice/problem.toml", "shape = 'n:1..50'");
    sandbox.dojang("verify twice").exits(0).says("accepts 1 case");
    sandbox.case("testdata/twice/large", "out", 51, 102);
    sandbox
        .dojang("verify twice")
        .exits(2)
        .says("the case large: it does not fit the shape, at line 1");
}

#[test]
fn a_generated_case_comes_from_the_shape() {
    let sandbox = Sandbox::with_problem();
    let tables = "[[generated]]\nname = 'drawn'\nseed = 7\nsize = 90\n\
                  [[generated]]\nname = 'top'\nsize = 100\npattern = 'greatest'\n";
    sandbox.write("testdata/twice/problem.toml", format!("shape = 'n:1..1e6'\n{tables}"));
    sandbox.write("mine.rs", rust(DOUBLER));
    let said = sandbox.dojang("test twice --solution mine.rs --json --verbose");
    let drawn = sandbox.dojang("shape twice --generate --seed 7 --size 90").stdout;
    assert_eq!(said.exits(0).fields("input"), ["21\\n", &drawn.replace('\n', "\\n"), "1000000\\n"]);

    for (settings, words) in [
        (tables.to_string(), "is taken from the shape, and there is none"),
        (format!("shape = '1'\n{tables}command = ['gen.rs']"), "remove either them or the command"),
        (tables.replace("greatest", "greatst"), "did you mean \"greatest\"?"),
        (tables.replace("90", "101"), "size cannot be 101"),
    ] {
        sandbox.write("testdata/twice/problem.toml", settings);
        sandbox.dojang("test twice").exits(2).says(words);
    }
}
