//! Whether two numbers are within a tolerance, as the decimals that they were written as.

use std::cmp::Ordering;

use crate::engine::problem::Tolerance;

/// Floating point decides, unless its rounding could. For example 900000000000000001 and
/// 900000000000000002 are the same `f64`, and 0.500001 − 0.5 is a little over 1e-6 in it.
pub fn are_close(expected: &str, got: &str, Tolerance { absolute, relative }: Tolerance) -> bool {
    let finite = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
    let Some((a, b)) = finite(expected).zip(finite(got)) else { return false };
    let (gap, allowed) = ((a - b).abs(), absolute.max(relative * a.abs()));
    let rounding = 4.0 * f64::EPSILON * a.abs().max(b.abs()).max(allowed) + f64::MIN_POSITIVE;
    if (gap - allowed).abs() > rounding {
        return gap < allowed;
    }
    let [absolute, relative] = [absolute, relative].map(|tolerance| format!("{tolerance:e}"));
    match [expected, got, &absolute, &relative].map(Decimal::parse) {
        [Some(a), Some(b), Some(absolute), Some(relative)] => {
            let gap = a.distance_to(&b);
            [absolute, relative.times(&a)].iter().any(|allowed| gap.compare(allowed).is_le())
        }
        _ => gap <= allowed,
    }
}

/// `digits` × 10^`exponent`, with the lowest digit first.
struct Decimal {
    is_negative: bool,
    digits: Vec<i32>,
    exponent: i32,
}

impl Decimal {
    /// Lining up two numbers takes as many digits as their exponents differ by.
    const LARGEST_EXPONENT: i32 = 5000;

    fn parse(text: &str) -> Option<Decimal> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent = exponent.parse::<i16>().ok().map(i32::from)?;
        let fraction = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        let digits = mantissa.chars().rev().filter_map(|c| Some(c.to_digit(10)? as i32)).collect();
        let is_negative = text.starts_with('-');
        (exponent.abs() <= Decimal::LARGEST_EXPONENT).then_some(Decimal {
            is_negative,
            digits,
            exponent: exponent - fraction,
        })
    }

    fn distance_to(&self, other: &Decimal) -> Decimal {
        let (larger, smaller) =
            if self.compare(other).is_ge() { (self, other) } else { (other, self) };
        let sign = if self.is_negative == other.is_negative { -1 } else { 1 };
        let (pairs, exponent) = larger.lined_up_with(smaller);
        Decimal::carried(pairs.into_iter().map(|(a, b)| a + sign * b).collect(), exponent)
    }

    fn times(&self, other: &Decimal) -> Decimal {
        let mut sums = vec![0; self.digits.len() + other.digits.len()];
        for (i, a) in self.digits.iter().enumerate() {
            other.digits.iter().enumerate().for_each(|(j, b)| sums[i + j] += a * b);
        }
        Decimal::carried(sums, self.exponent + other.exponent)
    }

    /// By size, whatever their signs.
    fn compare(&self, other: &Decimal) -> Ordering {
        let differing = self.lined_up_with(other).0.into_iter().rev().find(|(a, b)| a != b);
        differing.map_or(Ordering::Equal, |(a, b)| a.cmp(&b))
    }

    /// The two digits in each place, with room for a carry, and the exponent of the lowest.
    fn lined_up_with(&self, other: &Decimal) -> (Vec<(i32, i32)>, i32) {
        let end = |it: &Decimal| it.exponent + it.digits.len() as i32;
        let digit = |it: &Decimal, place: i32| {
            usize::try_from(place - it.exponent)
                .ok()
                .and_then(|at| it.digits.get(at))
                .map_or(0, |&digit| digit)
        };
        let lowest = self.exponent.min(other.exponent);
        let places = lowest..=end(self).max(end(other));
        (places.map(|place| (digit(self, place), digit(other, place))).collect(), lowest)
    }

    fn carried(mut digits: Vec<i32>, exponent: i32) -> Decimal {
        let mut carry = 0;
        for digit in &mut digits {
            (*digit, carry) = ((*digit + carry).rem_euclid(10), (*digit + carry).div_euclid(10));
        }
        Decimal { is_negative: false, digits, exponent }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::Random;

    #[test]
    fn the_edge_of_a_tolerance_is_exact() {
        for (expected, got, absolute, relative, is_close) in [
            ("900000000000000001", "900000000000000002", 0.0, 0.0, false),
            ("900000000000000001", "9.00000000000000001e17", 0.0, 0.0, true),
            ("900000000000000001", "900000000000000002", 1e-9, 0.0, false),
            ("0.1", "0.10000000000000000001", 0.0, 0.0, false),
            ("0", "-0.0", 0.0, 0.0, true),
            ("-0.05", "0.05", 0.1, 0.0, true),
            ("0.001", "0.0011", 0.0, 0.1, true),
            ("0.001", "0.00110000000000000000001", 0.0, 0.1, false),
            ("0", "1e-400", 0.0, 0.5, false),
        ] {
            assert_eq!(
                are_close(expected, got, Tolerance { absolute, relative }),
                is_close,
                "{got}"
            );
        }
    }

    #[test]
    fn thousandths_agree_with_whole_numbers() {
        let mut random = Random(9);
        for _ in 0..20_000 {
            let base = random.pick(&[0, 10i64.pow(18)]);
            let [a, b] = [(); 2].map(|()| base + random.below(41) as i64 - 20);
            let allowed = random.below(30) as i64;
            let tolerance = Tolerance { absolute: allowed as f64 / 1000.0, relative: 0.0 };
            let is_close = are_close(&format!("{a}e-3"), &format!("{b}e-3"), tolerance);
            assert_eq!(is_close, (a - b).abs() <= allowed, "{a} {b} {allowed}");
        }
    }
}
