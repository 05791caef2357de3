//! The moves that open a block in a layout.

use super::moves::{Gap, Move};
use super::rows::tag_of;
use super::{counts, prices};
use crate::engine::guess::layout::{BlockKind, Count, End, ROOT};
use crate::engine::guess::tokens::integer;
use crate::engine::guess::walk::Walk;

impl Gap<'_> {
    pub(super) fn add_blocks(&self, moves: &mut Vec<(Move, u32)>) {
        let mut counts = self.counts(0);
        counts.extend(self.fixed_counts());
        let has_tag = self.next_lines().any(|line| tag_of(line).is_some());
        for (count, price) in counts {
            let has_room = |walk: &Walk| {
                count.evaluate(&walk.scope.values).is_some_and(|n| n <= walk.rest().len() + 1)
            };
            let may_be_zero = self.block != ROOT && counts::is_plain(count);
            if !self.walks.iter().all(has_room) || (self.is_always_zero(count) && !may_be_zero) {
                continue;
            }
            moves.push((Move::Open(End::After(count), BlockKind::Open), prices::REPEAT + price));
            if has_tag && counts::is_plain(count) {
                moves.push((
                    Move::Open(End::After(count), BlockKind::Choice),
                    prices::REPEAT + prices::CHOICE + price,
                ));
            }
        }

        if self.block == ROOT {
            moves.push((
                Move::Open(End::File, BlockKind::Open),
                prices::REPEAT + prices::END_OF_FILE,
            ));
            if self
                .walks
                .iter()
                .all(|walk| walk.rest().last().is_some_and(|line| line.is_sentinel()))
            {
                moves.push((
                    Move::Open(End::Sentinel, BlockKind::Open),
                    prices::REPEAT + prices::SENTINEL,
                ));
            }
        }
    }

    /// Numbers of lines that the statement of a problem might fix.
    fn fixed_counts(&self) -> Vec<(Count, u32)> {
        let rest = self.walks[0].rest();
        let Some(line) = rest.first() else {
            return Vec::new();
        };
        let side = if line.width == 1 { line.first_token().len() } else { line.width };
        let mut sizes: Vec<usize> = (3..=10).collect();
        sizes.extend([side, rest.len()].into_iter().filter(|&size| size > 10));

        let run = rest
            .iter()
            .take(sizes[sizes.len() - 1].max(side))
            .take_while(|other| other.width == line.width)
            .count();
        sizes.retain(|&size| size <= run);

        let mut counts = Vec::new();
        for size in sizes {
            // One input alone does not show that it could not have had more lines, unless they make
            // a square.
            let is_backed = size == side || size <= 5 || self.walks.len() > 1 || self.block != ROOT;
            let is_board = size == side && line.width == 1 && integer(line.first_token()).is_none();
            let price = if is_board {
                prices::BOARD
            } else if is_backed {
                prices::FIXED_COUNT
            } else {
                prices::END_OF_FILE + 1
            };
            counts.push((Count::Fixed(size as i128), price));
        }
        counts
    }
}
