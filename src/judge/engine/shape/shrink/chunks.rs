//! Cuts a sequence into ever smaller chunks and offers each for editing, as delta debugging does.

use std::ops::Range;

use super::Stop;

/// What became of a chunk that was offered for editing.
#[derive(Clone, Copy, PartialEq)]
pub enum Chunk {
    Unchanged,
    Changed,
    Dropped,
}

impl Chunk {
    pub fn changed_if(is_kept: bool) -> Chunk {
        if is_kept {
            Chunk::Changed
        } else {
            Chunk::Unchanged
        }
    }
}

/// Calls `edit` with the halves of `0..length`, then with the quarters, and so on down to single
/// items. The result says whether any edit was kept.
///
/// Chunks go from the last to the first, so dropping one does not move those that are still to
/// come. Where there would be more than `most_chunks`, only the last is tried. That is enough to
/// find the exact length at which a bug begins.
pub fn in_chunks(
    mut length: usize,
    most_chunks: usize,
    mut edit: impl FnMut(Range<usize>) -> Result<Chunk, Stop>,
) -> Result<bool, Stop> {
    let mut is_improved = false;
    let mut size = length;
    while length > 0 {
        size = size.min(length).div_ceil(2);
        let chunks = length.div_ceil(size);
        let chunks_to_try = if chunks <= most_chunks { chunks } else { 1 };
        let mut end = length;
        for _ in 0..chunks_to_try {
            let chunk = end.saturating_sub(size)..end;
            end = chunk.start;
            let outcome = edit(chunk.clone())?;
            is_improved |= outcome != Chunk::Unchanged;
            if outcome == Chunk::Dropped {
                length -= chunk.len();
            }
        }
        if size == 1 {
            break;
        }
    }
    Ok(is_improved)
}
