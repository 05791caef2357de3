//! Tracks which `#if` branches are open, and which headers have been copied into each of them.
//!
//! A header with a guard or `#pragma once` needs only one copy. But a second copy can be left out
//! only where the first is sure to have been read: in the same branch, or in a branch around it.
//!
//! ```text
//! #ifdef A
//! #include "x.h"   // inlined
//! #include "x.h"   // left out
//! #endif
//! #include "x.h"   // inlined, since `A` may be undefined
//! ```

use std::collections::HashSet;

use super::conditions::Truth;
use super::headers::CFile;

/// A branch that has started and has not yet ended.
struct IfBranch {
    /// Whether the judge's preprocessor reads the lines of this branch.
    is_reached: Truth,
    /// Whether the judge's preprocessor goes on to test the next `#elif` or `#else`.
    is_next_tested: Truth,
    /// The digests of the headers that have a copy in this branch.
    copies: HashSet<String>,
}

#[derive(Default)]
pub struct Branches {
    /// The outermost branch is first.
    open: Vec<IfBranch>,
    /// The digests of the headers that have a copy outside all branches.
    unconditional_copies: HashSet<String>,
    /// The digests of the headers that have a copy anywhere.
    all_copies: HashSet<String>,
}

impl Branches {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// Whether the judge's preprocessor reads the current line.
    pub fn is_reached(&self) -> Truth {
        match self.open.last() {
            Some(branch) => branch.is_reached,
            None => Truth::True,
        }
    }

    /// Handles an `#if`.
    pub fn start(&mut self, condition: Truth) {
        self.push(self.is_reached(), condition);
    }

    /// Handles an `#elif` or an `#else`.
    pub fn start_alternative(&mut self, condition: Truth) {
        if let Some(previous) = self.open.pop() {
            self.push(previous.is_next_tested, condition);
        }
    }

    fn push(&mut self, is_tested: Truth, condition: Truth) {
        self.open.push(IfBranch {
            is_reached: is_tested.and(condition),
            is_next_tested: is_tested.and(!condition),
            copies: HashSet::new(),
        });
    }

    /// Ends branches until only `depth` of them are open.
    pub fn end_down_to(&mut self, depth: usize) {
        self.open.truncate(depth);
    }

    pub fn record_copy(&mut self, header: &CFile) {
        let copies = match self.open.last_mut() {
            Some(branch) => &mut branch.copies,
            None => &mut self.unconditional_copies,
        };
        copies.insert(header.digest.clone());
        self.all_copies.insert(header.digest.clone());
    }

    /// Whether the preprocessor cannot get to the current line without reading a copy of the
    /// header.
    pub fn is_sure_to_be_read(&self, header: &CFile) -> bool {
        self.unconditional_copies.contains(&header.digest)
            || self.open.iter().any(|branch| branch.copies.contains(&header.digest))
    }

    pub fn has_copy_anywhere(&self, header: &CFile) -> bool {
        self.all_copies.contains(&header.digest)
    }
}
