//! A cursor over a text, which the readers in this folder share. It counts lines as it moves.

use std::ops::Range;

use super::Mistake;

/// The first halves of the characters that UTF-16 writes as two units.
const HIGH_SURROGATES: Range<u16> = 0xd800..0xdc00;

/// A position in a text. To *pass* some text is to move the position beyond it.
///
/// A reader looks ahead by moving a copy of its scanner.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
    /// The offset at which the current line starts.
    line_start: usize,
}

impl<'a> Scanner<'a> {
    /// Starts after the byte order mark, if the text has one.
    pub fn new(text: &'a str) -> Scanner<'a> {
        let offset = text.len() - text.trim_start_matches('\u{feff}').len();
        Scanner { text, offset, line: 1, line_start: offset }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn is_at_end(&self) -> bool {
        self.offset == self.text.len()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// How many bytes have been passed.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The number of the current line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The part of the current line that has been passed.
    pub fn line_so_far(&self) -> &'a str {
        self.since(self.line_start)
    }

    /// The text that has been passed since an earlier offset.
    pub fn since(&self, offset: usize) -> &'a str {
        &self.text[offset..self.offset]
    }

    /// A mistake on the current line.
    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake::new(self.line, message)
    }

    /// Passes `length` bytes, and returns them.
    pub fn take(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        for byte in taken.bytes() {
            self.offset += 1;
            if byte == b'\n' {
                self.line += 1;
                self.line_start = self.offset;
            }
        }
        taken
    }

    /// Passes characters for as long as they are wanted, and returns them.
    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        self.take(rest.find(|c| !is_wanted(c)).unwrap_or(rest.len()))
    }

    pub fn next_char(&mut self) -> Option<char> {
        let next = self.peek()?;
        self.take(next.len_utf8());
        Some(next)
    }

    /// Passes `prefix` if it comes next, and returns whether it did.
    pub fn eat(&mut self, prefix: &str) -> bool {
        let is_next = self.rest().starts_with(prefix);
        if is_next {
            self.take(prefix.len());
        }
        is_next
    }

    /// Reads what follows a backslash in a string. Returns `None` for an escape that neither JSON nor
    /// TOML has.
    pub fn escape(&mut self) -> Option<char> {
        match self.next_char()? {
            sign @ ('"' | '\\' | '/') => Some(sign),
            'b' => Some('\x08'),
            'f' => Some('\x0c'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'u' => self.utf16_escape(),
            'U' => char::from_u32(self.hex(8)?),
            _ => None,
        }
    }

    /// Reads what follows `\u`. JSON writes a character past U+FFFF as two escapes: `\ud83d\ude00`.
    fn utf16_escape(&mut self) -> Option<char> {
        let first = self.hex(4)? as u16;
        if HIGH_SURROGATES.contains(&first) && self.eat("\\u") {
            let second = self.hex(4)? as u16;
            return char::decode_utf16([first, second]).next()?.ok();
        }
        char::from_u32(first.into())
    }

    /// Reads a number of exactly `length` hexadecimal digits.
    pub fn hex(&mut self, length: usize) -> Option<u32> {
        let digits = self.rest().get(..length)?;
        if !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return None;
        }
        u32::from_str_radix(self.take(length), 16).ok()
    }
}
