//! Hints that come from comparing a wrong output with the answer, with no further run.

use crate::engine::build::Traits;
use crate::engine::grade::{agrees, Detail, Hint, Tester};
use crate::engine::problem::{Case, Comparison, Tolerance};
use crate::engine::verdict::Verdict;

/// The error that most statements allow.
const USUAL_TOLERANCE: f64 = 1e-6;

pub fn hint(
    traits: Traits,
    tester: &Tester,
    case: &Case,
    verdict: Verdict,
    detail: &Detail,
) -> Option<Hint> {
    if verdict != Verdict::WrongAnswer {
        return None;
    }
    let rules = tester.comparison(case)?;
    let answer = detail.texts.answer.as_ref()?.whole()?;
    let output = detail.texts.output.as_ref()?.whole()?;

    let mut hint = None;
    if !tester.plan.problem.policy.states_comparison {
        hint = looser_comparison(answer, output, rules);
    }
    if hint.is_none() && traits.integers_wrap {
        hint = overflow(answer, output);
    }
    hint.or_else(|| extra_text(answer, output))
}

/// A hint if the output would pass once letter case or small rounding errors are ignored.
fn looser_comparison(answer: &str, output: &str, rules: Comparison) -> Option<Hint> {
    if agrees(answer, output, Comparison { ignore_case: true, ..rules }) {
        return Some(Hint::LetterCase);
    }
    // Where the answer is a whole number, 5.0 for 5 or 1000001 for 1000000 is simply wrong.
    let only_fractions_differ =
        mismatches(answer, output)?.iter().all(|pair| pair.expected.contains('.'));
    let tolerant = Comparison { tolerance: Some(Tolerance::both(USUAL_TOLERANCE)), ..rules };
    if only_fractions_differ && rules.tolerance.is_none() && agrees(answer, output, tolerant) {
        return Some(Hint::RoundingError);
    }
    None
}

/// A token of the answer, and the different token that the output has in its place.
struct TokenMismatch<'a> {
    expected: &'a str,
    printed: &'a str,
}

/// The tokens that differ. `None` if the answer and the output have different numbers of tokens.
fn mismatches<'a>(answer: &'a str, output: &'a str) -> Option<Vec<TokenMismatch<'a>>> {
    if answer.split_whitespace().count() != output.split_whitespace().count() {
        return None;
    }
    let mut mismatches = Vec::new();
    for (expected, printed) in answer.split_whitespace().zip(output.split_whitespace()) {
        if expected != printed {
            mismatches.push(TokenMismatch { expected, printed });
        }
    }
    Some(mismatches)
}

/// A hint if every wrong number is the right one, wrapped around to 32 bits or to 64 bits.
fn overflow(answer: &str, output: &str) -> Option<Hint> {
    let mismatches = mismatches(answer, output)?;
    // 0 and -1 mean "no answer found" far more often than they are the low bits of the answer.
    if mismatches.iter().all(|pair| matches!(pair.printed, "0" | "-1")) {
        return None;
    }
    for bits in [32, 64] {
        if mismatches.iter().all(|pair| is_wrapped(pair, bits)) {
            return Some(Hint::Overflow { bits });
        }
    }
    None
}

/// Whether the printed number is what an integer of 32 or 64 bits, signed or not, keeps of the
/// expected one. An `i32` keeps -294967296 of 4000000000.
fn is_wrapped(pair: &TokenMismatch, bits: u32) -> bool {
    // In `0042` or `0101` the zeros matter, and an output that drops them has not overflowed.
    if pair.expected.trim_start_matches('-').starts_with('0') {
        return false;
    }
    let Some(low_bits) = parse_wrapping(pair.expected) else { return false };
    let (unsigned, signed) = match bits {
        32 => ((low_bits as u32).to_string(), (low_bits as i32).to_string()),
        _ => (low_bits.to_string(), (low_bits as i64).to_string()),
    };
    pair.printed == unsigned || pair.printed == signed
}

/// A decimal integer of any length, modulo 2^64.
fn parse_wrapping(text: &str) -> Option<u64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let mut value: u64 = 0;
    for digit in digits.chars() {
        value = value.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into());
    }
    Some(if text.starts_with('-') { value.wrapping_neg() } else { value })
}

/// Finds a prompt or a debug print before the answer, or before each of its lines.
fn extra_text(answer: &str, output: &str) -> Option<Hint> {
    if answer.trim().is_empty() {
        return None;
    }
    let extra = match text_before(answer, output) {
        Some(extra) => extra.to_string(),
        None => text_before_each_line(answer, output)?,
    };
    // A wrong answer such as `not possible` also has text before the right one. A prompt has words
    // that the answer lacks, and either punctuation or several such words.
    let is_new = |word: &&str| {
        !answer.contains(word) && !["yes", "no"].contains(&word.to_lowercase().as_str())
    };
    let new_words =
        extra.split(|character: char| !character.is_alphabetic()).filter(is_new).count();
    let looks_like_prose = extra.contains([':', '?', '=', '>'])
        || new_words > 2
        || extra.to_lowercase().contains("debug");
    if new_words == 0 || !looks_like_prose {
        return None;
    }
    let first_line = extra.trim().lines().next().unwrap_or_default();
    Some(Hint::ExtraText { start: first_line.trim_end().to_string() })
}

/// What the output has before the answer, if it ends with the answer. `17` does not end with the
/// answer `7`, since that would cut a token in two.
fn text_before<'a>(answer: &str, output: &'a str) -> Option<&'a str> {
    let extra = output.trim_end().strip_suffix(answer.trim())?;
    if extra.ends_with(|last: char| last.is_alphanumeric() || "-._".contains(last)) {
        return None;
    }
    Some(extra)
}

/// What each line of the output has before that line of the answer, as one line for each. `None`
/// unless every line of the output ends with its answer.
fn text_before_each_line(answer: &str, output: &str) -> Option<String> {
    if answer.trim().lines().count() != output.trim().lines().count() {
        return None;
    }
    let mut extra = String::new();
    for (expected, printed) in answer.trim().lines().zip(output.trim().lines()) {
        extra += text_before(expected, printed)?;
        extra.push('\n');
    }
    Some(extra)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::problem::Mode;
    use crate::support::seeded::Random;

    fn any_hint(answer: &str, output: &str) -> Option<Hint> {
        let rule = looser_comparison(answer, output, Comparison::by(Mode::Lines));
        rule.or(overflow(answer, output)).or(extra_text(answer, output))
    }

    #[test]
    fn each_kind_of_evidence_gets_its_hint() {
        let extra = |start: &str| Hint::ExtraText { start: start.to_string() };
        for (answer, output, hint) in [
            ("YES\n3", "Yes\n3", Hint::LetterCase),
            ("1.5", "1.5000000000", Hint::RoundingError),
            ("1 4000000000", "1 -294967296", Hint::Overflow { bits: 32 }),
            ("-5", "4294967291", Hint::Overflow { bits: 32 }),
            ("18446744083709551616", "10000000000", Hint::Overflow { bits: 64 }),
            ("7", "Enter n: 7\n", extra("Enter n:")),
            ("1\n2", "x=1\nx=2", extra("x=")),
            ("7", "please type a number\n7", extra("please type a number")),
        ] {
            assert_eq!(any_hint(answer, output), Some(hint), "{output}");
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
            ("0042", "42"),
            ("4000000000 1", "-294967296 2"),
            ("Case 1: 2", "Case 1: 3"),
            ("12:30", "11:12:30"),
            ("a b", "c a b"),
        ] {
            assert_eq!(any_hint(answer, output), None, "{answer} against {output}");
        }
    }

    fn random_text(random: &mut Random) -> String {
        const WORDS: &str = "YES NO -1 0 12 2 3.25 0.5 9876543210 abc Alice";
        let words: Vec<&str> = WORDS.split(' ').collect();
        let mut text = String::new();
        for _ in 0..random.below(4) {
            text += random.pick(&words);
            text += random.pick(&[" ", "\n"]);
        }
        text
    }

    #[test]
    fn a_random_wrong_answer_gets_none() {
        let mut random = Random(11);
        for _ in 0..20_000 {
            let answer = random_text(&mut random);
            let output = random_text(&mut random);
            if !answer.split_whitespace().eq(output.split_whitespace()) {
                assert_eq!(any_hint(&answer, &output), None, "{answer} against {output}");
            }
        }
    }
}
