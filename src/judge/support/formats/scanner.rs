//! A position in a text, with the steps that the TOML and JSON readers share.

pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { text, rest: text.trim_start_matches('\u{feff}') }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// How many bytes have been passed.
    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Reads what follows a backslash in a string.
    pub fn escape(&mut self) -> Option<char> {
        let simple = [
            ("\"", '"'),
            ("\\", '\\'),
            ("/", '/'),
            ("b", '\x08'),
            ("f", '\x0c'),
            ("n", '\n'),
            ("r", '\r'),
            ("t", '\t'),
        ];
        if let Some((_, meant)) = simple.into_iter().find(|(letter, _)| self.eat(letter)) {
            return Some(meant);
        }
        if self.eat("U") {
            return char::from_u32(self.hex(8)?);
        }
        let mut units = vec![self.eat("u").then(|| self.hex(4))?? as u16];
        if (0xd800..0xdc00).contains(&units[0]) && self.eat("\\u") {
            units.push(self.hex(4)? as u16);
        }
        String::from_utf16(&units).ok()?.chars().next()
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        let text = self.rest.get(..digits).filter(|text| !text.starts_with('+'))?;
        self.rest = &self.rest[digits..];
        u32::from_str_radix(text, 16).ok()
    }
}
