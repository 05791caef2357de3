//! Numbers as an input writes them: `0`, `-17`, `2.50`. There is no `+`, no leading zero and no `-0`.
//!
//! A decimal is held as a whole number of its smallest steps. With two decimals, `2.5` is 250.

/// A longer run of digits may not fit a `u64`.
const DIGITS_IN_U64: usize = 19;
/// A longer run of digits is beyond any bound that a shape can have.
const MOST_DIGITS: usize = 38;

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
    (magnitude != 0).then_some(-magnitude)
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
    byte.is_ascii_digit().then(|| byte - b'0')
}

/// Writes a number with no spare zero at the end of its fraction, but with at least one digit there.
#[inline]
pub fn write(text: &mut Vec<u8>, number: i128, decimals: u32) {
    if number < 0 {
        text.push(b'-');
    }
    match u64::try_from(number.unsigned_abs()) {
        Ok(short) if decimals == 0 => write_short(text, short),
        _ => write_any(text, number.unsigned_abs(), decimals as usize),
    }
}

/// The formatting machinery would take most of a generator's time.
#[inline]
fn write_short(text: &mut Vec<u8>, mut number: u64) {
    let mut digits = [0; DIGITS_IN_U64 + 1];
    let mut start = digits.len();
    loop {
        start -= 1;
        digits[start] = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            break;
        }
    }
    text.extend_from_slice(&digits[start..]);
}

fn write_any(text: &mut Vec<u8>, number: u128, decimals: usize) {
    let digits = format!("{number:0width$}", width = decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    text.extend_from_slice(whole.as_bytes());
    if decimals > 0 {
        let needed = fraction.trim_end_matches('0').len().max(1);
        text.push(b'.');
        text.extend_from_slice(&fraction.as_bytes()[..needed]);
    }
}

pub fn to_string(number: i128, decimals: u32) -> String {
    let mut text = Vec::new();
    write(&mut text, number, decimals);
    String::from_utf8_lossy(&text).into_owned()
}
