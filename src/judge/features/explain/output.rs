//! Hints that a wrong output gives by itself.

use crate::engine::grade::{agrees, Detail, Tester};
use crate::engine::problem::{Case, Comparison, Tolerance};
use crate::engine::verdict::Verdict;

pub fn hint(
    language: &str,
    tester: &Tester,
    case: &Case,
    verdict: Verdict,
    detail: &Detail,
) -> Option<String> {
    let rules = tester.comparison(case).filter(|_| verdict == Verdict::WrongAnswer)?;
    let (answer, output) =
        (detail.texts.answer.as_ref()?.whole()?, detail.texts.output.as_ref()?.whole()?);
    // A package says how it is compared, so another rule is no remedy there.
    let is_open = !tester.problem.policy.states_comparison;
    is_open
        .then(|| another_rule(answer, output, rules))
        .flatten()
        .or_else(|| overflow(answer, output).filter(|_| language != "py"))
        .or_else(|| prompt(answer, output))
}

fn another_rule(answer: &str, output: &str, rules: Comparison) -> Option<String> {
    if agrees(answer, output, Comparison { ignore_case: true, ..rules }) {
        return Some(
            "only the letter case differs; if the judge takes any, add --ignore-case --save".into(),
        );
    }
    // Where the answer is a whole number, 5.0 for 5 or 1000001 for 1000000 is simply wrong.
    let are_fractions =
        differing(answer, output)?.iter().all(|(expected, _)| expected.contains('.'));
    let tolerant = Comparison { tolerance: Some(Tolerance::both(1e-6)), ..rules };
    (are_fractions && rules.tolerance.is_none() && agrees(answer, output, tolerant)).then(|| {
        "only numbers differ, and barely; if the statement allows an error, add --tolerance 1e-6 --save".into()
    })
}

/// The tokens that differ, if there are as many on each side.
fn differing<'a>(answer: &'a str, output: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let pairs = answer.split_whitespace().zip(output.split_whitespace());
    let is_aligned = answer.split_whitespace().count() == output.split_whitespace().count();
    is_aligned.then(|| pairs.filter(|(expected, got)| expected != got).collect())
}

fn overflow(answer: &str, output: &str) -> Option<String> {
    let pairs = differing(answer, output).filter(|pairs| !pairs.is_empty())?;
    let is_wrapped = |bits: u32, (expected, got): &(&str, &str)| {
        let digits = expected.strip_prefix('-').unwrap_or(expected).chars();
        let size = digits
            .map(|c| c.to_digit(10))
            .try_fold(0u64, |sum, digit| Some(sum.wrapping_mul(10).wrapping_add(digit?.into())));
        let kept = size.map(|size| if expected.starts_with('-') { size.wrapping_neg() } else { size } << (64 - bits));
        kept.is_some_and(|kept| {
            [(kept >> (64 - bits)).to_string(), (kept as i64 >> (64 - bits)).to_string()]
                .iter()
                .any(|it| it == got)
        })
    };
    // A lone 0 or -1 is far more often "no answer found" than the low bits of a power of two.
    pairs.iter().find(|(_, got)| !matches!(*got, "0" | "-1"))?;
    let bits =
        [32, 64].into_iter().find(|&bits| pairs.iter().all(|pair| is_wrapped(bits, pair)))?;
    Some(format!("the output is the answer wrapped to {bits} bits, so an integer overflows; use a wider type"))
}

/// The answer with other text before it, or before each of its lines.
fn prompt(answer: &str, output: &str) -> Option<String> {
    let before = |answer: &str, output: &'_ str| {
        let extra = output.trim_end().strip_suffix(answer.trim())?;
        (!extra.ends_with(|c: char| c.is_alphanumeric() || "-._".contains(c)))
            .then(|| extra.to_string())
    };
    let (answers, outputs) = (answer.trim().lines(), output.trim().lines());
    let by_line = (answers.clone().count() == outputs.clone().count())
        .then(|| answers.zip(outputs).map(|(a, b)| before(a, b)).collect());
    let extra: String = before(answer, output).or(by_line.flatten())?;
    let words = extra.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let foreign = words
        .filter(|word| !answer.contains(word) && !["yes", "no"].contains(&&*word.to_lowercase()));
    let is_prose = extra.contains([':', '?', '=', '>'])
        || foreign.clone().count() > 2
        || extra.to_lowercase().contains("debug");
    (!answer.trim().is_empty() && foreign.count() > 0 && is_prose).then(|| {
        let start = extra.trim().lines().next().unwrap_or_default();
        format!("the answer is there, after \"{start:.30}\"; print no prompt, and send debug prints to stderr")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::problem::Mode;
    use crate::support::seeded::Random;

    fn any_hint(answer: &str, output: &str) -> String {
        let rule = another_rule(answer, output, Comparison::by(Mode::Lines));
        rule.or(overflow(answer, output)).or(prompt(answer, output)).unwrap_or_default()
    }

    #[test]
    fn each_kind_of_evidence_gets_its_hint() {
        for (answer, output, named) in [
            ("YES\n3", "Yes\n3", "--ignore-case"),
            ("1.5", "1.5000000000", "--tolerance"),
            ("1 4000000000", "1 -294967296", "32 bits"),
            ("-5", "4294967291", "32 bits"),
            ("18446744083709551616", "10000000000", "64 bits"),
            ("7", "Enter n: 7\n", "prompt"),
            ("1\n2", "x=1\nx=2", "prompt"),
            ("7", "please type a number\n7", "prompt"),
        ] {
            assert!(any_hint(answer, output).contains(named), "{output}");
        }
    }

    #[test]
    fn a_plain_wrong_answer_gets_none() {
        for (answer, output) in [
            ("YES\n3", "Yes\n4"),
            ("YES", "NO\nYES"),
            ("POSSIBLE", "IMPOSSIBLE"),
            ("possible", "not possible"),
            ("1.5", "1.51"),
            ("5", "5.0"),
            ("1000000001", "1000000002"),
            ("7", "17"),
            ("7", "1 7"),
            ("7", "-7"),
            ("7", ""),
            ("", "n: "),
            ("7", "Enter n: 8"),
            ("4294967296", "0"),
            ("4000000000 1", "-294967296 2"),
            ("Case 1: 2", "Case 1: 3"),
            ("12:30", "11:12:30"),
            ("a b", "c a b"),
        ] {
            assert_eq!(any_hint(answer, output), "", "{answer} against {output}");
        }
        let mut random = Random(11);
        for _ in 0..20_000 {
            let mut text = || {
                let words = [
                    "YES",
                    "NO",
                    "-1",
                    "0",
                    "12",
                    "2",
                    "3.25",
                    "0.5",
                    "9876543210",
                    "abc",
                    "Alice",
                ];
                String::from_iter(
                    (0..random.below(4))
                        .flat_map(|_| [random.pick(&words), random.pick(&[" ", "\n"])]),
                )
            };
            let (answer, output) = (text(), text());
            if !answer.split_whitespace().eq(output.split_whitespace()) {
                assert_eq!(any_hint(&answer, &output), "", "{answer} against {output}");
            }
        }
    }
}
