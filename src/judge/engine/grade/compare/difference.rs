//! The place where an output parts from its answer, in words.

use super::is_space;
use crate::engine::grade::Excerpt;

#[derive(Debug)]
pub struct Difference {
    pub answer: Excerpt,
    pub output: Excerpt,
    /// Whether the tokens are all the same.
    pub in_layout: bool,
}

impl Difference {
    /// `line 2, column 1: expected "7", got "8"`. The place is the output's.
    pub fn describe(&self) -> String {
        let [expected, got] = [&self.answer, &self.output].map(|excerpt| self.found_in(excerpt));
        format!(
            "line {}, column {}: expected {expected}, got {got}",
            self.output.line, self.output.column
        )
    }

    fn found_in(&self, excerpt: &Excerpt) -> String {
        const REACH: usize = 20;
        let in_token = |byte: &&u8| !is_space(**byte);
        let behind = excerpt.before.iter().rev().take_while(in_token).count();
        let ahead = excerpt.after.iter().take_while(in_token).count();
        let words = match excerpt.after.first() {
            _ if ahead > 0 || (behind > 0 && !self.in_layout && self.both_have_a_token()) => {
                let before: Vec<char> =
                    String::from_utf8_lossy(&excerpt.before[excerpt.before.len() - behind..])
                        .chars()
                        .collect();
                let after: Vec<char> =
                    String::from_utf8_lossy(&excerpt.after[..ahead]).chars().collect();
                let dots = |side: &[char]| if side.len() > REACH { "…" } else { "" };
                let token: String = before[before.len().saturating_sub(REACH)..]
                    .iter()
                    .chain(after.iter().take(REACH))
                    .collect();
                return format!("\"{}{token}{}\"", dots(&before), dots(&after));
            }
            None if excerpt.before.is_empty() => "nothing",
            None => "the end",
            Some(b'\n') => "a line end",
            Some(b' ') => "a space",
            Some(b'\t') => "a tab",
            Some(_) => "other white space",
        };
        words.to_string()
    }

    /// False when one side has run out of tokens, and the other has begun a new one.
    fn both_have_a_token(&self) -> bool {
        [&self.answer, &self.output]
            .iter()
            .all(|excerpt| excerpt.before.last().is_some_and(|&byte| !is_space(byte)))
    }
}
