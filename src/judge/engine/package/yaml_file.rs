//! Reads the YAML files that describe a package. Each value is handed out as a [`Field`], which
//! knows its file and its line, so that an error about the value can name both.

use std::path::{Path, PathBuf};

use crate::support::disk::text;
use crate::support::error::{fault, Error, Result};
use crate::support::formats::yaml::{self, Node, Value};
use crate::support::limits::Size;
use crate::support::words::nearest;

const LARGEST_YAML: Size = Size::from_mib(1);

/// A YAML file. The default one is empty, and stands for a file that is not there.
#[derive(Default)]
pub struct Yaml {
    path: PathBuf,
    root: Node,
}

/// One value in a YAML file, with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    path: &'a Path,
    pub key: &'a str,
    node: &'a Node,
}

impl Yaml {
    pub fn read(path: &Path) -> Result<Yaml> {
        Yaml::read_edited(path, |text| text)
    }

    /// Reads a file, changes its text with `edit`, and parses the result.
    pub fn read_edited(path: &Path, edit: impl FnOnce(String) -> String) -> Result<Yaml> {
        let text = edit(text::read_small(path, LARGEST_YAML)?);
        let root = yaml::parse(&text)
            .map_err(|error| fault!(Invalid, "{}", error.message).at_line(path, error.line))?;
        Ok(Yaml { path: path.to_path_buf(), root })
    }

    /// The value under some keys, such as `data/sample`, as if it were a file of its own.
    pub fn part(&self, keys: &str) -> Option<Yaml> {
        let field = self.top().get(keys)?;
        Some(Yaml { path: self.path.clone(), root: field.node.clone() })
    }

    /// The whole file as a field.
    pub fn top(&self) -> Field<'_> {
        Field { path: &self.path, key: "the file", node: &self.root }
    }
}

impl<'a> Field<'a> {
    /// An error at this field's line. The key comes first in it, so the message `must be a number`
    /// gives `memory must be a number`.
    pub fn invalid(self, message: &str) -> Error {
        fault!(Invalid, "{} {message}", self.key).at_line(self.path, self.node.line)
    }

    /// Like [`Field::invalid`], for a value that may be right but that the judge cannot follow.
    pub fn unsupported(self, message: &str) -> Error {
        fault!(Unsupported, "{} {message}", self.key).at_line(self.path, self.node.line)
    }

    pub fn is_map(self) -> bool {
        matches!(self.node.value, Value::Map(_))
    }

    /// The fields of a map. A key with no value counts as absent.
    pub fn entries(self) -> Result<Vec<Field<'a>>> {
        let entries = match &self.node.value {
            Value::Null => return Ok(Vec::new()),
            Value::Map(entries) => entries,
            _ => return Err(self.invalid("must hold lines of key: value")),
        };
        let mut fields = Vec::new();
        for (key, node) in entries {
            if node.value != Value::Null {
                fields.push(Field { path: self.path, key, node });
            }
        }
        Ok(fields)
    }

    /// The value under some nested keys, such as `limits/memory`. If a key is repeated, the last
    /// one counts.
    pub fn get(self, keys: &str) -> Option<Field<'a>> {
        let mut field = self;
        for key in keys.split('/') {
            let entries = field.entries().ok()?;
            field = entries.into_iter().rfind(|entry| entry.key == key)?;
        }
        Some(field)
    }

    /// The value under the first of these keys that is there, for a setting with several spellings.
    pub fn get_any(self, keys: &[&str]) -> Option<Field<'a>> {
        keys.iter().find_map(|key| self.get(key))
    }

    /// The text under a key that may be absent.
    pub fn text_at(self, key: &str) -> Result<Option<&'a str>> {
        self.get(key).map(Field::text).transpose()
    }

    /// Whether this map has the key, even with no value.
    pub fn has_key(self, key: &str) -> bool {
        let Value::Map(entries) = &self.node.value else { return false };
        entries.iter().any(|(name, _)| name == key)
    }

    /// One error for each key of this map that is not among the known ones. They belong in
    /// [`Outline::unknown_keys`](super::Outline::unknown_keys).
    pub fn unknown_keys(self, known: &[&str]) -> Result<Vec<Error>> {
        let mut errors = Vec::new();
        for entry in self.entries()? {
            if known.contains(&entry.key) {
                continue;
            }
            let mut error = entry.unsupported("is not a known key");
            if let Some(meant) = nearest(entry.key, known) {
                error = error.next_step(format!("did you mean \"{meant}\"?"));
            }
            errors.push(error);
        }
        Ok(errors)
    }

    pub fn text(self) -> Result<&'a str> {
        match &self.node.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.invalid("must be text")),
        }
    }

    /// A number from `least` to `most`. It may be written as `1_000`.
    pub fn number_within(self, least: f64, most: f64) -> Result<f64> {
        match self.text()?.replace('_', "").parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            _ => Err(self.invalid(&format!("must be a number from {least} to {most}"))),
        }
    }

    /// A number from 0 up, with no upper bound.
    pub fn non_negative_number(self) -> Result<f64> {
        self.number_within(0.0, f64::MAX).map_err(|_| self.invalid("must be a number, 0 or more"))
    }

    pub fn whole_number_within(self, least: usize, most: usize) -> Result<usize> {
        match self.text()?.parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            _ => Err(self.invalid(&format!("must be a whole number from {least} to {most}"))),
        }
    }

    /// YAML 1.1, which Python reads, has these three words for each truth value.
    pub fn flag(self) -> Result<bool> {
        match self.text()?.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.invalid("must be true or false")),
        }
    }

    /// The fields of a list. Each has the list's key.
    pub fn items(self) -> Result<Vec<Field<'a>>> {
        let Value::List(items) = &self.node.value else {
            return Err(self.invalid("must be a list"));
        };
        Ok(items.iter().map(|node| Field { node, ..self }).collect())
    }

    /// The items of a list, or the words of a text.
    pub fn words(self) -> Result<Vec<String>> {
        match self.items() {
            Ok(items) => items.iter().map(|item| item.text().map(String::from)).collect(),
            Err(_) => Ok(self.text()?.split_whitespace().map(String::from).collect()),
        }
    }
}

/// The words of a field that may be absent. See [`Field::words`].
pub fn words_of(field: Option<Field>) -> Result<Vec<String>> {
    match field {
        Some(field) => field.words(),
        None => Ok(Vec::new()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_with_no_upper_bound_is_refused_without_naming_one() {
        let path = PathBuf::from("a.yml");
        let yaml = Yaml { path: path.clone(), root: yaml::parse("good: 0.5\nbad: -1\n").unwrap() };
        let number_at = |key| yaml.top().get(key).unwrap().non_negative_number();
        assert_eq!(number_at("good"), Ok(0.5));
        let expected = fault!(Invalid, "bad must be a number, 0 or more").at_line(&path, 2);
        assert_eq!(number_at("bad"), Err(expected));
    }
}
