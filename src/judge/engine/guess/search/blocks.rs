//! The moves that open a block in a layout.

use super::counts;
use super::moves::{Gap, Move};
use super::prices::{self, Price};
use super::rows::tag_of;
use crate::engine::guess::layout::{BlockKind, Count, End, ROOT};
use crate::engine::guess::prose::are_phrases;
use crate::engine::guess::sentinels::is_sentinel;
use crate::engine::guess::tokens::integer;
use crate::engine::guess::walk::Walk;

impl Gap<'_> {
    pub(super) fn add_blocks(&self, moves: &mut Vec<(Move, Price)>) {
        let mut counts = self.counts(0);
        counts.extend(self.fixed_counts());
        let may_be_queries = self.next_lines().any(|line| tag_of(line).is_some())
            && !self.walks.iter().all(|walk| are_phrases(walk.rest()));
        for (count, price) in counts {
            let has_room = |walk: &Walk| {
                count.evaluate(&walk.scope.values).is_some_and(|n| n <= walk.rest().len() + 1)
            };
            let may_be_zero = self.block != ROOT && counts::is_plain(count);
            if !self.walks.iter().all(has_room) || (self.is_always_zero(count) && !may_be_zero) {
                continue;
            }
            moves.push((Move::Open(End::After(count), BlockKind::Open), prices::REPEAT + price));
            if may_be_queries && counts::is_plain(count) {
                moves.push((
                    Move::Open(End::After(count), BlockKind::Choice),
                    prices::REPEAT + prices::CHOICE + price,
                ));
            }
        }

        if self.block == ROOT {
            self.add_uncounted_blocks(moves);
        }
    }

    fn add_uncounted_blocks(&self, moves: &mut Vec<(Move, Price)>) {
        let open = |end| Move::Open(end, BlockKind::Open);
        moves.push((open(End::File), prices::REPEAT + prices::END_OF_FILE));

        let has_sentinel = |walk: &Walk| walk.rest().last().copied().is_some_and(is_sentinel);
        if self.walks.iter().all(has_sentinel) {
            moves.push((open(End::Sentinel), prices::REPEAT + prices::SENTINEL));
        }
    }

    /// Numbers of lines that the statement of a problem might fix.
    fn fixed_counts(&self) -> Vec<(Count, Price)> {
        let rest = self.walks[0].rest();
        let Some(line) = rest.first() else {
            return Vec::new();
        };
        let side = line.cells();
        let mut sizes: Vec<usize> = (3..=10).collect();
        sizes.extend([side, rest.len()].into_iter().filter(|&size| size > 10));

        let largest = sizes[sizes.len() - 1].max(side);
        let lines_alike =
            rest.iter().take(largest).take_while(|other| other.width == line.width).count();
        sizes.retain(|&size| size <= lines_alike);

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
