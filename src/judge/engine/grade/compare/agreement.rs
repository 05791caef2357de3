//! Passes over the bytes that agree, in bulk. A comparison spends nearly all of its time here.

use super::is_blank;
use crate::engine::problem::Mode;

/// How many bytes are compared at once.
const WORD_SIZE: usize = 8;

/// How many bytes at the start of each side agree. The two differ if blanks were passed over.
pub struct Agreement {
    pub in_answer: usize,
    pub in_output: usize,
}

/// Finds how far the two slices surely agree. It may stop early, within a word of either's end, and
/// the caller then goes on byte by byte.
pub fn find_agreement(answer: &[u8], output: &[u8], mode: Mode) -> Agreement {
    let shared = answer.len().min(output.len());
    if answer[..shared] == output[..shared] {
        return Agreement { in_answer: shared, in_output: shared };
    }

    let mut in_answer = 0;
    let mut in_output = 0;
    while let (Some(expected), Some(got)) = (word_at(answer, in_answer), word_at(output, in_output))
    {
        if expected == got {
            in_answer += WORD_SIZE;
            in_output += WORD_SIZE;
            continue;
        }
        // The first byte of a word is its lowest, so the lowest bit that differs is in the first byte
        // that differs. For `12345678` and `12x45678` it is bit 16, and so two bytes are equal.
        let equal_bytes = ((expected ^ got).trailing_zeros() / u8::BITS) as usize;
        in_answer += equal_bytes;
        in_output += equal_bytes;

        // Many solutions end every line with a space, so that case does not leave this loop.
        if mode == Mode::Exact {
            break;
        }
        let Some(next_answer_line) = past_line_end(answer, in_answer) else { break };
        let Some(next_output_line) = past_line_end(output, in_output) else { break };
        in_answer = next_answer_line;
        in_output = next_output_line;
    }
    Agreement { in_answer, in_output }
}

/// Returns `None` if less than a word is left.
#[inline]
fn word_at(text: &[u8], index: usize) -> Option<u64> {
    let bytes = text.get(index..index + WORD_SIZE)?;
    Some(u64::from_le_bytes(bytes.try_into().ok()?))
}

/// The start of the next line, if only blanks stand between `index` and the end of this line.
#[inline]
fn past_line_end(text: &[u8], mut index: usize) -> Option<usize> {
    while is_blank(*text.get(index)?) {
        index += 1;
    }
    if text[index] != b'\n' {
        return None;
    }
    Some(index + 1)
}
