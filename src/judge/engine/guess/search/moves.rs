//! The ways to fill a gap in a layout, each with its price.

use std::sync::Arc;

use super::counts;
use super::prices::{self, Price};
use crate::engine::guess::layout::{
    Block, BlockId, BlockKind, Count, End, Field, Layout, Row, Statement, ROOT,
};
use crate::engine::guess::prose::may_be_text;
use crate::engine::guess::tokens::Line;
use crate::engine::guess::walk::Walk;

const MOST_STATEMENTS: usize = 12;
const MOST_DEPTH: usize = 3;
/// How many of the visible fields may give a count. The earliest are taken, as sizes come first.
const MOST_COUNTING_FIELDS: usize = 10;

pub enum Move {
    Row { tag: Option<Arc<str>>, scalars: usize, array: Option<Count> },
    Text,
    Open(End, BlockKind),
    Close,
}

impl Move {
    pub fn apply(&self, layout: &Layout, block: BlockId) -> Layout {
        let mut layout = layout.clone();
        let first = layout.fields;
        match self {
            Move::Row { tag, scalars, array } => {
                let row = Row { tag: tag.clone(), scalars: first..first + scalars, array: *array };
                layout.fields = row.fields().end;
                layout.blocks[block].body.push(Statement::Row(row));
            }
            Move::Text => layout.blocks[block].body.push(Statement::Text),
            &Move::Open(end, kind) => {
                let inner = layout.blocks.len();
                layout.blocks.push(Block {
                    parent: Some(block),
                    end,
                    position: first,
                    body: Vec::new(),
                    kind,
                });
                layout.blocks[block].body.push(Statement::Repeat(inner));
                layout.fields += 1;
            }
            Move::Close => layout.blocks[block].kind = BlockKind::Closed,
        }
        layout
    }
}

/// The end of an unfinished block, and the walks that stopped there.
pub struct Gap<'a> {
    pub layout: &'a Layout,
    pub block: BlockId,
    pub walks: &'a [Walk<'a>],
}

impl Gap<'_> {
    pub fn closing_move(&self) -> Option<(Move, Price)> {
        let block = &self.layout.blocks[self.block];
        if block.kind != BlockKind::Open || block.body.is_empty() {
            return None;
        }
        Some((Move::Close, 0))
    }

    pub fn growing_moves(&self) -> Vec<(Move, Price)> {
        let block = &self.layout.blocks[self.block];
        let mut moves = Vec::new();
        if block.body.len() == MOST_STATEMENTS {
            return moves;
        }
        if block.kind == BlockKind::Choice {
            self.add_alternatives(&mut moves);
            return moves;
        }

        self.add_rows(None, &mut moves);
        // A body starts with a line: a block of blocks is one block of n*m rounds.
        if self.walks[0].frames.len() < MOST_DEPTH && (self.block == ROOT || !block.body.is_empty())
        {
            self.add_blocks(&mut moves);
        }
        if self.next_lines().any(may_be_text) {
            moves.push((Move::Text, prices::TEXT));
        }

        if block.body.len() >= self.usual_statements() {
            for (_, price) in &mut moves {
                *price += prices::LONGER_BODY;
            }
        }
        moves
    }

    fn usual_statements(&self) -> usize {
        if self.block == ROOT {
            4
        } else if self.layout.is_tests(self.block) {
            MOST_STATEMENTS
        } else {
            1
        }
    }

    pub(super) fn next_lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.walks.iter().filter_map(|walk| walk.rest().first().copied())
    }

    /// The counts from the visible scalars, and from the first `own` scalars of the next line.
    pub(super) fn counts(&self, own: usize) -> Vec<(Count, Price)> {
        let mut fields: Vec<Field> = self.walks[0].scope.visible.clone();
        fields.retain(|&field| {
            !self.layout.is_position(field) && self.walks[0].scope.values[field].is_some()
        });
        fields.truncate(MOST_COUNTING_FIELDS);
        fields.extend(self.layout.fields..self.layout.fields + own);
        let mut counts = counts::from_fields(&fields);

        // The number of tests is seldom a size within a test. A square matrix is the exception.
        let is_within_test =
            self.block != ROOT && self.layout.tests().is_some_and(|tests| !tests.body.is_empty());
        if is_within_test {
            for (count, price) in &mut counts {
                if count.fields().into_iter().any(|field| self.layout.counts_tests(field)) {
                    *price += prices::SIZE_FROM_TESTS;
                }
            }
        }
        counts
    }

    pub(super) fn is_always_zero(&self, count: Count) -> bool {
        self.walks.iter().all(|walk| count.evaluate(&walk.scope.values) == Some(0))
    }
}
