//! Writes JSON on one line, with a space after each comma and colon.

use std::fmt::{self, Write};

use super::Json;

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Json::Null => f.write_str("null"),
            Json::Flag(flag) => write!(f, "{flag}"),
            Json::Number(number) if number.is_finite() => write!(f, "{number}"),
            // JSON has no infinity and no NaN.
            Json::Number(_) => f.write_str("null"),
            Json::Text(text) => write_string(f, text),
            Json::Array(items) => write_array(f, items),
            Json::Object(fields) => write_object(f, fields),
        }
    }
}

fn write_array(f: &mut fmt::Formatter, items: &[Json]) -> fmt::Result {
    f.write_char('[')?;
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            f.write_str(", ")?;
        }
        write!(f, "{item}")?;
    }
    f.write_char(']')
}

fn write_object(f: &mut fmt::Formatter, fields: &[(String, Json)]) -> fmt::Result {
    f.write_char('{')?;
    for (index, (name, value)) in fields.iter().enumerate() {
        if index > 0 {
            f.write_str(", ")?;
        }
        write_string(f, name)?;
        write!(f, ": {value}")?;
    }
    f.write_char('}')
}

fn write_string(f: &mut fmt::Formatter, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for c in text.chars() {
        match c {
            '"' | '\\' => write!(f, "\\{c}")?,
            '\n' => f.write_str("\\n")?,
            _ if c.is_control() => write!(f, "\\u{:04x}", u32::from(c))?,
            _ => f.write_char(c)?,
        }
    }
    f.write_char('"')
}
