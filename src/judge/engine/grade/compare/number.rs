//! Decides whether two numbers are within a tolerance, as the decimals that they were written as.
//!
//! Floating point decides, unless its rounding could change the result. For example,
//! 900000000000000001 and 900000000000000002 are the same `f64`, and 0.500001 − 0.5 comes out a
//! little over 1e-6. Such cases are decided exactly.

use super::decimal::Decimal;
use crate::engine::problem::Tolerance;

/// A bound on the rounding error, relative to the largest number involved. It covers reading both
/// numbers and the tolerance, one subtraction and one multiplication.
const RELATIVE_ROUNDING: f64 = 4.0 * f64::EPSILON;

/// It is false if either text is not a finite number.
pub fn are_close(expected_text: &str, got_text: &str, tolerance: Tolerance) -> bool {
    let Some(expected) = parse_finite(expected_text) else { return false };
    let Some(got) = parse_finite(got_text) else { return false };
    let gap = (expected - got).abs();
    let allowed = tolerance.absolute.max(tolerance.relative * expected.abs());

    let largest = expected.abs().max(got.abs()).max(allowed);
    // The last term covers the numbers that are too small for an `f64`.
    let rounding = RELATIVE_ROUNDING * largest + f64::MIN_POSITIVE;
    if (gap - allowed).abs() > rounding {
        return gap < allowed;
    }
    are_exactly_close(expected_text, got_text, tolerance).unwrap_or(gap <= allowed)
}

fn parse_finite(text: &str) -> Option<f64> {
    text.parse::<f64>().ok().filter(|number| number.is_finite())
}

/// Returns `None` if an exponent is too large for a [`Decimal`].
fn are_exactly_close(expected_text: &str, got_text: &str, tolerance: Tolerance) -> Option<bool> {
    let expected = Decimal::parse(expected_text)?;
    let got = Decimal::parse(got_text)?;
    // An `f64` prints as the shortest decimal that reads back as it, which is what the user wrote.
    let absolute = Decimal::parse(&format!("{:e}", tolerance.absolute))?;
    let relative = Decimal::parse(&format!("{:e}", tolerance.relative))?;

    let gap = expected.distance_to(&got);
    let is_within_absolute = gap.compare_magnitude(&absolute).is_le();
    Some(is_within_absolute || gap.compare_magnitude(&relative.times(&expected)).is_le())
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
            let tolerance = Tolerance { absolute, relative };
            assert_eq!(are_close(expected, got, tolerance), is_close, "{got}");
        }
    }

    /// Each number is a count of thousandths, so integer arithmetic gives the right result.
    #[test]
    fn thousandths_agree_with_whole_numbers() {
        let mut random = Random(9);
        for _ in 0..20_000 {
            let base = random.pick(&[0, 10i64.pow(18)]);
            let expected = base + random.below(41) as i64 - 20;
            let got = base + random.below(41) as i64 - 20;
            let allowed = random.below(30) as i64;
            let tolerance = Tolerance { absolute: allowed as f64 / 1000.0, relative: 0.0 };
            let is_close = are_close(&format!("{expected}e-3"), &format!("{got}e-3"), tolerance);
            assert_eq!(is_close, (expected - got).abs() <= allowed, "{expected} {got} {allowed}");
        }
    }
}
