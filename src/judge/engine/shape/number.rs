//! Numbers as an input writes them: `0`, `-17`, `2.50`. There is no `+`, no leading zero and no `-0`.
//!
//! A decimal is held as a whole number of its smallest steps. With two decimals, `2.5` is 250.

/// A longer run of digits may not fit a `u64`.
const DIGITS_IN_U64: usize = 19;
/// A longer run of digits is beyond any bound that a shape can have.
const MOST_DIGITS: usize = 38;
const EIGHT_DIGITS: u64 = 100_000_000;
const SIXTEEN_DIGITS: u64 = EIGHT_DIGITS * EIGHT_DIGITS;

/// The texts `0000` to `9999`, each with its first digit in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < table.len() {
        let digits = [number / 1000, number / 100 % 10, number / 10 % 10, number % 10];
        table[number] =
            (digits[0] | digits[1] << 8 | digits[2] << 16 | digits[3] << 24) as u32 | 0x3030_3030;
        number += 1;
    }
    table
};

/// `None` if the token is no number, or has more than `decimals` digits after its point.
#[inline]
pub fn parse(token: &[u8], decimals: u32) -> Option<i128> {
    let unsigned = token.strip_prefix(b"-").unwrap_or(token);
    let magnitude = match decimals {
        0 => parse_whole(unsigned)?,
        _ => parse_decimal(unsigned, decimals)?,
    };
    if unsigned.len() == token.len() {
        return Some(magnitude);
    }
    if magnitude == 0 {
        return None;
    }
    Some(-magnitude)
}

fn parse_decimal(token: &[u8], decimals: u32) -> Option<i128> {
    let point = token.iter().position(|&byte| byte == b'.').unwrap_or(token.len());
    let whole = parse_whole(&token[..point])?.checked_mul(10_i128.pow(decimals))?;
    let Some(fraction) = token.get(point + 1..) else { return Some(whole) };
    let missing_digits = decimals.checked_sub(fraction.len().try_into().ok()?)?;
    whole.checked_add(parse_digits(fraction)? * 10_i128.pow(missing_digits))
}

#[inline]
fn parse_whole(digits: &[u8]) -> Option<i128> {
    if digits.len() > 1 && digits[0] == b'0' {
        return None;
    }
    parse_digits(digits)
}

#[inline]
fn parse_digits(digits: &[u8]) -> Option<i128> {
    if digits.is_empty() || digits.len() > MOST_DIGITS {
        return None;
    }
    // Nearly every number fits in 64 bits, where multiplying is much cheaper.
    let (head, tail) = digits.split_at(digits.len().min(DIGITS_IN_U64));
    let mut short = 0_u64;
    for &byte in head {
        short = 10 * short + u64::from(digit(byte)?);
    }
    let mut long = i128::from(short);
    for &byte in tail {
        long = 10 * long + i128::from(digit(byte)?);
    }
    Some(long)
}

#[inline]
fn digit(byte: u8) -> Option<u8> {
    match byte {
        b'0'..=b'9' => Some(byte - b'0'),
        _ => None,
    }
}

/// Writes a number and a space. A fraction has at least one digit, and no spare zero at its end.
#[inline(always)]
pub fn write(text: &mut Vec<u8>, number: i128, decimals: u32) {
    match i64::try_from(number) {
        Ok(short) if decimals == 0 && short.unsigned_abs() < SIXTEEN_DIGITS => {
            write_short(text, short)
        }
        _ => write_any(text, number, decimals as usize),
    }
}

/// The formatting machinery would take most of a generator's time. This has no loop: it makes room
/// for the longest token, copies in the digits eight at a time, and cuts off what is spare.
#[inline(always)]
fn write_short(text: &mut Vec<u8>, number: i64) {
    let magnitude = number.unsigned_abs();
    let high = (magnitude / EIGHT_DIGITS) as u32;
    let low = (magnitude % EIGHT_DIGITS) as u32;

    let start = text.len();
    text.extend_from_slice(&[b'-'; 18]);
    let token = &mut text[start..start + 18];
    // The digits cover the sign unless it is needed.
    let mut length = usize::from(number < 0);
    if high == 0 {
        length += copy_without_zeros(&mut token[length..], eight_digits(low));
    } else {
        length += copy_without_zeros(&mut token[length..], eight_digits(high));
        token[length..length + 8].copy_from_slice(&eight_digits(low).to_le_bytes());
        length += 8;
    }
    token[length] = b' ';
    text.truncate(start + length + 1);
}

/// The first digit is in the lowest byte.
#[inline(always)]
fn eight_digits(number: u32) -> u64 {
    let group = |number: u32| u64::from(FOUR_DIGITS[number as usize]);
    group(number / 10_000) | (group(number % 10_000) << 32)
}

/// Leaves out the leading zeros, and says how many digits are left. It writes eight bytes.
#[inline(always)]
fn copy_without_zeros(place: &mut [u8], digits: u64) -> usize {
    // The last digit stays even if it is 0.
    let zeros = (digits ^ u64::from_le_bytes(*b"0000000_")).trailing_zeros() as usize / 8;
    place[..8].copy_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
    8 - zeros
}

fn write_any(text: &mut Vec<u8>, number: i128, decimals: usize) {
    let sign = if number < 0 { "-" } else { "" };
    let digits = format!("{sign}{:0width$}", number.unsigned_abs(), width = decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    text.extend_from_slice(whole.as_bytes());
    if decimals > 0 {
        let needed = fraction.trim_end_matches('0').len().max(1);
        text.push(b'.');
        text.extend_from_slice(&fraction.as_bytes()[..needed]);
    }
    text.push(b' ');
}

pub fn to_string(number: i128, decimals: u32) -> String {
    let mut text = Vec::new();
    write(&mut text, number, decimals);
    String::from_utf8_lossy(&text).trim_end().to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{rounds, Random};

    #[test]
    fn an_integer_is_written_as_std_writes_it_and_is_read_back() {
        let mut random = Random(1);
        let mut numbers: Vec<i128> =
            (0..38).flat_map(|power| [10_i128.pow(power) - 1, 10_i128.pow(power)]).collect();
        for _ in 0..rounds(20_000) {
            let bound = 1 << random.below(100);
            numbers.push(random.between(-bound, bound));
        }
        for number in numbers {
            assert_eq!(to_string(number, 0), number.to_string());
            assert_eq!(parse(number.to_string().as_bytes(), 0), Some(number));
        }
    }
}
