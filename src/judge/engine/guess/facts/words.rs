//! A field's tokens seen as words: their bytes, their lengths, and their spellings if those are
//! few.

use std::ops::RangeInclusive;

use super::{add_counts, intersect, EarlierFields};
use crate::engine::guess::layout::Field;

const MOST_KEYWORDS: usize = 6;
const LONGEST_KEYWORD: usize = 20;

#[derive(Clone)]
pub struct Words {
    /// How often each byte was seen.
    pub bytes: [usize; 256],
    pub shortest: usize,
    pub longest: usize,
    /// Every spelling, or `None` once there are too many.
    pub keywords: Option<Vec<Vec<u8>>>,
    /// The earlier fields that always gave the length. `None` until the first token is seen.
    lengths: Option<Vec<Field>>,
}

impl Default for Words {
    fn default() -> Self {
        Words {
            bytes: [0; 256],
            shortest: usize::MAX,
            longest: 0,
            keywords: Some(Vec::new()),
            lengths: None,
        }
    }
}

impl Words {
    pub fn lengths(&self) -> &[Field] {
        self.lengths.as_deref().unwrap_or_default()
    }

    /// How many of all the bytes are of some kind.
    pub fn count(&self, is_wanted: impl Fn(&u8) -> bool) -> usize {
        (0..=u8::MAX).filter(is_wanted).map(|byte| self.bytes[usize::from(byte)]).sum()
    }

    pub(super) fn record(&mut self, text: &[u8]) {
        for &byte in text {
            self.bytes[usize::from(byte)] += 1;
        }
        self.record_spelling(text);
    }

    pub(super) fn merge(&mut self, other: &Words) {
        add_counts(&mut self.bytes, &other.bytes);
        self.shortest = self.shortest.min(other.shortest);
        self.longest = self.longest.max(other.longest);
        intersect(&mut self.lengths, &other.lengths);
        match &other.keywords {
            Some(keywords) => keywords.iter().for_each(|keyword| self.record_spelling(keyword)),
            None => self.keywords = None,
        }
    }

    fn record_spelling(&mut self, text: &[u8]) {
        let Some(keywords) = &mut self.keywords else {
            return;
        };
        if keywords.iter().any(|keyword| keyword == text) {
            return;
        }
        if keywords.len() < MOST_KEYWORDS && text.len() <= LONGEST_KEYWORD {
            keywords.push(text.to_vec());
        } else {
            self.keywords = None;
        }
    }

    /// Takes the range of the lengths on one line.
    pub(super) fn compare(&mut self, seen: RangeInclusive<usize>, earlier: EarlierFields) {
        let (shortest, longest) = seen.into_inner();
        self.shortest = self.shortest.min(shortest);
        self.longest = self.longest.max(longest);
        let lengths = self.lengths.get_or_insert_with(|| earlier.fields.to_vec());
        lengths
            .retain(|&field| shortest == longest && earlier.values[field] == Some(longest as i128));
    }
}
