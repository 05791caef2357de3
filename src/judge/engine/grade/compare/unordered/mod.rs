//! Compares an output with an answer whose lines may come in any order.
//!
//! The answer's lines are counted in a [`Tally`], and each line of the output takes one away. A line
//! of the output that finds none left is extra. A line of the answer that is never taken is missing.
//!
//! Unlike the other modes, this one holds both texts in memory. The whole output is read before any
//! work is done, so that a solution never waits on a full pipe while its time runs.

mod tally;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use super::cursor::Cursor;
use super::difference::{FirstDifference, UnmatchedLine};
use super::{is_blank, is_space};
use crate::engine::grade::Excerpt;
use tally::Tally;

/// Finds the first extra line and the first missing line.
pub fn compare(
    answer: impl Read,
    output: impl Read,
    ignore_case: bool,
) -> io::Result<Option<FirstDifference>> {
    let output = read_without_carriage_returns(output)?;
    let answer = read_without_carriage_returns(answer)?;
    if answer == output {
        return Ok(None);
    }

    let mut tally = Tally::of(&answer, ignore_case)?;
    let mut extra = None;
    for line in lines(&output) {
        if !tally.take(line.text) && extra.is_none() {
            extra = Some(line);
        }
    }
    let missing = tally.first_left();
    if extra.is_none() && missing.is_none() {
        return Ok(None);
    }

    let unmatched = |line: Line| UnmatchedLine {
        text: line.text.to_vec(),
        in_answer: occurrences(line.text, &answer, ignore_case),
        in_output: occurrences(line.text, &output, ignore_case),
    };
    Ok(Some(FirstDifference {
        answer: excerpt(&answer, missing)?,
        output: excerpt(&output, extra)?,
        is_layout_only: false,
        extra_line: extra.map(unmatched),
        missing_line: missing.map(unmatched),
    }))
}

fn read_without_carriage_returns(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    source.read_to_end(&mut text)?;
    if text.contains(&b'\r') {
        text.retain(|&byte| byte != b'\r');
    }
    Ok(text)
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// The offset of the line in its text.
    start: usize,
    /// Without the blanks at its end.
    text: &'a [u8],
}

/// The lines of a text, up to its last token.
fn lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut next_start = 0;
    trim_end(text, is_space).split_inclusive(|&byte| byte == b'\n').map(move |whole| {
        let start = next_start;
        next_start += whole.len();
        Line { start, text: trim_end(whole, |byte| byte == b'\n' || is_blank(byte)) }
    })
}

fn trim_end(text: &[u8], is_trimmed: impl Fn(u8) -> bool) -> &[u8] {
    let trimmed = text.iter().rev().take_while(|&&byte| is_trimmed(byte)).count();
    &text[..text.len() - trimmed]
}

fn are_same(first: &[u8], second: &[u8], ignore_case: bool) -> bool {
    if ignore_case {
        first.eq_ignore_ascii_case(second)
    } else {
        first == second
    }
}

fn occurrences(wanted: &[u8], text: &[u8], ignore_case: bool) -> usize {
    lines(text).filter(|line| are_same(line.text, wanted, ignore_case)).count()
}

/// The text around the start of a line, or around the text's end if there is no line to show.
fn excerpt(text: &[u8], line: Option<Line>) -> io::Result<Excerpt> {
    let mut cursor = Cursor::new(text);
    let mut left = line.map_or(text.len(), |line| line.start);
    while left > 0 {
        let step = cursor.ahead(1)?.len().min(left);
        cursor.advance(step);
        left -= step;
    }
    cursor.excerpt()
}
