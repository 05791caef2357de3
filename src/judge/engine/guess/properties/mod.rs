//! Turns facts into ranges and conditions.
//!
//! A property is kept only if no input broke it, and only if chance would seldom have given it. The
//! bar is low, because the two mistakes differ: a false rule makes generated inputs less varied,
//! and a missed one makes them illegal.

mod graphs;
mod lists;
mod pairs;
mod ranges;
mod sums;
mod words;

pub use graphs::Graph;
pub use pairs::Comparison;
pub use ranges::{High, Range};
pub use words::Length;

use super::facts::Facts;
use super::layout::{Field, Layout};

pub struct Properties {
    pub fields: Vec<FieldProperties>,
    /// For each block.
    pub graphs: Vec<Option<Graph>>,
}

#[derive(Clone)]
pub struct FieldProperties {
    pub domain: Domain,
    /// How the previous scalar on the line compares with this one.
    pub comparison: Option<Comparison>,
    pub is_distinct: bool,
    pub is_sorted: bool,
    /// The limit of the field's sum over its block.
    pub sum: Option<i128>,
}

#[derive(Clone, PartialEq)]
pub enum Domain {
    Integer(Range),
    Decimal {
        low: i128,
        high: i128,
        digits: usize,
    },
    Word {
        alphabet: Vec<u8>,
        length: Length,
    },
    Keywords(Vec<String>),
    /// A block's position, or a field for which no input had a token.
    Unseen,
}

impl Properties {
    pub fn new(facts: &Facts) -> Properties {
        let mut properties =
            Properties { fields: Vec::new(), graphs: vec![None; facts.layout.blocks.len()] };
        for field in 0..facts.fields.len() {
            let domain = domain_of(field, facts);
            properties.fields.push(FieldProperties {
                domain,
                comparison: None,
                is_distinct: false,
                is_sorted: false,
                sum: None,
            });
        }
        ranges::tie_to_upper_bounds(&mut properties, facts);
        pairs::share_upper_bounds(&mut properties, facts);
        graphs::recognise(&mut properties, facts);
        pairs::compare(&mut properties, facts);
        lists::recognise(&mut properties, facts);
        sums::limit(&mut properties, facts);
        properties
    }

    pub fn range(&self, field: Field) -> Option<Range> {
        match self.fields[field].domain {
            Domain::Integer(range) => Some(range),
            _ => None,
        }
    }

    fn set_range(&mut self, field: Field, range: Range) {
        self.fields[field].domain = Domain::Integer(range);
    }

    /// Whether the field bounds the values of another.
    pub fn is_upper_bound(&self, field: Field) -> bool {
        (0..self.fields.len())
            .any(|other| self.range(other).and_then(Range::upper_bound) == Some(field))
    }

    /// Whether the field says how many lines, tokens or letters there are.
    pub fn is_count(&self, field: Field, layout: &Layout) -> bool {
        layout.is_counting(field) || self.is_length(field)
    }

    /// Whether the field is a count or an upper bound, as `n` is in most statements.
    pub fn is_size(&self, field: Field, layout: &Layout) -> bool {
        self.is_count(field, layout) || self.is_upper_bound(field)
    }

    /// Whether the field is the length of a word.
    pub fn is_length(&self, field: Field) -> bool {
        let uses = |domain: &Domain| match domain {
            Domain::Word { length, .. } => *length == Length::Of(field),
            _ => false,
        };
        self.fields.iter().any(|other| uses(&other.domain))
    }
}

fn domain_of(field: Field, facts: &Facts) -> Domain {
    let seen = &facts.fields[field];
    if seen.tokens == 0 {
        Domain::Unseen
    } else if !seen.is_number() || words::is_string_of_digits(field, facts) {
        words::domain(field, facts)
    } else if seen.is_integer() {
        Domain::Integer(ranges::rounded(field, facts))
    } else {
        ranges::decimal(&seen.numbers)
    }
}
