//! Counts how often each line occurs in an answer.
//!
//! This is a hash table with linear probing. A hash only says where to look: two lines are the same
//! if their bytes are. A slot points into the answer and takes 8 bytes, where an entry of a
//! `HashMap<&[u8], u32>` takes 25. An answer of 64 MiB can have ten million different lines.

use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::io;

use super::{are_same, is_blank, is_space, lines, trim_end, Line};

/// More than the number of different lines that have at most two bytes.
const SHORT_LINES: usize = 1 << 17;

pub struct Tally<'a> {
    /// Up to its last token.
    answer: &'a [u8],
    ignore_case: bool,
    /// At least a third of the slots stay empty, so every search ends soon.
    slots: Vec<Slot>,
    /// Where a line is put in lower case, to be hashed.
    lowered: Vec<u8>,
}

/// The answer is shorter than `u32::MAX`, so its offsets and its counts fit.
#[derive(Clone, Copy)]
struct Slot {
    /// The offset in the answer of the line's first occurrence.
    start: u32,
    /// How many of its occurrences have not been taken.
    left: u32,
}

impl Slot {
    const EMPTY: Slot = Slot { start: u32::MAX, left: 0 };

    fn is_empty(self) -> bool {
        self.start == Slot::EMPTY.start
    }
}

impl<'a> Tally<'a> {
    pub fn of(answer: &'a [u8], ignore_case: bool) -> io::Result<Tally<'a>> {
        if answer.len() >= u32::MAX as usize {
            return Err(io::Error::other("an answer in any order must be smaller than 4 GiB"));
        }
        // Any line but the short ones takes at least four bytes, with its line end.
        let most_different = lines(answer).count().min(SHORT_LINES + answer.len() / 4);
        let slots = vec![Slot::EMPTY; most_different + most_different / 2 + 1];
        let mut tally =
            Tally { answer: trim_end(answer, is_space), ignore_case, slots, lowered: Vec::new() };
        for line in lines(answer) {
            let slot = tally.slot_of(line.text);
            if slot.is_empty() {
                slot.start = line.start as u32;
            }
            slot.left += 1;
        }
        Ok(tally)
    }

    /// Takes one occurrence of a line away. Returns `false` if none is left.
    pub fn take(&mut self, line: &[u8]) -> bool {
        let slot = self.slot_of(line);
        if slot.left == 0 {
            return false;
        }
        slot.left -= 1;
        true
    }

    /// The first line of the answer of which some occurrence has not been taken.
    pub fn first_left(&self) -> Option<Line<'a>> {
        let left = self.slots.iter().filter(|slot| slot.left > 0);
        let start = left.map(|slot| slot.start).min()? as usize;
        let whole = self.answer[start..].split(|&byte| byte == b'\n').next()?;
        Some(Line { start, text: trim_end(whole, is_blank) })
    }

    /// The slot that holds a line, or else the empty slot where it belongs.
    fn slot_of(&mut self, line: &[u8]) -> &mut Slot {
        let mut index = (self.hash(line) % self.slots.len() as u64) as usize;
        while !self.slots[index].is_empty() && !self.holds(self.slots[index], line) {
            index = (index + 1) % self.slots.len();
        }
        &mut self.slots[index]
    }

    /// Whether the slot's line is this one. No more of the slot's line is read than is needed, since
    /// it may be far longer.
    fn holds(&self, slot: Slot, line: &[u8]) -> bool {
        let rest = &self.answer[slot.start as usize..];
        if rest.len() < line.len() || !are_same(&rest[..line.len()], line, self.ignore_case) {
            return false;
        }
        let next = rest[line.len()..].iter().find(|&&byte| !is_blank(byte));
        matches!(next, None | Some(b'\n'))
    }

    fn hash(&mut self, line: &[u8]) -> u64 {
        let mut hasher = DefaultHasher::new();
        if self.ignore_case {
            self.lowered.clear();
            self.lowered.extend(line.iter().map(u8::to_ascii_lowercase));
            hasher.write(&self.lowered);
        } else {
            hasher.write(line);
        }
        hasher.finish()
    }
}
