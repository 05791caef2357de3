use super::*;
use crate::engine::problem::Tolerance;
use crate::support::seeded::{Pieces, Random};

const TOLERANCE: f64 = 0.0123;

fn floats(tolerance: f64) -> Comparison {
    Comparison { tolerance: Some(Tolerance::both(tolerance)), ..Comparison::by(Mode::Tokens) }
}

fn verdict(answer: impl Read, output: impl Read, rules: Comparison) -> &'static str {
    match compare(answer, output, rules).unwrap() {
        None => "AC",
        Some(difference) if difference.in_layout => "PE",
        Some(_) => "WA",
    }
}

/// The table of modes, taken word for word, on whole strings.
fn naive(answer: &str, output: &str, rules: Comparison) -> &'static str {
    let fold =
        |text: &str| if rules.ignore_case { text.to_ascii_lowercase() } else { text.to_string() };
    let answer = fold(answer);
    let output = fold(&if rules.mode == Mode::Lines {
        output.replace('\r', "")
    } else {
        output.replace("\r\n", "\n")
    });
    let close = |a: &str, b: &str| match (a.parse::<f64>(), b.parse::<f64>()) {
        (Ok(a), Ok(b)) => {
            a.is_finite() && b.is_finite() && (a - b).abs() <= TOLERANCE * a.abs().max(1.0)
        }
        _ => false,
    };
    let tokens = [&answer, &output].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let same = |(a, b): (&&str, &&str)| a == b || (rules.tolerance.is_some() && close(a, b));
    let lines = |text: &str| {
        text.trim_end().lines().map(|line| line.trim_end().to_string()).collect::<Vec<_>>()
    };
    match rules.mode {
        _ if tokens[0].len() != tokens[1].len() || !tokens[0].iter().zip(&tokens[1]).all(same) => {
            "WA"
        }
        Mode::Lines if lines(&answer) != lines(&output) => "PE",
        Mode::Exact if answer != output => "PE",
        _ => "AC",
    }
}

#[test]
fn streaming_agrees_with_the_naive_comparison_however_the_bytes_are_split() {
    let parts = ["1", "0", ".", "e", "E", "nan", "별", " ", " ", "\n", "\n", "\t", "12345678"];
    let slips = ["", "", " ", "\n", "\r", "\r\n", " \n", "\t", "0", "1", "e", "E"];
    let mut random = Random(7);
    let mut seen = std::collections::HashSet::new();
    for round in 0..60_000 {
        let length = random.below(if round % 500 == 0 { 30_000 } else { 24 });
        let mut text: Vec<&str> = (0..length).map(|_| random.pick(&parts)).collect();
        let answer = text.concat();
        for _ in 0..random.below(3) {
            let at = random.below(text.len() + 1);
            text.splice(at..text.len().min(at + random.below(2)), [random.pick(&slips)]);
        }
        let output = text.concat().replace('\n', random.pick(&["\n", "\n", "\r\n", " \n"]));
        let [lines, exact, tokens] = [Mode::Lines, Mode::Exact, Mode::Tokens].map(Comparison::by);
        let rules = random.pick(&[lines, exact, tokens, floats(TOLERANCE)]);
        let rules = Comparison { ignore_case: random.below(2) == 0, ..rules };
        let [answer_pieces, output_pieces] = [&answer, &output].map(|text| Pieces {
            bytes: text.as_bytes(),
            longest: random.pick(&[1, 3, 20, 100_000]),
            random: Random(round),
        });
        let expected = naive(&answer, &output, rules);
        assert_eq!(
            verdict(answer_pieces, output_pieces, rules),
            expected,
            "{answer:?} {output:?} {rules:?}"
        );
        seen.insert((rules.mode as u8, rules.tolerance.is_some(), expected));
    }
    assert_eq!(seen.len(), 10, "every verdict of every mode should have come up");
}

#[test]
fn floats_are_close_absolutely_or_relatively_and_only_when_finite() {
    for (answer, output, expected) in [
        ("0.5", "0.500001", "AC"),
        ("0.5", "0.5000011", "WA"),
        ("1000000", "1000001", "AC"),
        ("1000000", "1000002", "WA"),
        ("0", "-0.0000001", "AC"),
        ("150 x", "1.5e2\nx", "AC"),
        ("0.5", "nan", "WA"),
        ("1e308", "inf", "WA"),
        ("1e999", "2e999", "WA"),
        ("nan", "nan", "AC"),
        ("x0.5", "x0.50", "WA"),
        ("0.5 1", "0.50", "WA"),
    ] {
        assert_eq!(
            verdict(answer.as_bytes(), output.as_bytes(), floats(1e-6)),
            expected,
            "{output}"
        );
    }
}

#[test]
fn a_difference_is_placed_by_line_and_character() {
    let long = "별 1\n".repeat(100_000);
    for (answer, output, message) in [
        ("1 2\n3 45\n", "1 2\n3 46\n", r#"line 2, column 4: expected "45", got "46""#),
        ("12\n", "1\n", r#"line 1, column 2: expected "12", got "1""#),
        ("1\n2\n", "1", r#"line 1, column 2: expected "2", got the end"#),
        ("", "x", r#"line 1, column 1: expected nothing, got "x""#),
        ("1 2\n", "1\n2\n", "line 1, column 2: expected a space, got a line end"),
        (
            &format!("{long}별 2"),
            &format!("{long}별 3"),
            r#"line 100001, column 3: expected "2", got "3""#,
        ),
    ] {
        let difference =
            compare(answer.as_bytes(), output.as_bytes(), Comparison::by(Mode::Lines)).unwrap();
        assert_eq!(difference.unwrap().describe(), message);
    }
}
