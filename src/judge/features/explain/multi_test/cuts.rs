//! Guesses how to cut an input into its tests, when its first line is the number of tests.
//!
//! We do not know the input's format. But a test's length in lines is nearly always a constant,
//! plus one or two of the numbers on its first line, each perhaps doubled. For example, a test with
//! a line `n m` and then m edges has 1 + m lines. This module tries every such rule, and keeps
//! those by which the last test ends exactly at the end of the input.

use std::ops::Range;

/// The largest constant that is tried in a test's length.
const LARGEST_CONSTANT: usize = 12;
/// Only this many numbers at the start of a test's first line may count towards its length.
const NUMBERS_TRIED: usize = 5;
/// [`Cut::is_regular`] looks at only this many words of a line.
const WORDS_COMPARED: usize = 20;

/// An input, divided into tests.
pub struct Cut<'a> {
    lines: &'a [&'a str],
    /// The index of the line where each test starts, and then the number of lines.
    starts: Vec<usize>,
}

impl Cut<'_> {
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// An input that holds only these tests, with their count on its first line.
    pub fn input_of(&self, tests: Range<usize>) -> String {
        let lines = &self.lines[self.starts[tests.start]..self.starts[tests.end]];
        format!("{}\n{}\n", tests.len(), lines.join("\n"))
    }

    /// Whether the first lines of all the tests have numbers and words in the same places.
    fn is_regular(&self) -> bool {
        let form = |start: usize| -> Vec<bool> {
            let words = self.lines[start].split_whitespace().take(WORDS_COMPARED);
            words.map(|word| word.parse::<f64>().is_ok()).collect()
        };
        let first_form = form(self.starts[0]);
        self.starts[..self.count()].iter().all(|&start| form(start) == first_form)
    }
}

/// A rule for a test's length in lines.
struct LengthRule {
    constant: usize,
    /// The positions, on the test's first line, of the numbers to add. A position that is listed
    /// twice is a number that counts double.
    positions: Vec<usize>,
}

impl LengthRule {
    fn length_of_test(&self, first_line: &str) -> Option<usize> {
        let mut length = self.constant;
        for &position in &self.positions {
            let number: u32 = first_line.split_whitespace().nth(position)?.parse().ok()?;
            length += number as usize;
        }
        Some(length)
    }

    /// The cut that this rule gives, if `count` tests of such lengths fill the input exactly.
    fn apply<'a>(&self, lines: &'a [&'a str], count: usize) -> Option<Cut<'a>> {
        // Line 0 holds the number of tests.
        let mut start = 1;
        let mut starts = vec![start];
        for _ in 0..count {
            let length = self.length_of_test(lines.get(start)?)?;
            if length == 0 {
                return None;
            }
            start += length;
            starts.push(start);
        }
        if start != lines.len() {
            return None;
        }
        Some(Cut { lines, starts })
    }
}

/// Every rule that is tried, the simplest first.
fn length_rules() -> Vec<LengthRule> {
    // Each sum is a list of positions: `[1, 0, 0]` stands for m + 2n, if the line is `n m`.
    let mut sums = vec![Vec::new()];
    for a in 0..NUMBERS_TRIED {
        sums.extend([vec![a], vec![a, a]]);
        for b in 0..a {
            sums.extend([vec![a, b], vec![a, a, b], vec![a, b, b], vec![a, a, b, b]]);
        }
    }
    sums.sort_by_key(Vec::len);
    let mut rules = Vec::new();
    for positions in sums {
        for constant in 0..=LARGEST_CONSTANT {
            rules.push(LengthRule { constant, positions: positions.clone() });
        }
    }
    rules
}

/// The count on an input's first line, if that line holds nothing else.
pub fn count_of_tests(first_line: &str) -> Option<usize> {
    first_line.trim().parse().ok()
}

/// The cuts that fit, the likeliest first. `lines` must hold no blank line.
pub fn find<'a>(lines: &'a [&'a str]) -> Vec<Cut<'a>> {
    let count = match lines.first().and_then(|line| count_of_tests(line)) {
        Some(count) if (1..lines.len()).contains(&count) => count,
        _ => return Vec::new(),
    };
    let mut cuts: Vec<Cut> = Vec::new();
    for rule in length_rules() {
        let Some(cut) = rule.apply(lines, count) else { continue };
        if cuts.iter().all(|known| known.starts != cut.starts) {
            cuts.push(cut);
        }
    }
    if cuts.iter().any(Cut::is_regular) {
        cuts.retain(Cut::is_regular);
    }
    cuts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_shapes_get_one_cut_and_others_none() {
        for (input, starts) in [
            ("3/1 2/3 4/5 6", &[1, 2, 3, 4][..]),
            ("2/3/1 2 3/1/9", &[1, 3, 5]),
            ("2/5 1/1 2/9 2/6 7/7 8", &[1, 3, 6]),
            ("2/1/7/3/7 7 7/1 2/1 3", &[1, 3, 7]),
            ("3/1 2 3", &[]),
            ("2 2/a/b", &[]),
        ] {
            let lines: Vec<&str> = input.split('/').collect();
            let found: Vec<usize> = find(&lines).into_iter().flat_map(|cut| cut.starts).collect();
            assert_eq!(found, starts, "{input}");
        }
    }
}
