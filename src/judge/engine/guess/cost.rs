//! Weighs how well a layout explains the tokens. The search's price says only how short the layout
//! is.
//!
//! The cost is in the same unit as the price, about a bit, and the two are added.

use super::facts::{Facts, FieldFacts};
use super::layout::{BlockId, BlockKind, Count, Field, Layout, Row, ROOT};
use super::properties::{Domain, Graph, Properties};

/// For a value that turns out to be a count, a length or a bound.
const EXPLAINED_SIZE: f64 = -4.0;
const EXPLAINED_BOUND: f64 = -1.0;
/// For an input that is a lone number and then that many tests.
const TESTS: f64 = -2.0;
/// For an array whose length is the number of tests.
const LENGTH_FROM_TESTS: f64 = 6.0;
/// For a block whose lines are the edges of a tree.
const TREE: f64 = -4.0;
/// For a field that has both numbers and spelled words.
const MIXED_KINDS: f64 = 14.0;

/// What a bit of [`description_length`] costs, and how many tokens are weighed in full. With no such
/// limit, a large input would pay for any layout that splits its fields a little finer.
const WEIGHT_PER_BIT: f64 = 0.25;
const MOST_WEIGHED_TOKENS: f64 = 60.0;

/// `None` if a part of the layout was never used, so that nothing is known about it.
pub fn cost(facts: &Facts, properties: &Properties) -> Option<f64> {
    let layout = facts.layout;
    for block in &layout.blocks {
        let is_unused = block.kind == BlockKind::Open
            || (block.kind == BlockKind::Choice && block.body.len() < 2);
        if is_unused {
            return None;
        }
    }

    let tokens: usize = facts.fields.iter().map(|field| field.tokens).sum();
    let weight = WEIGHT_PER_BIT * (MOST_WEIGHED_TOKENS / tokens as f64).min(1.0);
    let mut cost = if layout.tests().is_some() { TESTS } else { 0.0 };
    for (block, row) in layout.rows() {
        for field in row.fields() {
            if properties.fields[field].domain == Domain::Unseen {
                return None;
            }
            cost += weight * description_length(&facts.fields[field])
                + cost_of_role(field, facts, properties);
        }
        cost += cost_of_narrow_array(row, block, facts);
        if row.array.is_some_and(|length| depends_on_tests(length, layout)) {
            cost += LENGTH_FROM_TESTS;
        }
    }

    for (id, block) in layout.blocks.iter().enumerate().skip(1) {
        // A sample often has one test.
        if !layout.is_long_tests(id) {
            cost += block.count().map_or(0.0, |count| cost_of_few_rounds(count, facts));
        }
        if properties.graphs[id] == Some(Graph::Tree) {
            cost += TREE;
        }
    }
    Some(cost)
}

/// The bits that it takes to say the class of each token, and to name each class but the first.
fn description_length(field: &FieldFacts) -> f64 {
    let tokens = field.tokens as f64;
    let class_name = 1.0 + tokens.log2() / 2.0;
    let mut bits = -class_name;
    for count in field.classes.into_iter().filter(|&count| count > 0) {
        bits += class_name + count as f64 * (tokens / count as f64).log2();
    }
    bits
}

fn cost_of_role(field: Field, facts: &Facts, properties: &Properties) -> f64 {
    let seen = &facts.fields[field];
    if properties.is_count(field, facts.layout) {
        EXPLAINED_SIZE
    } else if properties.is_upper_bound(field) {
        EXPLAINED_BOUND
    } else if seen.numbers.count > 0
        && seen.words.count(|byte| !byte.is_ascii_digit() && !b"-.".contains(byte)) > 0
    {
        MIXED_KINDS
    } else {
        0.0
    }
}

/// Lines of two values are far more often pairs than arrays whose length happens to be 2 each time.
/// And outside a list, an array seldom shares its line.
fn cost_of_narrow_array(row: &Row, block: BlockId, facts: &Facts) -> f64 {
    let Some(length) = row.array else {
        return 0.0;
    };
    let is_outermost = block == ROOT;
    let shares_line = !row.scalars.is_empty();
    match greatest(length, facts) {
        Some(length) if shares_line && is_outermost && length <= 3 => 7.0,
        Some(_) if shares_line && is_outermost => 3.5,
        Some(3..) if shares_line => 2.0,
        Some(1) => 5.0,
        Some(2) if is_outermost => 2.0,
        Some(2) => 5.5,
        Some(3) if !is_outermost && !facts.layout.is_long_tests(block) => 2.5,
        _ => 0.0,
    }
}

/// Any line fits a block of one round, and some n-1 or n+1 often comes to 2 by chance.
fn cost_of_few_rounds(count: Count, facts: &Facts) -> f64 {
    let is_name = count.name().is_some();
    match greatest(count, facts) {
        Some(1) => 3.0,
        Some(2) if !is_name => 3.0,
        _ => 0.0,
    }
}

/// Whether the count uses the number of tests. A lone n before n single lines is more likely the
/// side of a matrix.
fn depends_on_tests(count: Count, layout: &Layout) -> bool {
    let has_long_tests = layout.tests().is_some_and(|tests| tests.body.len() > 1);
    has_long_tests && count.fields().into_iter().any(|field| layout.counts_tests(field))
}

/// The count when each of its fields is at its greatest.
fn greatest(count: Count, facts: &Facts) -> Option<usize> {
    let values: Vec<Option<i128>> =
        facts.fields.iter().map(|field| Some(field.numbers.greatest)).collect();
    count.evaluate(&values)
}
