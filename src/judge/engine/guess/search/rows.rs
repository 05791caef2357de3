//! The moves that add a line to a layout.

use std::sync::Arc;

use super::counts;
use super::moves::{Gap, Move};
use super::prices::{self, Price};
use crate::engine::guess::layout::{Count, ROOT};
use crate::engine::guess::prose::{has_punctuation, has_uneven_words, is_sentence};
use crate::engine::guess::tokens::{integer, is_quotable, Line};

const MOST_SCALARS: usize = 10;
const MOST_SCALARS_BEFORE_ARRAY: usize = 4;

impl Gap<'_> {
    pub(super) fn add_alternatives(&self, moves: &mut Vec<(Move, Price)>) {
        if let Some(tag) = self.next_lines().next().and_then(tag_of) {
            // The other inputs may have stopped at other tags.
            Gap { walks: &self.walks[..1], ..*self }.add_rows(Some(tag.into()), moves);
        }
    }

    pub(super) fn add_rows(&self, tag: Option<Arc<str>>, moves: &mut Vec<(Move, Price)>) {
        let tags = usize::from(tag.is_some());
        let base = if tag.is_some() { prices::ALTERNATIVE } else { prices::ROW };
        let mut add = |scalars: usize, array: Option<Count>, price: Price| {
            moves.push((
                Move::Row { tag: tag.clone(), scalars, array },
                base + scalars as Price + price,
            ));
        };

        let widths: Vec<usize> = self.next_lines().map(|line| line.width - tags).collect();
        if widths.len() == self.walks.len() && widths.iter().all(|&width| width == widths[0]) {
            let prose =
                if self.next_lines().any(is_sentence) { prices::PROSE_AS_FIELDS } else { 0 };
            if widths[0] <= MOST_SCALARS {
                add(widths[0], None, prose);
            }
            if widths[0] > 4 {
                add(
                    0,
                    Some(Count::Fixed(widths[0] as i128)),
                    widths[0].ilog2() + prices::FIXED_LENGTH + prose,
                );
            }
        }

        let narrowest = widths.iter().copied().min().unwrap_or(0);
        for scalars in 0..=narrowest.min(MOST_SCALARS_BEFORE_ARRAY) {
            for (count, price) in self.array_lengths(tags, scalars) {
                add(scalars, Some(count), price);
            }
        }
    }

    /// The counts that explain the width of every next line, if it starts with this many tags and
    /// scalars.
    fn array_lengths(&self, tags: usize, scalars: usize) -> Vec<(Count, Price)> {
        let first_own = self.layout.fields;
        let mut lengths = self.counts(scalars);
        if scalars == 0 {
            lengths.extend(counts::from_position(&self.layout.blocks[self.block]));
        }

        for walk in self.walks {
            let line = walk.rest().first();
            let mut values = walk.scope.values.clone();
            values.extend(
                line.iter().flat_map(|line| line.tokens().skip(tags).take(scalars).map(integer)),
            );
            values.resize(first_own + scalars, None);
            lengths.retain(|&(count, _)| match count.evaluate(&values) {
                None => false,
                Some(0) if tags + scalars == 0 => counts::is_plain(count),
                Some(length) => line.is_some_and(|line| line.width - tags - scalars == length),
            });
        }

        if self.block == ROOT && scalars == 0 {
            lengths.retain(|&(count, _)| !self.is_always_zero(count));
        }
        let has_words = self.next_lines().any(has_uneven_words);
        let is_punctuated = self.next_lines().any(has_punctuation);
        for (count, price) in &mut lengths {
            if has_words && (is_punctuated || !self.may_count_words(*count)) {
                *price += prices::PROSE_AS_FIELDS;
            }
            // A line that has both scalars and an array nearly always ends the scalars with the
            // array's length.
            if scalars > 0 && !count.fields().contains(&(first_own + scalars - 1)) {
                *price += prices::LENGTH_FROM_ELSEWHERE;
            }
            *price += scalars.saturating_sub(1) as Price;
        }
        lengths
    }

    /// A list of words has a plain count of its own. Any other count fits a sentence by chance.
    fn may_count_words(&self, count: Count) -> bool {
        count.name().is_some_and(|field| !self.layout.counts_tests(field))
    }
}

/// The line's first token, if it could name a kind of query.
pub fn tag_of(line: Line<'_>) -> Option<&str> {
    let token = line.first_token();
    let is_tag = match integer(token) {
        Some(number) => (-1..=12).contains(&number),
        None => {
            token.len() <= 20
                && !token[0].is_ascii_digit()
                && token.iter().all(|&byte| is_quotable(byte))
        }
    };
    if !is_tag {
        return None;
    }
    std::str::from_utf8(token).ok()
}
