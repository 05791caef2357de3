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

    pub fn has_prose(&self) -> bool {
        self.lines.iter().any(|line| line.is_prose())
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

    /// How many tokens have a letter, or a byte outside ASCII. Only the start of a long line is
    /// read.
    fn spelled_tokens(self) -> usize {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        self.tokens().take(30).filter(|token| token.iter().take(30).any(is_letter)).count()
    }

    /// Whether this could be a line of free text: two thirds of it are words.
    pub fn may_be_text(self) -> bool {
        3 * self.spelled_tokens() >= 2 * self.width.min(30)
    }

    /// Whether this reads as a sentence: four or more words, of more than one length.
    pub fn is_prose(self) -> bool {
        let length = self.first_token().len();
        self.spelled_tokens() >= 4
            && self.may_be_text()
            && self.tokens().any(|token| token.len() != length)
    }

    /// Whether this is one of the lines that customarily end an input, such as `0 0`.
    pub fn is_sentinel(self) -> bool {
        const SENTINELS: [&[u8]; 7] = [b"0", b"-1", b"#", b"*", b"END", b"end", b"0.0"];
        self.tokens().all(|token| SENTINELS.contains(&token))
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
