//! Cuts an input into tokens and lines. Spare spaces and blank lines are passed over, and the last
//! line need not end in a newline.

/// A message shows this many characters of a token.
const LONGEST_SHOWN: usize = 24;

#[derive(Clone, Copy)]
pub struct Tokens<'i> {
    input: &'i [u8],
    at: usize,
    /// Whether the current line has given a token.
    is_line_begun: bool,
    /// The offset of the token that was read last.
    pub start_of_last: usize,
}

impl<'i> Tokens<'i> {
    pub fn new(input: &'i [u8]) -> Tokens<'i> {
        Tokens { input, at: 0, is_line_begun: false, start_of_last: 0 }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    /// The line's next token. It is empty if there is none.
    #[inline]
    pub fn next(&mut self) -> &'i [u8] {
        self.move_to_token();
        self.skip(|byte| !byte.is_ascii_whitespace());
        &self.input[self.start_of_last..self.at]
    }

    /// The next token, if it is an integer of at most 18 digits. It scans and parses in one pass.
    /// After `None`, this reader is at no particular place.
    #[inline]
    pub fn short_integer(&mut self) -> Option<i64> {
        self.move_to_token();
        let is_negative = self.input.get(self.at) == Some(&b'-');
        self.at += usize::from(is_negative);
        let rest = &self.input[self.at..];
        let mut magnitude = 0_i64;
        let mut digits = 0;
        while let Some(digit @ b'0'..=b'9') = rest.get(digits) {
            magnitude = magnitude.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
            digits += 1;
        }
        self.at += digits;
        let is_whole_token = (1..=18).contains(&digits) && rest.get(digits)?.is_ascii_whitespace();
        let is_canonical = rest.first() != Some(&b'0') || (digits == 1 && !is_negative);
        if !is_whole_token || !is_canonical {
            return None;
        }
        Some(if is_negative { -magnitude } else { magnitude })
    }

    /// What is left of the line, with no space at either end.
    pub fn rest_of_line(&mut self) -> &'i [u8] {
        self.move_to_token();
        self.skip(|byte| byte != b'\n');
        let mut rest = &self.input[self.start_of_last..self.at];
        while let [kept @ .., b' ' | b'\t' | b'\r'] = rest {
            rest = kept;
        }
        rest
    }

    /// Moves to the next line. The result is false if this one has tokens left.
    ///
    /// A line that has given no token is a blank one, which the input may also leave out.
    #[inline]
    pub fn end_line(&mut self) -> bool {
        if !self.is_at_line_end() {
            return !self.is_line_begun;
        }
        self.at = self.input.len().min(self.at + 1);
        self.is_line_begun = false;
        true
    }

    #[inline]
    pub fn is_at_line_end(&mut self) -> bool {
        self.skip(is_space);
        matches!(self.input.get(self.at), None | Some(b'\n'))
    }

    pub fn is_at_end(&self) -> bool {
        self.input[self.at..].iter().all(u8::is_ascii_whitespace)
    }

    #[inline]
    fn move_to_token(&mut self) {
        if self.is_line_begun {
            self.skip(is_space);
        } else {
            self.skip(|byte| byte.is_ascii_whitespace());
        }
        self.is_line_begun = true;
        self.start_of_last = self.at;
    }

    #[inline]
    fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) {
        let rest = &self.input[self.at..];
        self.at += rest.iter().position(|&byte| !is_skipped(byte)).unwrap_or(rest.len());
    }
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() && byte != b'\n'
}

/// A token in quotes, for a message.
pub fn describe(token: &[u8]) -> String {
    let text = String::from_utf8_lossy(token);
    let length = text.chars().count();
    if length <= LONGEST_SHOWN {
        return format!("\"{text}\"");
    }
    format!("\"{text:.LONGEST_SHOWN$}…\" ({length} characters)")
}
