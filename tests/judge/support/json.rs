//! A strict reader of JSON, which shares no code with the judge's own reader and writer.

/// A value, with the text that it was read from.
#[derive(Debug)]
pub struct Json<'a> {
    pub written: &'a str,
    pub value: JsonValue<'a>,
}

#[derive(Debug)]
pub enum JsonValue<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    Array(Vec<Json<'a>>),
    Object(Vec<(String, Json<'a>)>),
}

impl<'a> Json<'a> {
    /// Panics unless the whole text is one JSON document.
    pub fn parse(text: &'a str) -> Json<'a> {
        let mut reader = Reader { text, rest: text };
        let json = reader.value();
        reader.skip_spaces();
        if !reader.rest.is_empty() {
            reader.fail("the end");
        }
        json
    }

    /// The field of that name, if this is an object that has one.
    pub fn field(&self, name: &str) -> Option<&Json<'a>> {
        let JsonValue::Object(fields) = &self.value else { return None };
        let (_, value) = fields.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    /// Every field of that name, at any depth, in the order of the text.
    pub fn find_all(&self, name: &str) -> Vec<&Json<'a>> {
        let mut found = Vec::new();
        match &self.value {
            JsonValue::Array(items) => {
                for item in items {
                    found.extend(item.find_all(name));
                }
            }
            JsonValue::Object(fields) => {
                for (key, value) in fields {
                    if key == name {
                        found.push(value);
                    }
                    found.extend(value.find_all(name));
                }
            }
            _ => {}
        }
        found
    }

    /// Panics unless this is a text.
    #[track_caller]
    pub fn text(&self) -> &str {
        let JsonValue::Text(text) = &self.value else { panic!("not a text: {}", self.written) };
        text
    }

    /// Panics unless this is an array.
    #[track_caller]
    pub fn items(&self) -> &[Json<'a>] {
        let JsonValue::Array(items) = &self.value else { panic!("not an array: {}", self.written) };
        items
    }

    /// The value as it is written, less the quotes around a text. Escapes stay as they are.
    pub fn unquoted(&self) -> &'a str {
        match self.value {
            JsonValue::Text(_) => &self.written[1..self.written.len() - 1],
            _ => self.written,
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn value(&mut self) -> Json<'a> {
        self.skip_spaces();
        let start = self.rest;
        let value = match start.chars().next() {
            Some('{') => self.object(),
            Some('[') => self.array(),
            Some('"') => JsonValue::Text(self.string()),
            _ if self.eat("null") => JsonValue::Null,
            _ if self.eat("true") => JsonValue::Bool(true),
            _ if self.eat("false") => JsonValue::Bool(false),
            _ => JsonValue::Number(self.number()),
        };
        Json { written: &start[..start.len() - self.rest.len()], value }
    }

    fn object(&mut self) -> JsonValue<'a> {
        self.expect("{");
        let mut fields = Vec::new();
        while !self.eat("}") {
            if !fields.is_empty() {
                self.expect(",");
            }
            let name = self.string();
            self.expect(":");
            fields.push((name, self.value()));
        }
        JsonValue::Object(fields)
    }

    fn array(&mut self) -> JsonValue<'a> {
        self.expect("[");
        let mut items = Vec::new();
        while !self.eat("]") {
            if !items.is_empty() {
                self.expect(",");
            }
            items.push(self.value());
        }
        JsonValue::Array(items)
    }

    fn number(&mut self) -> f64 {
        let after = self.rest.trim_start_matches(|c| "+-.eE0123456789".contains(c));
        let digits = &self.rest[..self.rest.len() - after.len()];
        let Ok(number) = digits.parse() else { self.fail("a value") };
        self.rest = after;
        number
    }

    fn string(&mut self) -> String {
        self.expect("\"");
        // An escape gives one UTF-16 unit, which may be half of a character.
        let mut units = Vec::new();
        loop {
            match self.next_char() {
                '"' => return String::from_utf16(&units).unwrap(),
                '\\' => units.push(self.escape()),
                c if c < ' ' => self.fail("an escape in place of a control character"),
                c => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            }
        }
    }

    fn escape(&mut self) -> u16 {
        let meant = match self.next_char() {
            'u' => {
                let (digits, after) = self.rest.split_at(4);
                self.rest = after;
                return u16::from_str_radix(digits, 16).unwrap();
            }
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            c @ ('"' | '\\' | '/') => c,
            _ => self.fail("a known escape"),
        };
        meant as u16
    }

    fn next_char(&mut self) -> char {
        let Some(next) = self.rest.chars().next() else { self.fail("a closing quote") };
        self.rest = &self.rest[next.len_utf8()..];
        next
    }

    fn eat(&mut self, token: &str) -> bool {
        self.skip_spaces();
        let Some(after) = self.rest.strip_prefix(token) else { return false };
        self.rest = after;
        true
    }

    fn expect(&mut self, token: &str) {
        if !self.eat(token) {
            self.fail(token);
        }
    }

    fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
    }

    fn fail(&self, expected: &str) -> ! {
        let offset = self.text.len() - self.rest.len();
        panic!("not JSON: expected {expected} at byte {offset} of\n{}", self.text)
    }
}
