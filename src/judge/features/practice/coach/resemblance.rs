//! Finds what several wrong outputs have in common, such as that each is too large by one.

use crate::engine::grade::CaseResult;
use crate::engine::verdict::Verdict;

/// One case shows any resemblance by chance.
const FEWEST_CASES: usize = 2;

/// How an output relates to its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resemblance {
    OneTooLarge,
    OneTooSmall,
    /// It has the answer's words in another order.
    Reordered,
    TooLarge,
    TooSmall,
    TooManyWords,
    TooFewWords,
}

/// The more telling come first.
const ALL: [Resemblance; 7] = [
    Resemblance::OneTooLarge,
    Resemblance::OneTooSmall,
    Resemblance::Reordered,
    Resemblance::TooLarge,
    Resemblance::TooSmall,
    Resemblance::TooManyWords,
    Resemblance::TooFewWords,
];

/// The words of a wrong output, and those of its answer.
pub struct WrongOutput {
    answer: Vec<String>,
    output: Vec<String>,
}

/// The most telling resemblance that all of the outputs have.
pub fn among(outputs: &[WrongOutput]) -> Option<Resemblance> {
    if outputs.len() < FEWEST_CASES {
        return None;
    }
    ALL.into_iter().find(|&resemblance| outputs.iter().all(|output| output.has(resemblance)))
}

impl WrongOutput {
    /// `None` for any other failure than a wrong answer, and for a text that is too long to be kept.
    pub fn of(failure: &CaseResult) -> Option<WrongOutput> {
        if failure.verdict != Verdict::WrongAnswer {
            return None;
        }
        let texts = &failure.detail.as_ref()?.texts;
        Some(WrongOutput::new(texts.answer.as_ref()?.whole()?, texts.output.as_ref()?.whole()?))
    }

    fn new(answer: &str, output: &str) -> WrongOutput {
        let words = |text: &str| text.split_whitespace().map(String::from).collect();
        WrongOutput { answer: words(answer), output: words(output) }
    }

    /// Whether each wrong word is a number such as `7.0` or `1e+09`, where the answer has an integer.
    /// That is no chance, so one case is enough to tell.
    pub fn has_floats_for_integers(&self) -> bool {
        self.each_pair(|expected, printed| {
            expected.parse::<i128>().is_ok() && is_floating_point(printed)
        })
    }

    fn has(&self, resemblance: Resemblance) -> bool {
        match resemblance {
            Resemblance::OneTooLarge => self.each_excess(|excess| excess == 1),
            Resemblance::OneTooSmall => self.each_excess(|excess| excess == -1),
            Resemblance::TooLarge => self.each_excess(|excess| excess > 0),
            Resemblance::TooSmall => self.each_excess(|excess| excess < 0),
            Resemblance::Reordered => {
                self.answer != self.output && sorted(&self.answer) == sorted(&self.output)
            }
            Resemblance::TooManyWords => self.output.len() > self.answer.len(),
            Resemblance::TooFewWords => self.output.len() < self.answer.len(),
        }
    }

    /// Whether only integers differ, and each by an amount that `fits`.
    fn each_excess(&self, fits: impl Fn(i128) -> bool) -> bool {
        self.each_pair(|expected, printed| excess(expected, printed).is_some_and(&fits))
    }

    /// Whether each word that differs from the answer's `fits`, given after that one.
    fn each_pair(&self, fits: impl Fn(&str, &str) -> bool) -> bool {
        if self.answer.len() != self.output.len() || self.answer == self.output {
            return false;
        }
        let mut differing = self.answer.iter().zip(&self.output).filter(|(a, b)| a != b);
        differing.all(|(expected, printed)| fits(expected, printed))
    }
}

fn is_floating_point(word: &str) -> bool {
    word.contains(['.', 'e', 'E']) && word.parse::<f64>().is_ok()
}

fn excess(expected: &str, printed: &str) -> Option<i128> {
    printed.parse::<i128>().ok()?.checked_sub(expected.parse().ok()?)
}

fn sorted(words: &[String]) -> Vec<String> {
    let mut words = words.to_vec();
    words.sort_unstable();
    words
}

#[cfg(test)]
mod tests {
    use super::Resemblance::*;
    use super::*;

    #[test]
    fn only_what_holds_for_every_output_is_said() {
        for (pairs, expected) in [
            (&[("3", "4"), ("YES 7 9", "YES 7 10")][..], Some(OneTooLarge)),
            (&[("3", "2"), ("0", "-1")], Some(OneTooSmall)),
            (&[("3", "4"), ("3", "9")], Some(TooLarge)),
            (&[("3", "2"), ("9", "3")], Some(TooSmall)),
            (&[("a b", "b\na"), ("1 2 3", "3 2 1")], Some(Reordered)),
            (&[("1", "1 1"), ("2", "a b c")], Some(TooManyWords)),
            (&[("1 2", "1"), ("2", "")], Some(TooFewWords)),
            (&[("3", "4"), ("3", "2")], None),
            (&[("3", "4"), ("NO", "4")], None),
            (&[("3", "03"), ("4", "04")], None),
            (&[("3", "4")], None),
        ] {
            let outputs: Vec<_> = pairs.iter().map(|(a, b)| WrongOutput::new(a, b)).collect();
            assert_eq!(among(&outputs), expected, "{pairs:?}");
        }
    }

    #[test]
    fn a_float_counts_only_in_the_place_of_an_integer() {
        for (answer, output, expected) in [
            ("3 1 2", "3.0 1 2", true),
            ("1000000007", "1.0E9", true),
            ("0.5", "0.50", false),
            ("3 1", "3.0 2", false),
            ("3", "e", false),
        ] {
            assert_eq!(WrongOutput::new(answer, output).has_floats_for_integers(), expected);
        }
    }
}
