//! Recognises lists that are sorted, free of repeats, or the parents of a tree.

use super::ranges::{range_up_to, High, Range};
use super::Properties;
use crate::engine::guess::facts::Facts;
use crate::engine::guess::layout::{Count, Field};

/// Five rising values give 6.9 bits. People like to write `1 2 3 4 5`, so that is not enough.
const SORTED_BITS: f64 = 8.0;
/// A permutation of five gives 4.7 bits.
const PERMUTATION_BITS: f64 = 4.5;
/// Without an upper bound, the span of the values is a guess too, and the evidence is overstated.
const DISTINCT_BITS: f64 = 12.0;
const LEAST_PARENTS: usize = 4;
/// The tests of a sample are usually all different, and in rising order.
const LEAST_LINES_OF_TESTS: usize = 20;

pub fn recognise(properties: &mut Properties, facts: &Facts) {
    for (id, row) in facts.layout.rows() {
        let block = &facts.layout.blocks[id];
        if let Some(length) = row.array {
            recognise_list(row.scalars.end, length, properties, facts);
            continue;
        }
        // A block with one value on each line is a list too.
        let Some(length) = block.count() else { continue };
        if block.only_scalars().map(|scalars| scalars.len()) != Some(1) {
            continue;
        }
        let field = row.scalars.start;
        if !facts.layout.is_tests(id) || facts.fields[field].tokens >= LEAST_LINES_OF_TESTS {
            recognise_list(field, length, properties, facts);
        }
    }
}

fn recognise_list(field: Field, length: Count, properties: &mut Properties, facts: &Facts) {
    let Some(range) = properties.range(field) else {
        return;
    };
    let seen = &facts.fields[field];
    let is_one_short = matches!(length, Count::Linear { factor: 1, offset: -1, .. });
    if is_one_short
        && seen.sequences.is_within_position
        && seen.tokens >= LEAST_PARENTS
        && range.low >= 0
    {
        properties.set_range(field, Range { low: range.low, high: High::Position });
        return;
    }

    properties.fields[field].is_sorted =
        seen.sequences.sorted.is_some_and(|bits| bits >= SORTED_BITS);
    let needed = if range.upper_bound().is_some() { PERMUTATION_BITS } else { DISTINCT_BITS };
    if seen.sequences.distinct.is_some_and(|bits| bits >= needed) {
        properties.fields[field].is_distinct = make_room(field, range, length, properties, facts);
    }
}

/// Makes sure that the range always has as many values as the list is long, and returns whether
/// it could.
fn make_room(
    field: Field,
    range: Range,
    length: Count,
    properties: &mut Properties,
    facts: &Facts,
) -> bool {
    let size = match (length, range.high) {
        (Count::Fixed(length), High::Number(high)) => return length <= high - range.low + 1,
        (Count::Linear { field, factor: 1, offset: ..=0 }, _) => field,
        _ => return false,
    };
    let Some(size_range) = properties.range(size) else { return false };
    match (range.high, size_range.high) {
        (High::Field { field: limit, .. }, _) if limit == size => {}
        (High::Field { field: limit, .. }, High::Field { field: same, .. }) if limit == same => {}
        (High::Field { field: limit, .. }, High::Number(_)) if size_range.low <= 1 => {
            let Some(bounded) = range_up_to(size, limit, properties, facts) else { return false };
            properties.set_range(size, bounded);
        }
        (High::Number(high), High::Number(longest)) => {
            let high = High::Number(high.max(longest));
            properties.set_range(field, Range { low: range.low, high });
        }
        _ => return false,
    }
    true
}
