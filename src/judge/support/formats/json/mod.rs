//! JSON values. `read.rs` parses them, and `write.rs` prints them on one line.

mod read;
mod write;

pub use read::line_of;

use super::Mistake;

/// One step on the way from a document's top to a value in it.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Field(&'a str),
    Item(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The error is a phrase such as `not JSON at byte 3: expected a value`.
    pub fn parse(text: &str) -> Result<Json, String> {
        read::document(text).map_err(|mistake| mistake.message)
    }

    /// Like [`Json::parse`], but the error also has its line.
    pub fn parse_file(text: &str) -> Result<Json, Mistake> {
        read::document(text)
    }

    pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Json)>) -> Json {
        Json::Object(fields.into_iter().map(|(name, value)| (name.to_string(), value)).collect())
    }

    /// The field of that name, or `Null` if this is no object or has no such field.
    pub fn get(&self, name: &str) -> &Json {
        let Json::Object(fields) = self else { return &Json::Null };
        match fields.iter().find(|(key, _)| key == name) {
            Some((_, value)) => value,
            None => &Json::Null,
        }
    }

    /// The items of an array. Any other value has no items.
    pub fn items(&self) -> &[Json] {
        let Json::Array(items) = self else { return &[] };
        items
    }

    pub fn text(&self) -> Option<&str> {
        let Json::Text(text) = self else { return None };
        Some(text)
    }

    pub fn number(&self) -> Option<f64> {
        let Json::Number(number) = self else { return None };
        Some(*number)
    }

    pub fn flag(&self) -> Option<bool> {
        let Json::Flag(flag) = self else { return None };
        Some(*flag)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Json {
        Json::Text(text.to_string())
    }
}

impl From<String> for Json {
    fn from(text: String) -> Json {
        Json::Text(text)
    }
}

impl From<f64> for Json {
    fn from(number: f64) -> Json {
        Json::Number(number)
    }
}

impl From<usize> for Json {
    fn from(number: usize) -> Json {
        Json::Number(number as f64)
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Json {
        match value {
            Some(value) => value.into(),
            None => Json::Null,
        }
    }
}

impl FromIterator<Json> for Json {
    fn from_iter<I: IntoIterator<Item = Json>>(items: I) -> Json {
        Json::Array(items.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seeded::{rounds, Random};

    const SAMPLE: &str =
        r#"{"a": [1, -2.5e1, true, null], "별\n": "\ud83d\ude00\u001b\/\"", "c": {}}"#;

    #[test]
    fn a_document_is_read_and_written() {
        let written = r#"{"a": [1, -25, true, null], "별\n": "😀\u001b/\"", "c": {}}"#;
        assert_eq!(Json::parse(SAMPLE).unwrap().to_string(), written);
    }

    #[test]
    fn broken_documents_are_refused() {
        for text in
            ["", "[1,]", "[1 2]", "{1: 2}", "\"a", "\"\n\"", "\"\\ud83d\"", "1e999", "nan", "{} x"]
        {
            assert!(Json::parse(text).is_err(), "{text}");
        }
        assert!(Json::parse(&"[".repeat(1 << 20)).unwrap_err().contains("more than 32 deep"));
        assert!(Json::parse(&("[".repeat(32) + &"]".repeat(32))).is_ok());
    }

    #[test]
    fn a_value_and_a_mistake_have_their_lines() {
        let text = "{\"a\": [1,\n2],\n\"b\": [{},\n{\"c\":\n3}]}";
        assert_eq!(line_of(text, &[Step::Field("b"), Step::Item(1), Step::Field("c")]), 5);
        assert_eq!(line_of(text, &[Step::Field("b"), Step::Item(1), Step::Field("d")]), 4);
        assert_eq!(line_of(text, &[Step::Field("b"), Step::Item(7)]), 3);
        assert_eq!(Json::parse_file("[1,\n2\n3]").unwrap_err().line, 3);
    }

    #[test]
    fn any_bytes_make_a_valid_string() {
        let mut random = Random(3);
        for _ in 0..rounds(5_000) {
            let value = Json::from(&*String::from_utf8_lossy(&random.bytes(30)));
            let written = value.to_string();
            assert!(!written.contains(char::is_control));
            assert_eq!(Json::parse(&written), Ok(value));
        }
    }

    #[test]
    fn a_mutated_document_is_refused_or_survives_being_written_again() {
        let mut random = Random(4);
        for _ in 0..rounds(20_000) {
            let mutated = random.mutate(SAMPLE.as_bytes());
            if let Ok(value) = Json::parse(&String::from_utf8_lossy(&mutated)) {
                assert_eq!(Json::parse(&value.to_string()), Ok(value));
            }
        }
    }
}
