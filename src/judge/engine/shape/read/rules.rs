//! Checks the rules that compare the rows of a block, once they are all read.

use std::hash::Hash;

use crate::engine::shape::document::Row;
use crate::engine::shape::hash::QuickSet;
use crate::engine::shape::syntax::{Block, Key};

/// A rule that the rows break.
pub struct BrokenRule {
    /// The index of the row to blame, if one is.
    pub row: Option<usize>,
    pub cause: String,
}

impl BrokenRule {
    pub fn whole(cause: impl Into<String>) -> BrokenRule {
        BrokenRule { row: None, cause: cause.into() }
    }

    pub fn at_row(row: usize, cause: &str) -> BrokenRule {
        BrokenRule { row: Some(row), cause: cause.to_string() }
    }
}

/// Checks `sorted` and `distinct`.
pub fn check_order(block: &Block, rows: &[Row]) -> Result<(), BrokenRule> {
    let project = |key: &Key| -> Vec<Row> {
        rows.iter().map(|row| row.project(&block.bodies[row.body], key)).collect()
    };
    if let Some(key) = &block.rules.sorted {
        if let Some(index) = project(key).windows(2).position(|pair| pair[0] > pair[1]) {
            return Err(BrokenRule::at_row(index + 1, "the lines are not sorted here"));
        }
    }
    for key in &block.rules.distinct {
        if let Some(index) = first_repeat(&project(key)) {
            return Err(BrokenRule::at_row(
                index,
                "this repeats an earlier line, and they must be distinct",
            ));
        }
    }
    Ok(())
}

/// The index of the first item that equals an earlier one.
pub fn first_repeat<T: Eq + Hash>(items: &[T]) -> Option<usize> {
    let mut seen = QuickSet::with_capacity_and_hasher(items.len(), Default::default());
    items.iter().position(|item| !seen.insert(item))
}
