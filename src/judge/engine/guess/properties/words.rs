//! The alphabet and the length of a word, or its few spellings.

use super::ranges::round_up;
use super::Domain;
use crate::engine::guess::facts::{Facts, FieldFacts, Words};
use crate::engine::guess::layout::Field;
use crate::engine::guess::tokens::is_quotable;

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Of(Field),
    Exactly(usize),
    UpTo(i128),
}

/// Whether tokens that read as integers are strings, such as `110` after its length 3.
pub fn is_string_of_digits(field: Field, facts: &Facts) -> bool {
    let seen = &facts.fields[field];
    if !seen.is_integer() || seen.numbers.least < 0 || facts.layout.is_counting(field) {
        return false;
    }
    let is_binary = seen.words.count(|byte| !b"01".contains(byte)) == 0;
    let later_digits = seen.words.count(u8::is_ascii_digit) - seen.tokens;
    let is_round = seen.words.count(|&byte| byte != b'0') == seen.tokens && seen.numbers.least > 0;
    match length_field(field, facts) {
        Some(_) => {
            let fewest_later_digits = if is_binary { 3 } else { 5 };
            seen.words.longest >= 3 && later_digits >= fewest_later_digits && !is_round
        }
        // Powers of ten are numbers, so some ones must come after a first digit.
        None => is_binary && seen.words.bytes[usize::from(b'1')] >= seen.tokens + 3,
    }
}

pub fn domain(field: Field, facts: &Facts) -> Domain {
    let seen = &facts.fields[field];
    let words = &seen.words;
    let length = if let Some(field) = length_field(field, facts) {
        Length::Of(field)
    } else if let Some(keywords) = keywords(seen) {
        return Domain::Keywords(keywords);
    } else if words.shortest == words.longest && (seen.tokens >= 3 || words.longest == 1) {
        Length::Exactly(words.longest)
    } else {
        Length::UpTo(round_up(words.longest as i128))
    };
    Domain::Word { alphabet: alphabet(words), length }
}

/// The latest field that always gave the length: m in `n m`, before n rows of a square grid.
fn length_field(field: Field, facts: &Facts) -> Option<Field> {
    let words = &facts.fields[field].words;
    let is_integer =
        |other: Field| facts.fields[other].tokens > 0 && facts.fields[other].is_integer();
    let length = words.lengths().iter().copied().rfind(|&other| is_integer(other))?;
    // A length is an integer in the shape, so it must not be taken for a string itself.
    if words.longest <= 1 || is_string_of_digits(length, facts) {
        return None;
    }
    Some(length)
}

fn keywords(seen: &FieldFacts) -> Option<Vec<String>> {
    let keywords = seen.words.keywords.as_ref()?;
    let is_spelled = seen.words.count(|&byte| byte.is_ascii_digit() || !is_quotable(byte)) == 0;
    if !is_spelled
        || seen.words.longest == 1
        || keywords.len() < 2
        || seen.tokens < 2 * keywords.len()
    {
        return None;
    }
    // The rows of a small grid repeat too.
    if seen.words.count(u8::is_ascii_alphabetic) == 0 && seen.words.longest > 2 {
        return None;
    }
    let mut keywords: Vec<String> =
        keywords.iter().map(|keyword| String::from_utf8_lossy(keyword).into()).collect();
    keywords.sort();
    Some(keywords)
}

/// The bytes that were seen. A few letters that each come often are the whole alphabet; otherwise
/// all letters are.
fn alphabet(words: &Words) -> Vec<u8> {
    let mut alphabet: Vec<u8> =
        (0..=u8::MAX).filter(|&byte| words.bytes[usize::from(byte)] > 0).collect();
    let is_mostly_signs = 2 * words.count(u8::is_ascii_punctuation) > words.count(|_| true);
    for group in [b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z'] {
        let seen: Vec<u8> = alphabet.iter().copied().filter(|byte| group.contains(byte)).collect();
        let uses = words.count(|byte| group.contains(byte));
        let is_whole =
            seen.len() <= 6 && (uses >= 3 * seen.len() || is_mostly_signs || words.longest == 1);
        if !is_whole && seen != b"01" {
            alphabet.extend(group);
        }
    }
    alphabet.sort_unstable();
    alphabet.dedup();
    alphabet
}
