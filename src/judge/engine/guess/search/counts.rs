//! Lists the counts that earlier values can give, and prices them: the rarer a form is in real
//! problems, the higher its price.

use super::prices::Price;
use crate::engine::guess::layout::{Block, BlockKind, Count, Field};

/// The factor, the offset and the price of each `factor*n+offset`.
const LINEAR_FORMS: [(i128, i128, Price); 9] = [
    (1, 0, 1),
    (1, -1, 3),
    (1, 1, 6),
    (2, 0, 5),
    (1, -2, 9),
    (2, -1, 9),
    (2, -2, 9),
    (2, 1, 10),
    (3, 0, 9),
];

pub fn from_fields(fields: &[Field]) -> Vec<(Count, Price)> {
    let mut counts = Vec::new();
    for (index, &field) in fields.iter().enumerate() {
        for (factor, offset, price) in LINEAR_FORMS {
            counts.push((Count::Linear { field, factor, offset }, price));
        }
        counts.push((Count::Product(field, field), 9));
        counts.push((Count::PowerOfTwo { field, offset: 0 }, 8));
        counts.push((Count::PowerOfTwo { field, offset: -1 }, 10));
        counts.push((Count::Pairs(field), 10));
        for &earlier in &fields[..index] {
            counts.push((Count::Product(earlier, field), 9));
            counts.push((Count::Sum(earlier, field), 9));
        }
    }
    counts
}

/// The lengths of the rows of a triangle, if `block` has n or n-1 rounds.
pub fn from_position(block: &Block) -> Vec<(Count, Price)> {
    let Some(Count::Linear { field, factor: 1, offset: -1..=0 }) = block.count() else {
        return Vec::new();
    };
    if block.kind == BlockKind::Choice {
        return Vec::new();
    }
    let position = block.position;
    vec![
        (Count::of(position), 6),
        (Count::Remaining { field, position, offset: 0 }, 6),
        (Count::Remaining { field, position, offset: 1 }, 7),
    ]
}

/// Whether the count is n or n-1. Only these are tried where they come to zero, since a zero fits
/// anywhere.
pub fn is_plain(count: Count) -> bool {
    matches!(count, Count::Linear { factor: 1, offset: -1..=0, .. })
}
