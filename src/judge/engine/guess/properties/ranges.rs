//! The range of a number: round bounds, or a bound that is an earlier value.

use super::{Domain, Properties};
use crate::engine::guess::facts::{Facts, Numbers, UpperBound};
use crate::engine::guess::layout::{Count, Field};

#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    pub low: i128,
    pub high: High,
}

#[derive(Clone, Copy, PartialEq)]
pub enum High {
    Number(i128),
    /// `n`, or `n-1` if `is_strict`.
    Field {
        field: Field,
        is_strict: bool,
    },
    /// `i`
    Position,
    /// The count of a simple graph's edges: `min(most,n*(n-1)/2)`. If it is connected, the low
    /// bound is `n-1`.
    Edges {
        most: i128,
        vertices: Field,
        is_connected: bool,
    },
}

impl Range {
    pub fn upper_bound(self) -> Option<Field> {
        match self.high {
            High::Field { field, .. } => Some(field),
            _ => None,
        }
    }
}

/// The first of 10, 20, 50, 100, 200, … that is at least `value`.
pub fn round_up(value: i128) -> i128 {
    let mut power = 10;
    loop {
        if let Some(factor) = [1, 2, 5].into_iter().find(|factor| factor * power >= value) {
            return factor * power;
        }
        power *= 10;
    }
}

pub fn rounded(field: Field, facts: &Facts) -> Range {
    let numbers = &facts.fields[field].numbers;
    if is_enumeration(numbers) && !facts.layout.is_counting(field) {
        return Range { low: numbers.least.min(1), high: High::Number(numbers.greatest) };
    }
    if numbers.least < 0 {
        // A lone -1 stands for "none".
        let high = round_up(numbers.greatest.max(-numbers.least));
        let low = if numbers.least == -1 && numbers.count >= 10 { -1 } else { -high };
        return Range { low, high: High::Number(high) };
    }

    let mut low = numbers.least.min(1);
    let mut high = round_up(numbers.greatest);
    for count in facts.layout.counts() {
        match count {
            Count::Linear { field: used, factor: 1, offset } if used == field => {
                low = low.max(-offset)
            }
            // Rounding 21 up to 50 would ask for 2^50 values.
            Count::PowerOfTwo { field: used, .. } if used == field => {
                high = numbers.greatest.max(10)
            }
            _ => {}
        }
    }
    Range { low, high: High::Number(high) }
}

/// Whether so many values lie in so small a range that it is all there is, such as 0..1.
fn is_enumeration(numbers: &Numbers) -> bool {
    let span = numbers.greatest - numbers.least.min(1) + 1;
    numbers.least >= -1 && (2..=4).contains(&span) && numbers.count as i128 >= span * span
}

pub fn decimal(numbers: &Numbers) -> Domain {
    let magnitude = numbers.greatest.max(-numbers.least);
    let high = if magnitude <= 1 { 1 } else { round_up(magnitude) };
    let low = if numbers.least < 0 { -high } else { 0 };
    Domain::Decimal { low, high, digits: numbers.decimal_digits }
}

pub fn tie_to_upper_bounds(properties: &mut Properties, facts: &Facts) {
    for field in 0..facts.fields.len() {
        let mut bounds = facts.fields[field].numbers.upper_bounds().to_vec();
        bounds.retain(|&bound| is_likely_bound(field, bound, facts));
        // A gap of 1 is as close as none, since values may count from 0. Of two equally close
        // upper bounds the earlier is taken: n, not m.
        bounds.sort_by_key(|bound| bound.least_gap - i128::from(bound.least_gap == 1));
        if let Some(range) =
            bounds.iter().find_map(|bound| range_up_to(field, bound.field, properties, facts))
        {
            properties.set_range(field, range);
        }
    }
}

/// The field's range up to `limit`, if that holds all its values and can never be empty.
pub fn range_up_to(
    field: Field,
    limit: Field,
    properties: &Properties,
    facts: &Facts,
) -> Option<Range> {
    let numbers = &facts.fields[field].numbers;
    let bound = numbers.upper_bound(limit)?;
    let low = properties.range(field)?.low;
    let is_strict = low == 0 && bound.least_gap > 0;
    let is_never_empty = properties.range(limit)?.low - i128::from(is_strict) >= low;
    if low < 0 || !is_never_empty {
        return None;
    }
    Some(Range { low, high: High::Field { field: limit, is_strict } })
}

/// Whether the values come near enough to an earlier field, often enough, for it to be their bound.
fn is_likely_bound(field: Field, bound: UpperBound, facts: &Facts) -> bool {
    let layout = facts.layout;
    let numbers = &facts.fields[field].numbers;
    let limit = &facts.fields[bound.field].numbers;
    if limit.count == 0 || (is_enumeration(numbers) && limit.greatest > numbers.greatest + 1) {
        return false;
    }
    // The number of tests bounds nothing. A count before single lines may be that number, or a true
    // size.
    let are_likely_tests =
        layout.tests().is_some_and(|tests| tests.body.len() > 1 || numbers.count < 12);
    if are_likely_tests && layout.counts_tests(bound.field) {
        return false;
    }

    let is_reached = bound.least_gap == 0 || (bound.least_gap == 1 && numbers.least == 0);
    let is_approached = bound.least_gap <= 1 || 2 * numbers.greatest > limit.greatest;
    // A size is read once for many values, or is used as a count.
    let is_size = layout.is_counting(bound.field) || limit.count < numbers.count;
    let needed = match (is_size && !layout.is_counting(field), is_reached) {
        (true, true) => 3,
        (true, false) | (false, true) => 6,
        (false, false) => 8,
    };
    is_approached && numbers.count >= needed
}
