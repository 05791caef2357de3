//! Looks ahead: does the rest of an input have enough lines for the rounds that are still to come?
//!
//! If a block has 4 more rounds, and its body so far has 2 rows of 3 scalars, then 8 more lines
//! must be 3 tokens wide. Without this test, the body of the first test could grow to take in the
//! second test, and the third.

use std::collections::{BTreeMap, HashMap};

use crate::engine::guess::layout::{BlockKind, Row, Statement};
use crate::engine::guess::tokens::Input;
use crate::engine::guess::walk::Walk;

/// For each width, the indices of the lines that have it.
pub struct Room(HashMap<usize, Vec<usize>>);

impl Room {
    pub fn new(input: &Input) -> Room {
        let mut lines: HashMap<usize, Vec<usize>> = HashMap::new();
        for (index, line) in input.lines.iter().enumerate() {
            lines.entry(line.width).or_default().push(index);
        }
        Room(lines)
    }

    pub fn is_enough(&self, walk: &Walk) -> bool {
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

    fn lines_from(&self, start: usize, width: usize) -> usize {
        self.0
            .get(&width)
            .map_or(0, |lines| lines.len() - lines.partition_point(|&line| line < start))
    }
}
