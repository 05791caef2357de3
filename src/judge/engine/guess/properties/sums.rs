//! Limits the sum of a size over a block, as in `sum(n)<=2e5`, where the ranges alone would allow a
//! huge input.

use super::ranges::{round_up, High};
use super::Properties;
use crate::engine::guess::facts::Facts;
use crate::engine::guess::layout::{BlockKind, Count, Field};

/// A smaller sum needs no limit.
const LARGE_SUM: i128 = 1_000_000;

pub fn limit(properties: &mut Properties, facts: &Facts) {
    let layout = facts.layout;
    for (block, row) in layout.rows() {
        let block = &layout.blocks[block];
        let Some(Count::Linear { field: rounds, factor: 1, offset: ..=0 }) = block.count() else {
            continue;
        };
        for field in row.scalars.clone() {
            if properties.is_count(field, layout) && block.kind != BlockKind::Choice {
                properties.fields[field].sum = sum(field, rounds, properties, facts);
            }
        }
    }
}

fn sum(field: Field, rounds: Field, properties: &Properties, facts: &Facts) -> Option<i128> {
    let most_rounds = greatest(rounds, properties)?;
    let unlimited = most_rounds * greatest(field, properties)?;
    // The most rounds must be possible, each with the least size.
    let least_sum = most_rounds * properties.range(field)?.low;
    let limit = round_up(facts.fields[field].numbers.greatest_sum.max(least_sum));
    if unlimited <= LARGE_SUM || unlimited < 10 * limit {
        return None;
    }
    Some(limit)
}

fn greatest(field: Field, properties: &Properties) -> Option<i128> {
    match properties.range(field)?.high {
        High::Number(most) | High::Edges { most, .. } => Some(most),
        High::Field { field, .. } => greatest(field, properties),
        High::Position => None,
    }
}
