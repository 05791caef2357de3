//! Compares an output with an answer as both stream by, in constant memory.
//!
//! The modes that keep the order use one walk. It passes equal bytes in bulk, and the modes differ
//! only in what they make of a difference. A difference in white space is either ignored or is a
//! difference of layout. A difference in a token is wrong, unless both tokens are numbers within a
//! tolerance.
//!
//! Lines in any order cannot be compared as they stream by: see [`unordered`].
//!
//! The answer must have no carriage returns. The output may have some.

mod agreement;
mod cursor;
mod decimal;
mod difference;
mod number;
#[cfg(test)]
mod tests;
mod unordered;

use std::io::{self, Read};

pub use difference::FirstDifference;

use crate::engine::problem::{Comparison, Mode};
use agreement::find_agreement;
use cursor::Cursor;

/// Finds the first difference in the tokens, or else the first difference in their layout.
pub fn compare(
    answer: impl Read,
    output: impl Read,
    rules: Comparison,
) -> io::Result<Option<FirstDifference>> {
    if rules.mode == Mode::Unordered {
        return unordered::compare(answer, output, rules.ignore_case);
    }
    let mut comparer = Comparer {
        answer: Cursor::new(answer),
        output: Cursor::new(output),
        rules,
        layout_difference: None,
    };
    loop {
        comparer.pass_agreement()?;
        match comparer.pass_next_place()? {
            StepResult::Passed => {}
            StepResult::BothEnded => return Ok(comparer.layout_difference),
            StepResult::TokensDiffer => return Ok(Some(comparer.difference_here()?)),
        }
    }
}

/// Whether an output that is already in memory has no difference from its answer.
pub fn agrees(answer: &str, output: &str, rules: Comparison) -> bool {
    matches!(compare(answer.as_bytes(), output.as_bytes(), rules), Ok(None))
}

struct Comparer<A, O> {
    answer: Cursor<A>,
    output: Cursor<O>,
    rules: Comparison,
    /// The first difference of layout. It is reported only if no token differs.
    layout_difference: Option<FirstDifference>,
}

/// What one step of the walk has found.
enum StepResult {
    /// The cursors have moved on, and the tokens so far are the same.
    Passed,
    BothEnded,
    /// The cursors stand at the first difference in the tokens.
    TokensDiffer,
}

impl<A: Read, O: Read> Comparer<A, O> {
    /// Passes the bytes that can be seen in bulk to agree.
    fn pass_agreement(&mut self) -> io::Result<()> {
        let answer = self.answer.ahead(1)?;
        let output = self.output.ahead(1)?;
        let agreement = find_agreement(answer, output, self.rules.mode);
        self.answer.advance(agreement.in_answer);
        self.output.advance(agreement.in_output);
        Ok(())
    }

    /// Applies the rules to the place where the bulk comparison has stopped.
    fn pass_next_place(&mut self) -> io::Result<StepResult> {
        let expected = self.answer.peek()?;
        let got = self.output.peek()?;
        if expected.is_none() && got.is_none() {
            return Ok(StepResult::BothEnded);
        }
        if self.is_same_byte(expected, got) {
            self.answer.advance(1);
            self.output.advance(1);
            return Ok(StepResult::Passed);
        }
        if got == Some(b'\r') && self.ignores_this_carriage_return(expected)? {
            self.output.advance(1);
            return Ok(StepResult::Passed);
        }
        if self.is_between_tokens(expected, got) {
            return self.pass_white_space();
        }
        self.pass_close_numbers()
    }

    fn is_same_byte(&self, expected: Option<u8>, got: Option<u8>) -> bool {
        let (Some(expected), Some(got)) = (expected, got) else { return false };
        expected == got || (self.rules.ignore_case && expected.eq_ignore_ascii_case(&got))
    }

    fn ignores_this_carriage_return(&mut self, expected: Option<u8>) -> io::Result<bool> {
        match self.rules.mode {
            Mode::Lines | Mode::Unordered => Ok(true),
            Mode::Exact => {
                // Under a tolerance `0.5\r\n` matches `0.50\n`, so the cursor must stay at the number.
                let ends_token_early =
                    ends_in_token(self.output.behind()) && !is_space_or_end(expected);
                Ok(!ends_token_early && self.output.ahead(2)?.starts_with(b"\r\n"))
            }
            // Here it separates two tokens, as any white space does.
            Mode::Tokens | Mode::TokensByLine => Ok(false),
        }
    }

    /// Whether the two sides differ here only in white space. Just after a part of a token, both must
    /// end the token: `1 2` against `1\n2` does, but `1 2` against `12` does not.
    fn is_between_tokens(&self, expected: Option<u8>, got: Option<u8>) -> bool {
        if ends_in_token(self.answer.behind()) {
            is_space_or_end(expected) && is_space_or_end(got)
        } else {
            is_space_or_end(expected) || is_space_or_end(got)
        }
    }

    /// Passes the white space on both sides, and notes the first difference of layout.
    fn pass_white_space(&mut self) -> io::Result<StepResult> {
        let mode = self.rules.mode;
        if mode == Mode::TokensByLine && self.pass_spaces_within_line()? {
            return Ok(StepResult::Passed);
        }
        // The place is taken before the cursors leave it, though the rules may yet allow it.
        let mut candidate = None;
        if mode != Mode::Tokens && self.layout_difference.is_none() {
            candidate = Some(FirstDifference { is_layout_only: true, ..self.difference_here()? });
        }

        // `Lines` allows blanks at the end of a line.
        if mode == Mode::Lines {
            let after_answer_blanks = self.answer.skip_while(is_blank)?;
            let after_output_blanks = self.output.skip_while(is_blank)?;
            if after_answer_blanks == Some(b'\n') && after_output_blanks == Some(b'\n') {
                return Ok(StepResult::Passed);
            }
        }

        let has_answer_ended = self.answer.skip_while(is_space)?.is_none();
        let has_output_ended = self.output.skip_while(is_space)?.is_none();
        if has_answer_ended != has_output_ended {
            return Ok(StepResult::TokensDiffer);
        }
        // These modes also allow any white space after the last token.
        let is_allowed = matches!(mode, Mode::Lines | Mode::TokensByLine) && has_answer_ended;
        if candidate.is_some() && !is_allowed {
            self.layout_difference = candidate;
        }
        Ok(StepResult::Passed)
    }

    /// Returns whether both lines now end, or both go on with a token.
    fn pass_spaces_within_line(&mut self) -> io::Result<bool> {
        let is_within_line = |byte| is_space(byte) && byte != b'\n';
        let expected = self.answer.skip_while(is_within_line)?;
        let got = self.output.skip_while(is_within_line)?;
        let (Some(expected), Some(got)) = (expected, got) else { return Ok(false) };
        Ok((expected == b'\n') == (got == b'\n'))
    }

    /// Passes the two tokens that differ here, if they are numbers within the tolerance.
    fn pass_close_numbers(&mut self) -> io::Result<StepResult> {
        let Some(tolerance) = self.rules.tolerance else { return Ok(StepResult::TokensDiffer) };
        let Some(expected) = self.answer.token()? else { return Ok(StepResult::TokensDiffer) };
        let Some(got) = self.output.token()? else { return Ok(StepResult::TokensDiffer) };
        if !number::are_close(expected.text, got.text, tolerance) {
            return Ok(StepResult::TokensDiffer);
        }
        let left_in_answer = expected.length_ahead;
        let left_in_output = got.length_ahead;
        self.answer.advance(left_in_answer);
        self.output.advance(left_in_output);
        Ok(StepResult::Passed)
    }

    fn difference_here(&mut self) -> io::Result<FirstDifference> {
        let answer = self.answer.excerpt()?;
        let output = self.output.excerpt()?;
        Ok(FirstDifference {
            answer,
            output,
            is_layout_only: false,
            extra_line: None,
            missing_line: None,
        })
    }
}

/// Whether a byte separates tokens. These are the six bytes of C's `isspace`.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn is_space_or_end(byte: Option<u8>) -> bool {
    match byte {
        Some(byte) => is_space(byte),
        None => true,
    }
}

/// Whether a byte may stand unseen at the end of a line.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r')
}

fn ends_in_token(text: &[u8]) -> bool {
    text.last().is_some_and(|&byte| !is_space(byte))
}

/// The bytes of a text before its first white space.
fn leading_token(text: &[u8]) -> &[u8] {
    let length = text.iter().take_while(|&&byte| !is_space(byte)).count();
    &text[..length]
}

/// The bytes of a text after its last white space.
fn trailing_token(text: &[u8]) -> &[u8] {
    let length = text.iter().rev().take_while(|&&byte| !is_space(byte)).count();
    &text[text.len() - length..]
}
