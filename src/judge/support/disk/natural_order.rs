//! Orders names as people do, so that `case2` comes before `case10`.

use std::cmp::Ordering;

/// A run of digits, or any other single byte. Pieces compare field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Piece<'a> {
    /// The byte itself. For a number it is `b'0'`, so that numbers sort where the digits are in
    /// ASCII.
    byte: u8,
    /// This is compared before `digits`, because a number with more digits is larger. Numbers are
    /// never parsed, so they may have any length.
    digit_count: usize,
    /// The digits of a number, without its leading zeros.
    digits: &'a [u8],
}

/// Iterates over the pieces of the bytes that it holds.
struct Splitter<'a>(&'a [u8]);

impl<'a> Iterator for Splitter<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let (&first, after_first) = self.0.split_first()?;
        if !first.is_ascii_digit() {
            self.0 = after_first;
            return Some(Piece { byte: first, digit_count: 0, digits: &[] });
        }
        let length = self.0.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let leading_zeros = self.0.iter().take_while(|&&byte| byte == b'0').count();
        let digits = &self.0[leading_zeros..length];
        self.0 = &self.0[length..];
        Some(Piece { byte: b'0', digit_count: digits.len(), digits })
    }
}

/// Compares runs of digits by their value. Names that tie, such as `01` and `1`, are then compared
/// byte by byte.
pub fn natural_order(a: &[u8], b: &[u8]) -> Ordering {
    // Paths in one folder share a long prefix. It is skipped, but not into the middle of a number.
    let shared = a.iter().zip(b).take_while(|(in_a, in_b)| in_a == in_b).count();
    let start = a[..shared].iter().rposition(|byte| !byte.is_ascii_digit()).unwrap_or(0);
    Splitter(&a[start..]).cmp(Splitter(&b[start..])).then_with(|| a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_names_are_ordered_by_value() {
        let sorted = "0 01 1 2 10 100 a a2b a2b1 a10 a99999999999999999999999 b".split(' ');
        for (a_rank, a) in sorted.clone().enumerate() {
            for (b_rank, b) in sorted.clone().enumerate() {
                assert_eq!(
                    natural_order(a.as_bytes(), b.as_bytes()),
                    a_rank.cmp(&b_rank),
                    "{a} {b}"
                );
            }
        }
    }
}
