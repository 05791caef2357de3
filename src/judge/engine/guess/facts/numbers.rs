//! The range of a field's numbers, and how they compare with other fields.

use super::Earlier;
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
    ceilings: Option<Vec<Ceiling>>,
}

/// An earlier field that no value has exceeded.
#[derive(Clone, Copy)]
pub struct Ceiling {
    pub field: Field,
    /// The least by which the ceiling was above a value.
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
            ceilings: None,
        }
    }
}

impl Numbers {
    pub fn ceilings(&self) -> &[Ceiling] {
        self.ceilings.as_deref().unwrap_or_default()
    }

    pub fn ceiling(&self, field: Field) -> Option<Ceiling> {
        self.ceilings().iter().copied().find(|ceiling| ceiling.field == field)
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

    pub(super) fn compare(&mut self, value: i128, earlier: Earlier) {
        let untested = |&field: &Field| Ceiling { field, least_gap: i128::MAX };
        let ceilings =
            self.ceilings.get_or_insert_with(|| earlier.fields.iter().map(untested).collect());
        ceilings.retain_mut(|ceiling| {
            let gap = earlier.values[ceiling.field].map_or(-1, |limit| limit - value);
            ceiling.least_gap = ceiling.least_gap.min(gap);
            gap >= 0
        });
    }

    pub(super) fn merge(&mut self, other: &Numbers) {
        self.count += other.count;
        self.least = self.least.min(other.least);
        self.greatest = self.greatest.max(other.greatest);
        self.decimal_digits = self.decimal_digits.max(other.decimal_digits);
        self.greatest_sum = self.greatest_sum.max(other.greatest_sum);

        let Some(others) = &other.ceilings else {
            return;
        };
        self.ceilings.get_or_insert_with(|| others.clone()).retain_mut(|ceiling| {
            let Some(same) = other.ceiling(ceiling.field) else {
                return false;
            };
            ceiling.least_gap = ceiling.least_gap.min(same.least_gap);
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
