//! The range of a field's numbers, and how they compare with other fields.

use super::EarlierFields;
use crate::engine::guess::layout::Field;
use crate::engine::guess::tokens::Token;

#[derive(Clone)]
pub struct Numbers {
    pub count: usize,
    /// Rounded outwards, for decimals.
    pub least: i128,
    pub greatest: i128,
    pub decimal_digits: usize,
    /// The greatest sum of the integers in one input.
    pub greatest_sum: i128,
    sum: i128,
    /// `None` until the first integer is seen.
    upper_bounds: Option<Vec<UpperBound>>,
}

/// An earlier field that no value has exceeded.
#[derive(Clone, Copy)]
pub struct UpperBound {
    pub field: Field,
    /// The least by which the upper bound was above a value.
    pub least_gap: i128,
}

impl Default for Numbers {
    fn default() -> Self {
        Numbers {
            count: 0,
            least: i128::MAX,
            greatest: i128::MIN,
            decimal_digits: 0,
            greatest_sum: 0,
            sum: 0,
            upper_bounds: None,
        }
    }
}

impl Numbers {
    pub fn upper_bounds(&self) -> &[UpperBound] {
        self.upper_bounds.as_deref().unwrap_or_default()
    }

    pub fn upper_bound(&self, field: Field) -> Option<UpperBound> {
        self.upper_bounds().iter().copied().find(|bound| bound.field == field)
    }

    pub(super) fn record(&mut self, token: Token) {
        match token {
            Token::Integer(value) => {
                self.sum += value;
                self.widen(value, value);
            }
            Token::Decimal { floor, ceiling, digits } => {
                self.decimal_digits = self.decimal_digits.max(digits);
                self.widen(floor, ceiling);
            }
            Token::Word => {}
        }
    }

    fn widen(&mut self, least: i128, greatest: i128) {
        self.count += 1;
        self.least = self.least.min(least);
        self.greatest = self.greatest.max(greatest);
    }

    pub(super) fn compare(&mut self, value: i128, earlier: EarlierFields) {
        let untested = |&field: &Field| UpperBound { field, least_gap: i128::MAX };
        let bounds =
            self.upper_bounds.get_or_insert_with(|| earlier.fields.iter().map(untested).collect());
        bounds.retain_mut(|bound| {
            let gap = earlier.values[bound.field].map_or(-1, |limit| limit - value);
            bound.least_gap = bound.least_gap.min(gap);
            gap >= 0
        });
    }

    pub(super) fn merge(&mut self, other: &Numbers) {
        self.count += other.count;
        self.least = self.least.min(other.least);
        self.greatest = self.greatest.max(other.greatest);
        self.decimal_digits = self.decimal_digits.max(other.decimal_digits);
        self.greatest_sum = self.greatest_sum.max(other.greatest_sum);

        let Some(others) = &other.upper_bounds else {
            return;
        };
        self.upper_bounds.get_or_insert_with(|| others.clone()).retain_mut(|bound| {
            let Some(same) = other.upper_bound(bound.field) else {
                return false;
            };
            bound.least_gap = bound.least_gap.min(same.least_gap);
            true
        });
    }

    pub(super) fn end_input(&mut self) {
        self.greatest_sum = self.greatest_sum.max(self.sum);
        self.sum = 0;
    }
}

/// How often the first of two integers was less than the second, equal to it, and greater.
#[derive(Clone, Copy, Default)]
pub struct Order {
    pub less: usize,
    pub equal: usize,
    pub greater: usize,
}

impl Order {
    pub(super) fn merge(&mut self, other: Order) {
        self.less += other.less;
        self.equal += other.equal;
        self.greater += other.greater;
    }

    pub(super) fn record(&mut self, first: Option<i128>, second: Option<i128>) {
        self.less += usize::from(first < second);
        self.equal += usize::from(first == second);
        self.greater += usize::from(first > second);
    }
}
