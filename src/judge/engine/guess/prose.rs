//! Tells free text from lines of fields that happen to be words.

use super::tokens::Line;

/// Only the start of a long line, or of a long token, is read.
const MOST_READ: usize = 30;

/// Words that sentences often have, and that names, commands and random strings seldom are.
const COMMON_WORDS: [&str; 12] =
    ["am", "are", "have", "is", "that", "the", "this", "was", "were", "with", "you", "your"];

/// Whether this could be a line of free text: two thirds of it are words.
pub fn may_be_text(line: Line) -> bool {
    3 * words(line).count() >= 2 * line.width.min(MOST_READ)
}

/// Whether this is words of more than one length, unlike a row of a board.
pub fn has_uneven_words(line: Line) -> bool {
    let first_length = line.first_token().len();
    may_be_text(line) && line.tokens().any(|token| token.len() != first_length)
}

/// Whether this reads as a sentence. Four uneven words do. So do two words, if one has punctuation
/// or is common.
pub fn is_sentence(line: Line) -> bool {
    let count = words(line).count();
    if count >= 4 && has_uneven_words(line) {
        return true;
    }
    count >= 2 && may_be_text(line) && (has_punctuation(line) || words(line).any(is_common))
}

pub fn has_punctuation(line: Line) -> bool {
    words(line).any(is_punctuated)
}

/// Whether these are a few lines of words that each start differently. Queries would have numbers,
/// or repeat a command.
pub fn are_phrases(lines: &[Line]) -> bool {
    if lines.len() > MOST_READ {
        return false;
    }
    for (index, &line) in lines.iter().enumerate() {
        let is_repeat =
            lines[..index].iter().any(|other| other.first_token() == line.first_token());
        if is_repeat || !may_be_text(line) {
            return false;
        }
    }
    true
}

/// The tokens that have a letter, or a byte outside ASCII.
fn words(line: Line<'_>) -> impl Iterator<Item = &[u8]> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    line.tokens().take(MOST_READ).filter(move |token| token.iter().take(MOST_READ).any(is_letter))
}

/// Such as `Hello,` or `it.`, and not a pattern such as `a?b?`.
fn is_punctuated(word: &[u8]) -> bool {
    match word {
        [letters @ .., b',' | b'.' | b'!' | b'?'] => {
            letters.len() >= 2 && letters.iter().all(u8::is_ascii_alphabetic)
        }
        _ => false,
    }
}

fn is_common(word: &[u8]) -> bool {
    COMMON_WORDS.iter().any(|common| word.eq_ignore_ascii_case(common.as_bytes()))
}
