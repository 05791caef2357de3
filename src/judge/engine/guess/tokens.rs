//! Splits an input into lines and tokens, and tells numbers from words.

/// Longer runs of digits are words. This many hold any `u64` below 10^19.
const MOST_DIGITS: usize = 19;

pub struct Input<'a> {
    /// The lines that are not blank.
    pub lines: Vec<Line<'a>>,
    pub blank_lines: usize,
}

impl<'a> Input<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut input = Input { lines: Vec::new(), blank_lines: 0 };
        for text in text.split(|&byte| byte == b'\n') {
            let line = Line::new(text);
            if line.width == 0 {
                input.blank_lines += 1;
            } else {
                input.lines.push(line);
            }
        }
        input
    }
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a [u8],
    /// The number of tokens.
    pub width: usize,
}

impl<'a> Line<'a> {
    fn new(text: &'a [u8]) -> Self {
        let mut width = 0;
        let mut follows_space = true;
        for &byte in text {
            width += usize::from(follows_space & !is_space(byte));
            follows_space = is_space(byte);
        }
        Line { text, width }
    }

    pub fn tokens(self) -> impl Iterator<Item = &'a [u8]> {
        self.text.split(|&byte| is_space(byte)).filter(|token| !token.is_empty())
    }

    pub fn first_token(self) -> &'a [u8] {
        self.tokens().next().unwrap_or_default()
    }

    /// The number of cells, if this is a row of a board: its tokens, or the characters of its only
    /// token.
    pub fn cells(self) -> usize {
        if self.width == 1 {
            self.first_token().len()
        } else {
            self.width
        }
    }
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Integer(i128),
    /// It lies between `floor` and `ceiling`, and has `digits` digits after its point.
    Decimal {
        floor: i128,
        ceiling: i128,
        digits: usize,
    },
    Word,
}

impl Token {
    pub fn new(text: &[u8]) -> Token {
        match integer(text) {
            Some(value) => Token::Integer(value),
            None => decimal(text).unwrap_or(Token::Word),
        }
    }
}

/// An integer as a program prints it: `007`, `+7` and `-0` are words.
pub fn integer(text: &[u8]) -> Option<i128> {
    match text {
        [b'-', b'0'] => None,
        [b'-', digits @ ..] => Some(-natural(digits)?),
        digits => natural(digits),
    }
}

fn natural(digits: &[u8]) -> Option<i128> {
    if matches!(digits, [] | [b'0', _, ..]) || digits.len() > MOST_DIGITS {
        return None;
    }
    let mut value = 0;
    for byte in digits {
        if !byte.is_ascii_digit() {
            return None;
        }
        value = value * 10 + u64::from(byte - b'0');
    }
    Some(value.into())
}

fn decimal(text: &[u8]) -> Option<Token> {
    let unsigned = text.strip_prefix(b"-").unwrap_or(text);
    // With these two limits, a rounded bound fits an `i128` once its point is removed.
    let point = unsigned.iter().take(MOST_DIGITS).position(|&byte| byte == b'.')?;
    let fraction = &unsigned[point + 1..];
    if !(1..MOST_DIGITS).contains(&fraction.len()) || !fraction.iter().all(u8::is_ascii_digit) {
        return None;
    }

    let floor = natural(&unsigned[..point])?;
    let ceiling = floor + i128::from(fraction.iter().any(|&digit| digit != b'0'));
    let digits = fraction.len();
    if unsigned.len() == text.len() {
        Some(Token::Decimal { floor, ceiling, digits })
    } else if ceiling == 0 {
        // To a shape, `-0.0` is no number.
        None
    } else {
        Some(Token::Decimal { floor: -ceiling, ceiling: -floor, digits })
    }
}

/// Whether the byte stands for itself between a shape's quotes.
pub fn is_quotable(byte: u8) -> bool {
    byte.is_ascii_graphic() && byte != b'"' && byte != b'\\'
}
