//! Edits an input that has no shape, as lines of tokens.
//!
//! Which number counts which lines is not known here. So after lines or tokens are dropped, the
//! result is offered as it is, and then with each likely count lowered in turn.

use std::cmp::Reverse;

use super::chunks::{in_chunks, Chunk};
use super::lower::{Lowering, CHUNKS_PER_VALUE};
use super::{Shrinker, Stop};
use crate::engine::shape::number;

/// How many numbers are tried as the count of what was dropped.
const MOST_LIKELY_COUNTS: usize = 4;
/// A shorter word is most likely a keyword, which no validator would take without a letter.
const SHORTEST_FREE_WORD: usize = 8;

/// The tokens of each line. Two spaces in a row have an empty token between them.
#[derive(Clone)]
struct Lines(Vec<Vec<Vec<u8>>>);

/// The indices of a line, and of a token in it.
type Place = (usize, usize);

impl Lines {
    fn of(text: &[u8]) -> Lines {
        let lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
        Lines(lines.map(|line| line.split(|&byte| byte == b' ').map(Vec::from).collect()).collect())
    }

    fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        for tokens in &self.0 {
            text.extend(tokens.join(&b' '));
            text.push(b'\n');
        }
        text
    }

    fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for (line, tokens) in self.0.iter().enumerate() {
            places.extend((0..tokens.len()).map(|token| (line, token)));
        }
        places
    }

    fn number_at(&self, (line, token): Place) -> Option<i128> {
        number::parse(&self.0[line][token], 0)
    }

    fn set_number(&mut self, (line, token): Place, value: i128) {
        self.0[line][token] = value.to_string().into_bytes();
    }

    /// The numbers before `end` that may count `dropped` things out of at most `most`: the first
    /// in the input, and the nearest.
    fn likely_counts(&self, end: Place, dropped: usize, most: usize) -> Vec<Place> {
        // A tree of `n` vertices has a line less.
        let plausible = dropped as i128..=most as i128 + 1;
        let mut counts = self.places();
        counts.retain(|&place| {
            place < end && self.number_at(place).is_some_and(|count| plausible.contains(&count))
        });
        if counts.len() > MOST_LIKELY_COUNTS {
            counts.drain(MOST_LIKELY_COUNTS / 2..counts.len() - MOST_LIKELY_COUNTS / 2);
        }
        counts
    }
}

pub fn drop_items(shrinker: &mut Shrinker, most_chunks: usize) -> Result<bool, Stop> {
    let mut is_improved = drop_lines(shrinker, most_chunks)?;

    // Only a few lines and words are worth their runs in the early stages.
    let Lines(lines) = Lines::of(&shrinker.best);
    let mut longest: Vec<usize> = (0..lines.len()).filter(|&line| lines[line].len() > 2).collect();
    longest.sort_by_key(|&line| Reverse(lines[line].len()));
    for line in longest.into_iter().take(most_chunks) {
        is_improved |= drop_tokens(shrinker, line, most_chunks)?;
    }
    let lines = Lines::of(&shrinker.best);
    let is_long_word = |&(line, token): &Place| {
        lines.0[line][token].len() >= SHORTEST_FREE_WORD && lines.number_at((line, token)).is_none()
    };
    for place in lines.places().into_iter().filter(is_long_word).take(most_chunks) {
        is_improved |= drop_letters(shrinker, place, most_chunks)?;
    }
    Ok(is_improved)
}

fn drop_lines(shrinker: &mut Shrinker, most_chunks: usize) -> Result<bool, Stop> {
    in_chunks(Lines::of(&shrinker.best).0.len(), most_chunks, |chunk| {
        let mut lines = Lines::of(&shrinker.best);
        if chunk.len() == lines.0.len() {
            return Ok(Chunk::Unchanged);
        }
        let counts = lines.likely_counts((chunk.start, 0), chunk.len(), lines.0.len());
        lines.0.drain(chunk.clone());
        offer_with_counts(shrinker, &lines, &counts, chunk.len())
    })
}

fn drop_tokens(shrinker: &mut Shrinker, line: usize, most_chunks: usize) -> Result<bool, Stop> {
    in_chunks(Lines::of(&shrinker.best).0[line].len(), most_chunks, |chunk| {
        let mut lines = Lines::of(&shrinker.best);
        let length = lines.0[line].len();
        if chunk.len() == length {
            return Ok(Chunk::Unchanged);
        }
        let counts = lines.likely_counts((line, chunk.start), chunk.len(), length);
        lines.0[line].drain(chunk.clone());
        offer_with_counts(shrinker, &lines, &counts, chunk.len())
    })
}

fn drop_letters(
    shrinker: &mut Shrinker,
    (line, token): Place,
    most_chunks: usize,
) -> Result<bool, Stop> {
    in_chunks(Lines::of(&shrinker.best).0[line][token].len(), most_chunks, |chunk| {
        let mut lines = Lines::of(&shrinker.best);
        let counts = lines.likely_counts((line, token), chunk.len(), lines.0[line][token].len());
        lines.0[line][token].drain(chunk.clone());
        offer_with_counts(shrinker, &lines, &counts, chunk.len())
    })
}

fn offer_with_counts(
    shrinker: &mut Shrinker,
    lines: &Lines,
    counts: &[Place],
    dropped: usize,
) -> Result<Chunk, Stop> {
    if shrinker.offer(lines.text())? {
        return Ok(Chunk::Dropped);
    }
    for &place in counts {
        let Some(count) = lines.number_at(place) else { continue };
        let mut mended = lines.clone();
        mended.set_number(place, count - dropped as i128);
        if shrinker.offer(mended.text())? {
            return Ok(Chunk::Dropped);
        }
    }
    Ok(Chunk::Unchanged)
}

/// Lowers the numbers one at a time, if there are few enough.
pub fn lower_values(shrinker: &mut Shrinker, most_chunks: usize) -> Result<bool, Stop> {
    let mut lines = Lines::of(&shrinker.best);
    let mut places = lines.places();
    places.retain(|&place| lines.number_at(place).is_some());
    if places.len() * CHUNKS_PER_VALUE > most_chunks {
        return Ok(false);
    }
    let mut is_improved = false;
    for place in places {
        let Some(mut value) = lines.number_at(place) else { continue };
        for lowering in Lowering::for_one_value(value) {
            let mut lowered = [value];
            lowering.apply(&mut lowered);
            lines.set_number(place, lowered[0]);
            if shrinker.offer(lines.text())? {
                value = lowered[0];
                is_improved = true;
            }
        }
        lines.set_number(place, value);
    }
    Ok(is_improved)
}
