//! Looks ahead: does the rest of an input have enough lines for the rounds that are still to come?
//!
//! If a block has 4 more rounds, and its body so far has 2 rows of 3 scalars, then 8 more lines
//! must be 3 tokens wide. Without this test, the body of the first test could grow to take in the
//! second test, and the third.

use std::collections::{BTreeMap, HashMap};

use crate::engine::guess::layout::{BlockKind, Row, Statement};
use crate::engine::guess::tokens::Input;
use crate::engine::guess::walk::Walk;

pub struct Lookahead {
    /// For each width, the indices of the lines that have it.
    lines_by_width: HashMap<usize, Vec<usize>>,
}

impl Lookahead {
    pub fn new(input: &Input) -> Lookahead {
        let mut lines_by_width: HashMap<usize, Vec<usize>> = HashMap::new();
        for (index, line) in input.lines.iter().enumerate() {
            lines_by_width.entry(line.width).or_default().push(index);
        }
        Lookahead { lines_by_width }
    }

    pub fn has_enough_lines(&self, walk: &Walk) -> bool {
        let mut lines_needed: BTreeMap<usize, usize> = BTreeMap::new();
        for frame in &walk.frames {
            let block = &walk.layout.blocks[frame.block];
            if block.count().is_none() || block.kind == BlockKind::Choice {
                continue;
            }
            for statement in &block.body {
                if let Statement::Row(Row { scalars, array: None, .. }) = statement {
                    *lines_needed.entry(scalars.len()).or_default() += frame.rounds_left;
                }
            }
        }

        lines_needed.iter().all(|(&width, &needed)| needed <= self.lines_from(walk.at, width))
    }

    /// How many lines have this width, from the line `start` on.
    fn lines_from(&self, start: usize, width: usize) -> usize {
        let Some(lines) = self.lines_by_width.get(&width) else { return 0 };
        lines.len() - lines.partition_point(|&line| line < start)
    }
}
