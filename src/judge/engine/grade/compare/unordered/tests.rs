//! Checks the comparison of lines in any order against sorting, and against a table of examples.

use super::compare;
use crate::support::seeded::{rounds, Random};

fn clean_lines(text: &str, ignore_case: bool) -> Vec<String> {
    let mut text = text.replace('\r', "");
    if ignore_case {
        text.make_ascii_lowercase();
    }
    text.trim_end().lines().map(|line| line.trim_end_matches([' ', '\t']).to_string()).collect()
}

fn random_line(random: &mut Random) -> String {
    let mut line = String::new();
    for _ in 0..random.below(4) {
        line += random.pick(&["1", "2", "a", "A", "별", " ", "\t", "\x0c"]);
    }
    line
}

/// The lines in another order, with up to two of them added, dropped or repeated.
fn random_output(random: &mut Random, mut lines: Vec<String>) -> String {
    for _ in 0..random.below(3) {
        let index = random.below(lines.len() + 1);
        match random.below(3) {
            0 if index < lines.len() => drop(lines.remove(index)),
            1 if index < lines.len() => lines.push(lines[index].clone()),
            _ => lines.push(random_line(random)),
        }
    }
    for index in 1..lines.len() {
        lines.swap(index, random.below(index + 1));
    }
    lines.join(random.pick(&["\n", "\r\n", " \n"])) + random.pick(&["", "\n", "\n \n"])
}

#[test]
fn the_verdict_is_that_of_sorting_and_the_named_lines_are_really_unmatched() {
    let mut random = Random(13);
    let mut accepted = 0;
    for round in 0..rounds(20_000) {
        let count = random.below(if round % 200 == 0 { 2_000 } else { 7 });
        let lines: Vec<String> = (0..count).map(|_| random_line(&mut random)).collect();
        let answer = lines.join("\n") + random.pick(&["", "\n"]);
        let output = random_output(&mut random, lines);
        let ignore_case = random.pick(&[true, false]);
        let found = compare(answer.as_bytes(), output.as_bytes(), ignore_case).unwrap();

        let mut expected = clean_lines(&answer, ignore_case);
        let mut got = clean_lines(&output, ignore_case);
        if let Some(found) = &found {
            let times =
                |lines: &[String], line: &String| lines.iter().filter(|&it| it == line).count();
            let is_extra = |line| times(&got, line) > times(&expected, line);
            let is_missing = |line| times(&got, line) < times(&expected, line);
            assert!(found.extra_line.is_some() || found.missing_line.is_some());
            if found.extra_line.is_some() {
                assert!(is_extra(&got[found.output.line as usize - 1]), "{answer:?} {output:?}");
            }
            if found.missing_line.is_some() {
                let line = &expected[found.answer.line as usize - 1];
                assert!(is_missing(line), "{answer:?} {output:?}");
            }
        } else {
            accepted += 1;
        }
        expected.sort();
        got.sort();
        assert_eq!(found.is_none(), expected == got, "{answer:?} {output:?} {ignore_case}");
    }
    assert!(accepted > 1_000, "too few outputs were right to show anything");
}

#[test]
fn the_message_names_an_extra_line_and_a_missing_one() {
    for (answer, output, message) in [
        ("a\nb\n", "b\nc\na\n", r#"line 2: "c" is not in the answer"#),
        ("a\nb\n", "a\n", r#"line 2 of the answer: "b" is not in the output"#),
        ("a\n", "\na\n", "line 1: an empty line is not in the answer"),
        ("a\nb\n", "a\nb\na\n", r#"line 3: "a" is printed 2 times, and the answer has it 1 time"#),
        (
            "b\na\na\n",
            "a\nb\n",
            r#"line 2 of the answer: "a" is printed 1 time, and the answer has it 2 times"#,
        ),
        (
            "1 2\n1 3\n",
            "1 4\n1 2\n",
            r#"line 1: "1 4" is not in the answer; line 2 of the answer: "1 3" is not in the output"#,
        ),
        ("", &"별".repeat(41), &format!(r#"line 1: "{}…" is not in the answer"#, "별".repeat(40))),
    ] {
        let found = compare(answer.as_bytes(), output.as_bytes(), false).unwrap();
        assert_eq!(found.unwrap().describe(), message);
    }
}
