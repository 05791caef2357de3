//! Cuts a formula into TeX's tokens: commands and single characters.

use crate::support::formats::scanner::Scanner;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// Its name has no backslash, and is letters or else one other character.
    Command(&'a str),
    Character(char),
}

/// A reader looks ahead by moving a copy.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    scanner: Scanner<'a>,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let first = self.scanner.next_char()?;
        if first != '\\' {
            return Some(Token::Character(first));
        }
        let start = self.scanner.offset();
        if self.scanner.take_while(|c| c.is_ascii_alphabetic()).is_empty() {
            self.scanner.next_char();
        }
        Some(Token::Command(self.scanner.since(start)))
    }
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Tokens<'a> {
        Tokens { scanner: Scanner::new(source) }
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        let mut ahead = *self;
        ahead.next()
    }

    pub fn rest(&self) -> &'a str {
        self.scanner.rest()
    }

    /// Passes `token` if it comes next, and returns whether it did.
    pub fn eat(&mut self, token: Token) -> bool {
        let is_next = self.peek() == Some(token);
        if is_next {
            self.next();
        }
        is_next
    }

    /// Passes `text` if it comes next, and returns whether it did.
    pub fn eat_text(&mut self, text: &str) -> bool {
        self.scanner.eat(text)
    }

    /// Passes `token`, or gives `None` if something else comes next.
    pub fn expect(&mut self, token: Token) -> Option<()> {
        self.eat(token).then_some(())
    }

    pub fn characters_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        self.scanner.take_while(is_wanted)
    }

    /// Passes white space and comments, and returns whether there were any.
    ///
    /// A `%` on the last line is left, so the formula is not read. In TeX it would hide the closing
    /// dollar sign, so its author meant a percentage or a remainder.
    pub fn skip_blanks(&mut self) -> bool {
        let start = self.scanner.offset();
        loop {
            self.scanner.take_while(char::is_whitespace);
            if !self.rest().starts_with('%') {
                break;
            }
            let Some(line_end) = self.rest().find('\n') else { break };
            self.scanner.take(line_end);
        }
        self.scanner.offset() > start
    }

    /// Reads an argument that is no formula, such as the name in `\begin{cases}`.
    pub fn raw_argument(&mut self) -> Option<&'a str> {
        self.skip_blanks();
        self.expect(Token::Character('{'))?;
        let argument = self.characters_while(|c| c != '{' && c != '}');
        self.expect(Token::Character('}'))?;
        Some(argument.trim())
    }
}
