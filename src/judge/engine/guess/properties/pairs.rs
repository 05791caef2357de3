//! Two neighbours on a line: a shared bound, as in `u,v:1..n`, and a condition, as in `l<=r`.

use super::ranges::{range_up_to, High, Range};
use super::Properties;
use crate::engine::guess::facts::Facts;
use crate::engine::guess::layout::{BlockId, Field, ROOT};

/// Chance puts this many pairs in order once in 16 times.
const LEAST_ORDERED_PAIRS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Less,
    AtMost,
    Unequal,
}

/// A few edges may never have n as their first end. If one end is tied to n, the other follows
/// where it can.
pub fn share_upper_bounds(properties: &mut Properties, facts: &Facts) {
    for (block, row) in facts.layout.rows() {
        if block == ROOT || row.scalars.len() < 2 {
            continue;
        }
        let pair = [row.scalars.start, row.scalars.start + 1];
        let mut limits: Vec<Field> =
            pair.iter().filter_map(|&field| properties.range(field)?.upper_bound()).collect();
        limits.sort_unstable();
        let is_grid = match limits[..] {
            [rows, columns] => rows != columns && !counts_block(columns, block, facts),
            _ => false,
        };
        if is_grid || pair.iter().any(|&field| facts.layout.is_counting(field)) {
            continue;
        }
        if let Some(range) =
            limits.iter().find_map(|&limit| shared_range(pair, limit, properties, facts))
        {
            properties.set_range(pair[0], range);
            properties.set_range(pair[1], range);
        }
    }
}

fn counts_block(field: Field, block: BlockId, facts: &Facts) -> bool {
    facts.layout.blocks[block].count().is_some_and(|count| count.fields().contains(&field))
}

/// The least range up to `limit` that holds both fields.
pub fn shared_range(
    pair: [Field; 2],
    limit: Field,
    properties: &Properties,
    facts: &Facts,
) -> Option<Range> {
    let first = range_up_to(pair[0], limit, properties, facts)?;
    let second = range_up_to(pair[1], limit, properties, facts)?;
    let is_below = |field: Field| {
        facts.fields[field].numbers.upper_bound(limit).is_some_and(|bound| bound.least_gap > 0)
    };
    let low = first.low.min(second.low);
    let is_strict = low == 0 && pair.into_iter().all(is_below);
    // Raising a low bound is safe, and lowering one is not: another range may count on it.
    let is_relied_on =
        pair.iter().any(|&field| properties.is_upper_bound(field)) && first.low != second.low;
    if is_relied_on {
        return None;
    }
    Some(Range { low, high: High::Field { field: limit, is_strict } })
}

pub fn compare(properties: &mut Properties, facts: &Facts) {
    for (block, row) in facts.layout.rows() {
        let mut first = row.scalars.start;
        // A graph's rules already cover the two ends of an edge.
        if properties.graphs[block].is_some() {
            first += 2;
        }
        while first + 1 < row.scalars.end {
            let is_paired = compare_pair([first, first + 1], properties, facts);
            first += if is_paired { 2 } else { 1 };
        }
    }
}

/// Gives the pair a condition if the inputs show one, and returns whether it did.
fn compare_pair(pair: [Field; 2], properties: &mut Properties, facts: &Facts) -> bool {
    if pair.into_iter().any(|field| properties.is_size(field, facts.layout)) {
        return false;
    }
    let Some(range) = common_range(pair, properties, facts) else { return false };
    let order = facts.fields[pair[1]].order;

    // Two values out of n are equal once in n times. Three such chances must have gone by.
    let [first, second] = pair.map(|field| &facts.fields[field].numbers);
    let span = first.greatest.max(second.greatest) - range.low + 1;
    let pairs = (order.less + order.greater) as i128;
    let is_unequal = order.equal == 0 && pairs >= (3 * span).min(1000);

    let is_ordered = order.greater == 0 && order.less >= LEAST_ORDERED_PAIRS;
    let comparison = match (is_ordered, is_unequal && allow_two_values(range, properties, facts)) {
        (true, true) => Comparison::Less,
        (true, false) => Comparison::AtMost,
        (false, true) => Comparison::Unequal,
        (false, false) => return false,
    };
    properties.set_range(pair[0], range);
    properties.set_range(pair[1], range);
    properties.fields[pair[1]].comparison = Some(comparison);
    true
}

/// One range for both, if they look like the same kind of thing. A kind of query and its argument
/// do not.
fn common_range(pair: [Field; 2], properties: &Properties, facts: &Facts) -> Option<Range> {
    let first = properties.range(pair[0])?;
    let second = properties.range(pair[1])?;
    match (first.high, second.high) {
        (High::Number(first_high), High::Number(second_high)) => {
            let is_alike = first_high >= 10 && second_high >= 10 && second_high <= 10 * first_high;
            if !is_alike {
                return None;
            }
            let high = High::Number(first_high.max(second_high));
            Some(Range { low: first.low.min(second.low), high })
        }
        (High::Number(..=9), _) => None,
        _ => shared_range(pair, second.upper_bound()?, properties, facts),
    }
}

/// Makes sure that the range has two values, and returns whether it could. For `1..n`, that raises
/// the least `n` to 2, if the inputs allow it.
pub fn allow_two_values(range: Range, properties: &mut Properties, facts: &Facts) -> bool {
    match range.high {
        High::Number(high) => high > range.low,
        High::Field { field, is_strict } => {
            let needed = range.low + 1 + i128::from(is_strict);
            match properties.range(field) {
                Some(Range { low, high: high @ High::Number(_) })
                    if facts.fields[field].numbers.least >= needed =>
                {
                    properties.set_range(field, Range { low: low.max(needed), high });
                    true
                }
                _ => false,
            }
        }
        High::Position | High::Edges { .. } => false,
    }
}
