//! Stops `inline` when a bundle would never end, and tells the user how to mend the headers.

use std::path::PathBuf;

use super::headers::CFile;
use crate::engine::bundle::{BundleFailure, BundleResult, LARGEST_BUNDLE};
use crate::support::error::shown;
use crate::support::limits::Size;

/// GCC nests headers no deeper than this.
const DEEPEST_NESTING: usize = 200;

/// A real library has a few hundred `#include` lines. But thirty unguarded headers, each of which
/// includes the next twice, would have a billion.
const MOST_INCLUDES: usize = 20_000;

/// How far inlining has got.
pub struct InlineProgress<'a> {
    /// The real paths of the files that are being read, the solution's first.
    pub open_files: &'a [PathBuf],
    pub bundle_size: Size,
    pub includes_seen: usize,
}

impl InlineProgress<'_> {
    /// Refuses to enter a header if the bundle would never end.
    pub fn check_before_entering(&self, header: &CFile) -> BundleResult<()> {
        let cycle_start = self.open_files.iter().position(|path| *path == header.real_path);
        let reason = if let Some(start) = cycle_start {
            let cycle = self.open_files[start..].iter().chain([&header.real_path]);
            let names: Vec<String> = cycle.map(|path| shown(path)).collect();
            format!("include each other without end: {}; add #pragma once", names.join(" → "))
        } else if self.open_files.len() > DEEPEST_NESTING {
            format!("are nested more than {DEEPEST_NESTING} deep, at {}", shown(&header.path))
        } else if self.bundle_size > LARGEST_BUNDLE {
            format!("come to more than {LARGEST_BUNDLE}; {}", advice_against_copies(header))
        } else if self.includes_seen > MOST_INCLUDES {
            format!("are included over {MOST_INCLUDES} times; {}", advice_against_copies(header))
        } else {
            return Ok(());
        };
        Err(BundleFailure::Refused(format!("its headers {reason}")))
    }
}

fn advice_against_copies(header: &CFile) -> String {
    if header.is_read_once() {
        format!("include {} before the #if, and not in each branch", shown(&header.path))
    } else {
        format!("add #pragma once to {}", shown(&header.path))
    }
}
