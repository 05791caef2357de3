//! Recognises the lines that customarily end an input, such as `0 0`, `-1`, `#` and `END`.

use super::tokens::{integer, Input, Line};

const MARKS: [&str; 4] = ["#", "*", ".", "$"];
const WORDS: [&str; 7] = ["end", "endofinput", "eof", "eoi", "exit", "quit", "stop"];

pub fn is_sentinel(line: Line) -> bool {
    line.tokens().all(is_sentinel_token)
}

/// Whether the last line is a sentinel that no earlier line equals. A line that comes earlier too
/// is data, since it did not end the input there.
pub fn ends_input(input: &Input) -> bool {
    let Some((&last, earlier)) = input.lines.split_last() else {
        return false;
    };
    // `5` and then `0` are as likely two values.
    let fewest_earlier = if integer(last.first_token()).is_some() { 2 } else { 1 };
    is_sentinel(last)
        && earlier.len() >= fewest_earlier
        && !earlier.iter().any(|line| line.tokens().eq(last.tokens()))
}

fn is_sentinel_token(token: &[u8]) -> bool {
    let mut spellings = MARKS.iter().chain(&WORDS);
    matches!(token, b"0" | b"-1" | b"-1.0")
        || is_zero_in_parts(token)
        || spellings.any(|spelling| token.eq_ignore_ascii_case(spelling.as_bytes()))
}

/// Such as `0.00` or `00:00`. A bare `000` is more often a row of bits.
fn is_zero_in_parts(token: &[u8]) -> bool {
    let mut separators = token.iter().filter(|&&byte| byte != b'0');
    token.starts_with(b"0")
        && matches!(separators.next(), Some(b'.' | b':'))
        && separators.next().is_none()
}
