//! Exact arithmetic on decimal numbers, as on paper. It is slow, and only rarely needed.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// Lining up two numbers takes as many digits as their exponents differ by, so exponents are bounded.
const LARGEST_EXPONENT: i32 = 5000;

/// The number `digits` × 10^`exponent`. For −12.5 the digits are `[5, 2, 1]` and the exponent is −1.
pub struct Decimal {
    is_negative: bool,
    /// The lowest digit comes first.
    digits: Vec<i32>,
    exponent: i32,
}

impl Decimal {
    /// Reads a text that is known to be a finite number, such as `-1.25e3`. It returns `None` if the
    /// exponent is out of bounds.
    pub fn parse(text: &str) -> Option<Decimal> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i32 = exponent.parse().ok()?;
        if !(-LARGEST_EXPONENT..=LARGEST_EXPONENT).contains(&exponent) {
            return None;
        }
        let fraction_length = match mantissa.split_once('.') {
            Some((_whole, fraction)) => fraction.len() as i32,
            None => 0,
        };
        let digit_bytes = mantissa.bytes().rev().filter(u8::is_ascii_digit);
        Some(Decimal {
            is_negative: text.starts_with('-'),
            digits: digit_bytes.map(|byte| i32::from(byte - b'0')).collect(),
            exponent: exponent - fraction_length,
        })
    }

    /// The absolute value of the difference.
    pub fn distance_to(&self, other: &Decimal) -> Decimal {
        if self.compare_magnitude(other).is_lt() {
            return other.distance_to(self);
        }
        let have_same_sign = self.is_negative == other.is_negative;
        let places = self.places_with(other);
        let exponent = *places.start();
        let mut columns = Vec::new();
        for place in places {
            if have_same_sign {
                columns.push(self.digit(place) - other.digit(place));
            } else {
                columns.push(self.digit(place) + other.digit(place));
            }
        }
        Decimal::from_columns(&columns, exponent)
    }

    /// The absolute value of the product.
    pub fn times(&self, other: &Decimal) -> Decimal {
        let mut columns = vec![0; self.digits.len() + other.digits.len()];
        for (index, digit) in self.digits.iter().enumerate() {
            for (other_index, other_digit) in other.digits.iter().enumerate() {
                columns[index + other_index] += digit * other_digit;
            }
        }
        Decimal::from_columns(&columns, self.exponent + other.exponent)
    }

    /// Compares the absolute values.
    pub fn compare_magnitude(&self, other: &Decimal) -> Ordering {
        for place in self.places_with(other).rev() {
            let ordering = self.digit(place).cmp(&other.digit(place));
            if ordering.is_ne() {
                return ordering;
            }
        }
        Ordering::Equal
    }

    /// The digit that is worth 10^`place`.
    fn digit(&self, place: i32) -> i32 {
        let Ok(index) = usize::try_from(place - self.exponent) else { return 0 };
        self.digits.get(index).copied().unwrap_or(0)
    }

    /// Every place where either number has a digit, and one more above them for a carry.
    fn places_with(&self, other: &Decimal) -> RangeInclusive<i32> {
        let lowest = self.exponent.min(other.exponent);
        let highest = self.place_above_digits().max(other.place_above_digits());
        lowest..=highest
    }

    fn place_above_digits(&self) -> i32 {
        self.exponent + self.digits.len() as i32
    }

    /// Turns the sums of columns into digits, by carrying and borrowing. For 42 − 17 the columns are
    /// `[-5, 3]`, and the digits are `[5, 2]`.
    fn from_columns(columns: &[i32], exponent: i32) -> Decimal {
        let mut digits = Vec::new();
        let mut carry = 0;
        for column in columns {
            let sum = column + carry;
            digits.push(sum.rem_euclid(10));
            carry = sum.div_euclid(10);
        }
        Decimal { is_negative: false, digits, exponent }
    }
}
