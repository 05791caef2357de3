//! Holds an output against an answer, as both stream by, in constant memory.
//!
//! All modes are one walk. Equal bytes are passed in bulk, and the modes differ only in what
//! they make of a difference: in white space it is ignored or is a difference of layout, and in a
//! token it is wrong unless the two are numbers within a tolerance. The answer has no CRs.

mod cursor;
mod difference;
mod number;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

pub use difference::Difference;

use crate::engine::problem::{Comparison, Mode};
use cursor::{Cursor, LOOK_AROUND};

/// Finds the first difference in the tokens, or else the first in their layout.
pub fn compare(
    answer: impl Read,
    output: impl Read,
    rules: Comparison,
) -> io::Result<Option<Difference>> {
    let mut walk =
        Walk { answer: Cursor::new(answer), output: Cursor::new(output), rules, layout: None };
    loop {
        walk.pass_agreement()?;
        let (expected, got) = (walk.answer.peek()?, walk.output.peek()?);
        let goes_on = match (expected, got) {
            (None, None) => return Ok(walk.layout),
            (Some(a), Some(b)) if a == b || (rules.ignore_case && a.eq_ignore_ascii_case(&b)) => {
                walk.advance(1, 1)
            }
            (_, Some(b'\r')) if walk.ignores_this_return()? => walk.advance(0, 1),
            _ if walk.is_between_tokens(expected, got) => walk.pass_white_space()?,
            _ => walk.pass_close_numbers()?,
        };
        if !goes_on {
            return walk.difference(false).map(Some);
        }
    }
}

pub fn agrees(answer: &str, output: &str, rules: Comparison) -> bool {
    matches!(compare(answer.as_bytes(), output.as_bytes(), rules), Ok(None))
}

struct Walk<A, O> {
    answer: Cursor<A>,
    output: Cursor<O>,
    rules: Comparison,
    /// The first difference of layout, which stands if no token differs.
    layout: Option<Difference>,
}

impl<A: Read, O: Read> Walk<A, O> {
    fn advance(&mut self, answer: usize, output: usize) -> bool {
        self.answer.advance(answer);
        self.output.advance(output);
        true
    }

    fn pass_agreement(&mut self) -> io::Result<()> {
        let (answer, output) = (self.answer.ahead(1)?, self.output.ahead(1)?);
        let (in_answer, in_output) = agreement(answer, output, self.rules.mode != Mode::Exact);
        self.advance(in_answer, in_output);
        Ok(())
    }

    fn ignores_this_return(&mut self) -> io::Result<bool> {
        Ok(match self.rules.mode {
            Mode::Lines => true,
            Mode::Exact => self.output.ahead(2)?.starts_with(b"\r\n"),
            Mode::Tokens => false,
        })
    }

    /// Whether the difference is one of white space only. Inside a token, both sides must end it.
    fn is_between_tokens(&self, expected: Option<u8>, got: Option<u8>) -> bool {
        let [answer_gap, output_gap] = [expected, got].map(|byte| byte.map_or(true, is_space));
        let inside_token = self.answer.behind().last().is_some_and(|&byte| !is_space(byte));
        if inside_token {
            answer_gap && output_gap
        } else {
            answer_gap || output_gap
        }
    }

    /// Passes the white space on both sides. False if one of them then has tokens left over.
    fn pass_white_space(&mut self) -> io::Result<bool> {
        let layout_counts =
            matches!(self.rules.mode, Mode::Lines | Mode::Exact) && self.layout.is_none();
        let here = layout_counts.then(|| self.difference(true)).transpose()?;
        let lenient = self.rules.mode == Mode::Lines;
        if lenient
            && [self.answer.skip_while(is_blank)?, self.output.skip_while(is_blank)?]
                == [Some(b'\n'); 2]
        {
            return Ok(true);
        }
        let next = [self.answer.skip_while(is_space)?, self.output.skip_while(is_space)?];
        if layout_counts && !(lenient && next == [None, None]) {
            self.layout = here;
        }
        Ok(next[0].is_some() == next[1].is_some())
    }

    /// Passes the tokens that differ here, if they are numbers within the tolerance.
    fn pass_close_numbers(&mut self) -> io::Result<bool> {
        let Some(tolerance) = self.rules.tolerance else { return Ok(false) };
        let tokens = token_at(&mut self.answer)?.zip(token_at(&mut self.output)?);
        let close =
            tokens.filter(|((expected, _), (got, _))| number::are_close(expected, got, tolerance));
        let ahead = close.map(|((_, in_answer), (_, in_output))| (in_answer, in_output));
        Ok(ahead.is_some_and(|(in_answer, in_output)| self.advance(in_answer, in_output)))
    }

    fn difference(&mut self, in_layout: bool) -> io::Result<Difference> {
        Ok(Difference { answer: self.answer.excerpt()?, output: self.output.excerpt()?, in_layout })
    }
}

/// How far into each slice the two surely agree. This loop is where the time goes.
fn agreement(answer: &[u8], output: &[u8], ignore_trailing_blanks: bool) -> (usize, usize) {
    let shared = answer.len().min(output.len());
    if answer[..shared] == output[..shared] {
        return (shared, shared);
    }
    let word =
        |bytes: &[u8], at: usize| Some(u64::from_le_bytes(bytes.get(at..at + 8)?.try_into().ok()?));
    let past_line_end = |bytes: &[u8], mut at: usize| {
        while is_blank(*bytes.get(at)?) {
            at += 1;
        }
        (bytes[at] == b'\n').then_some(at + 1)
    };
    let (mut i, mut j) = (0, 0);
    while let (Some(a), Some(b)) = (word(answer, i), word(output, j)) {
        if a == b {
            (i, j) = (i + 8, j + 8);
            continue;
        }
        let equal = (a ^ b).trailing_zeros() as usize / 8;
        (i, j) = (i + equal, j + equal);
        match (past_line_end(answer, i), past_line_end(output, j)) {
            (Some(a), Some(b)) if ignore_trailing_blanks => (i, j) = (a, b),
            _ => break,
        }
    }
    (i, j)
}

/// The token that the cursor is in or just past, and how much of it lies ahead.
fn token_at(cursor: &mut Cursor<impl Read>) -> io::Result<Option<(&str, usize)>> {
    cursor.ahead(LOOK_AROUND)?;
    let (token, ahead) = cursor.token();
    Ok(std::str::from_utf8(token).ok().filter(|_| token.len() < LOOK_AROUND).zip(Some(ahead)))
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// What may stand unseen at the end of a line.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r')
}
