//! A package's YAML and XML files, whose every mistake is reported with the file and the line.

use std::path::{Path, PathBuf};

use crate::support::disk::text;
use crate::support::error::{fault, shown, Error, Result};
use crate::support::formats::xml::{self, Element};
use crate::support::formats::yaml::{self, Node, Value};
use crate::support::formats::Mistake;
use crate::support::limits::Size;
use crate::support::words::suggest;

const LARGEST_YAML: Size = Size::from_mib(1);
const LARGEST_XML: Size = Size::from_mib(4);

pub fn mistake_in(path: &Path, Mistake { line, message }: Mistake) -> Error {
    fault!("{}:{line}: {message}", shown(path))
}

pub fn read_xml(path: &Path) -> Result<Element> {
    xml::parse(&text::read_small(path, LARGEST_XML)?).map_err(|it| mistake_in(path, it))
}

#[derive(Default)]
pub struct Yaml {
    path: PathBuf,
    root: Node,
}

/// One value in such a file.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    path: &'a Path,
    pub key: &'a str,
    node: &'a Node,
}

impl Yaml {
    /// Each of the `constants` is replaced first.
    pub fn read(path: &Path, constants: &[(String, String)]) -> Result<Yaml> {
        let text = text::read_small(path, LARGEST_YAML)?;
        let text = constants.iter().fold(text, |text, (from, to)| text.replace(from, to));
        let root = yaml::parse(&text).map_err(|it| mistake_in(path, it))?;
        Ok(Yaml { path: path.to_path_buf(), root })
    }

    /// What it has at a path, as a file of its own.
    pub fn part(&self, path: &str) -> Option<Yaml> {
        Some(Yaml { path: self.path.clone(), root: self.top().get(path)?.node.clone() })
    }

    pub fn top(&self) -> Field<'_> {
        Field { path: &self.path, key: "the file", node: &self.root }
    }
}

impl<'a> Field<'a> {
    /// The message goes on from the key's name.
    pub fn mistake(self, message: &str) -> Error {
        let message = format!("{} {message}", self.key);
        mistake_in(self.path, Mistake { line: self.node.line, message })
    }

    pub fn is_map(self) -> bool {
        matches!(self.node.value, Value::Map(_))
    }

    /// A key with no value counts as absent.
    pub fn entries(self) -> Result<Vec<Field<'a>>> {
        match &self.node.value {
            Value::Null => Ok(Vec::new()),
            Value::Map(entries) => {
                let filled = entries.iter().filter(|(_, node)| node.value != Value::Null);
                Ok(filled.map(|(key, node)| Field { key, node, ..self }).collect())
            }
            _ => Err(self.mistake("must hold lines of key: value")),
        }
    }

    /// The value at a path such as `limits/memory`.
    pub fn get(self, path: &str) -> Option<Field<'a>> {
        let child =
            |field: Field<'a>, key| field.entries().ok()?.into_iter().rfind(|it| it.key == key);
        path.split('/').try_fold(self, child)
    }

    /// An unknown key may stand for a rule that would change a verdict.
    pub fn allow_only(self, keys: &str) -> Result<()> {
        let known: Vec<&str> = keys.split_whitespace().collect();
        match self.entries()?.into_iter().find(|field| !known.contains(&field.key)) {
            Some(field) => Err(field.mistake(&format!(
                "is not a known key, so this package cannot be judged; {}",
                suggest(field.key, &known)
            ))),
            None => Ok(()),
        }
    }

    pub fn text(self) -> Result<&'a str> {
        let Value::Text(text) = &self.node.value else { return Err(self.mistake("must be text")) };
        Ok(text)
    }

    pub fn within(self, least: f64, most: f64) -> Result<f64> {
        let number = self.text()?.replace('_', "").parse().ok();
        number
            .filter(|it| (least..=most).contains(it))
            .ok_or_else(|| self.mistake(&format!("must be a number from {least} to {most}")))
    }

    pub fn items(self) -> Result<Vec<Field<'a>>> {
        let Value::List(items) = &self.node.value else {
            return Err(self.mistake("must be a list"));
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
