//! The first place where an output differs from its answer, and its description.

use super::{ends_in_token, leading_token, trailing_token};
use crate::engine::grade::Excerpt;
use crate::support::words::count;

/// How many characters of a token are shown on each side of the difference.
const SHOWN_CHARACTERS: usize = 20;
/// How many characters are shown from the start of an unmatched line.
const SHOWN_OF_LINE: usize = 40;

#[derive(Debug)]
pub struct FirstDifference {
    pub answer: Excerpt,
    pub output: Excerpt,
    /// Whether only the white space differs, and the tokens are all the same.
    pub is_layout_only: bool,
    /// Where lines may come in any order, the line at the place of `output`, if it is one too many.
    pub extra_line: Option<UnmatchedLine>,
    /// Likewise, the line at the place of `answer`, if it is printed too seldom.
    pub missing_line: Option<UnmatchedLine>,
}

/// A line that the answer and the output have different numbers of times.
#[derive(Debug)]
pub struct UnmatchedLine {
    pub text: Vec<u8>,
    pub in_answer: usize,
    pub in_output: usize,
}

impl FirstDifference {
    /// For example, `line 2, column 1: expected "7", got "8"`. The line and column are the output's.
    pub fn describe(&self) -> String {
        let mut unmatched = Vec::new();
        if let Some(extra) = &self.extra_line {
            unmatched.push(format!("line {}: {}", self.output.line, extra.describe()));
        }
        if let Some(missing) = &self.missing_line {
            unmatched.push(format!(
                "line {} of the answer: {}",
                self.answer.line,
                missing.describe()
            ));
        }
        if !unmatched.is_empty() {
            return unmatched.join("; ");
        }

        let expected = self.describe_side(&self.answer);
        let got = self.describe_side(&self.output);
        let Excerpt { line, column, .. } = self.output;
        format!("line {line}, column {column}: expected {expected}, got {got}")
    }

    /// Says what one side has at the difference: a token, some white space, or the end.
    fn describe_side(&self, excerpt: &Excerpt) -> String {
        let has_token_ahead = !leading_token(&excerpt.after).is_empty();
        if has_token_ahead || self.is_inside_a_token() {
            return quote_token(excerpt);
        }
        let description = match excerpt.after.first() {
            None if excerpt.before.is_empty() => "nothing",
            None => "the end",
            Some(b'\n') => "a line end",
            Some(b' ') => "a space",
            Some(b'\t') => "a tab",
            Some(_) => "other white space",
        };
        description.to_string()
    }

    /// Whether two tokens start alike and then differ. For `12` against `1`, the output has nothing
    /// ahead, but it is still described by its token, as `"1"`.
    fn is_inside_a_token(&self) -> bool {
        !self.is_layout_only
            && ends_in_token(&self.answer.before)
            && ends_in_token(&self.output.before)
    }
}

impl UnmatchedLine {
    fn describe(&self) -> String {
        let line = quote_line(&self.text);
        if self.in_answer == 0 {
            return format!("{line} is not in the answer");
        }
        if self.in_output == 0 {
            return format!("{line} is not in the output");
        }
        let printed = count(self.in_output, "time");
        let expected = count(self.in_answer, "time");
        format!("{line} is printed {printed}, and the answer has it {expected}")
    }
}

fn quote_line(line: &[u8]) -> String {
    if line.is_empty() {
        return "an empty line".to_string();
    }
    let line = String::from_utf8_lossy(&line[..line.len().min(Excerpt::REACH)]);
    match line.char_indices().nth(SHOWN_OF_LINE) {
        Some((end, _)) => format!("\"{}…\"", &line[..end]),
        None => format!("\"{line}\""),
    }
}

/// The token around the excerpt's place, in quotes. A `…` marks each side where it is cut.
fn quote_token(excerpt: &Excerpt) -> String {
    let before = String::from_utf8_lossy(trailing_token(&excerpt.before));
    let after = String::from_utf8_lossy(leading_token(&excerpt.after));

    let mut quoted = String::from('"');
    let hidden_before = before.chars().count().saturating_sub(SHOWN_CHARACTERS);
    if hidden_before > 0 {
        quoted.push('…');
    }
    quoted.extend(before.chars().skip(hidden_before));
    quoted.extend(after.chars().take(SHOWN_CHARACTERS));
    if after.chars().count() > SHOWN_CHARACTERS {
        quoted.push('…');
    }
    quoted.push('"');
    quoted
}
