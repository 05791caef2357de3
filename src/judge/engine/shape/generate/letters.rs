//! Chooses words, and mends how often a letter occurs in them.

use super::sample::Spread;
use super::value::DRAWS;
use super::{Attempt, Failure, Generator, Pattern, FULL_SIZE};
use crate::engine::shape::range::Bounds;
use crate::engine::shape::syntax::{Field, Role};
use crate::engine::shape::word::{Alphabet, Piece, Word};

/// In an alphabet this short, such as `[.#ST]`, each letter has a meaning, so all are always used.
const SHORT_ALPHABET: usize = 5;
/// A longer alphabet gains a letter with each so many sizes.
const SIZES_PER_LETTER: usize = 8;

impl<'s> Generator<'s> {
    pub(super) fn word(
        &mut self,
        field: &'s Field,
        word: &'s Word,
        effort: u32,
    ) -> Attempt<'s, Vec<u8>> {
        let letters = match word.single_run() {
            Some((alphabet, length)) => {
                let mut bounds = length.bounds(&self.scope).ok_or(Failure::Unmet(&field.name))?;
                // An empty word would leave no trace in an array.
                let shortest = if field.is_array() { 1 } else { 0 };
                bounds.low = bounds.low.max(shortest);
                let length = self.number(field, bounds, &length.high, Role::Count, effort)?;
                self.letters(alphabet, length, effort)?
            }
            None => self.word_of_pieces(field, word, effort)?,
        };
        self.needs_check |= letters.is_empty() || word.may_have_spaces();
        Ok(letters)
    }

    fn word_of_pieces(
        &mut self,
        field: &'s Field,
        word: &'s Word,
        effort: u32,
    ) -> Attempt<'s, Vec<u8>> {
        for effort in effort..effort + DRAWS {
            let mut letters = Vec::new();
            for piece in &word.forms[self.random.below(word.forms.len())] {
                self.add_piece(&mut letters, field, piece, effort)?;
            }
            let is_visible = !letters.is_empty() || !field.is_array();
            if is_visible && self.meets_conditions(field, letters.len() as i128) {
                return Ok(letters);
            }
        }
        Err(self.unmet_at(field))
    }

    fn add_piece(
        &mut self,
        word: &mut Vec<u8>,
        field: &'s Field,
        piece: &Piece,
        effort: u32,
    ) -> Attempt<'s, ()> {
        match piece {
            Piece::Text(text) => word.extend_from_slice(text.as_bytes()),
            Piece::Letters { alphabet, length } => {
                let mut bounds = length.bounds(&self.scope).ok_or(Failure::Unmet(&field.name))?;
                bounds.low = bounds.low.max(0);
                if bounds.is_empty() {
                    return Err(Failure::Unmet(&field.name));
                }
                let window = self.window(field, bounds, &length.high, Role::Count, effort);
                let length = window.draw(&mut self.random, self.scope.position);
                self.input.largest_count = self.input.largest_count.max(Some(length));
                self.check_room_for(word.len() as i128 + length)?;
                word.extend(self.letters(alphabet, length, effort)?);
            }
        }
        Ok(())
    }

    fn letters(&mut self, alphabet: &Alphabet, length: i128, effort: u32) -> Attempt<'s, Vec<u8>> {
        self.check_room_for(length)?;
        let choices = if effort > 1 { &alphabet.letters } else { self.letters_in_use(alphabet) };
        let mut word = vec![0; length as usize];
        // Sixteen random bits are enough for an even choice among so few letters.
        for four in word.chunks_mut(4) {
            let mut bits = self.random.bits();
            for letter in four {
                *letter = choices[(usize::from(bits as u16) * choices.len()) >> 16];
                bits >>= 16;
            }
        }
        if let Some(order @ (Pattern::Sorted | Pattern::Reversed)) = self.sample.pattern {
            self.input.shows_pattern = true;
            word.sort_unstable();
            if order == Pattern::Reversed {
                word.reverse();
            }
        }
        if alphabet.contains(b' ') {
            keep_single_inner_spaces(&mut word, alphabet);
        }
        Ok(word)
    }

    fn letters_in_use<'a>(&mut self, alphabet: &'a Alphabet) -> &'a [u8] {
        let all = &alphabet.letters[..];
        let of_pattern = match self.sample.pattern {
            Some(Pattern::Least) => Some(&all[..1]),
            Some(Pattern::Greatest) => Some(&all[all.len() - 1..]),
            Some(Pattern::FewDistinct) => Some(&all[..all.len().min(2)]),
            _ => None,
        };
        if let Some(letters) = of_pattern {
            self.input.shows_pattern = true;
            return letters;
        }
        let count = match self.sample.spread() {
            _ if all.len() <= SHORT_ALPHABET || self.sample.size == FULL_SIZE => all.len(),
            Spread::Narrow => 2,
            Spread::Scaled => 2 + self.sample.size as usize / SIZES_PER_LETTER,
            Spread::Wide => all.len(),
        };
        &all[..count.min(all.len())]
    }

    /// Changes letters at random places in the words from `first_word` on, until each letter of
    /// `counts` occurs an allowed number of times.
    pub(super) fn mend_counts(&mut self, counts: &[(u8, Bounds)], first_word: usize) {
        // The changes may make two distinct words equal.
        self.needs_check = true;
        let is_counted = |letter: u8| counts.iter().any(|&(counted, _)| counted == letter);
        let mut cells = Vec::new();
        for (places, alphabet) in &self.counted_words[first_word..] {
            cells.extend(places.clone().map(|place| (place, *alphabet)));
        }
        self.random.shuffle(&mut cells);
        let text = &mut self.input.text;

        // Spare letters go first, which makes room for the missing ones.
        let mut missing = Vec::new();
        for &(letter, allowed) in counts {
            let mut kept = 0;
            for &(place, alphabet) in &cells {
                if text[place] == letter && kept < allowed.high {
                    kept += 1;
                } else if text[place] == letter {
                    let start = self.random.below(alphabet.letters.len());
                    let mut others = alphabet.letters[start..].iter().chain(&alphabet.letters);
                    text[place] = *others.find(|&&other| !is_counted(other)).unwrap_or(&letter);
                }
            }
            missing.push((letter, allowed.low - kept));
        }
        for (letter, mut still_missing) in missing {
            for &(place, alphabet) in &cells {
                if still_missing > 0 && alphabet.contains(letter) && !is_counted(text[place]) {
                    text[place] = letter;
                    still_missing -= 1;
                }
            }
        }
    }
}

/// Replaces each space that is at an end, or after another space.
fn keep_single_inner_spaces(word: &mut [u8], alphabet: &Alphabet) {
    let Some(&filler) = alphabet.letters.iter().find(|&&letter| letter != b' ') else { return };
    for place in 0..word.len() {
        let is_inner = place > 0 && place + 1 < word.len() && word[place - 1] != b' ';
        if word[place] == b' ' && !is_inner {
            word[place] = filler;
        }
    }
}
