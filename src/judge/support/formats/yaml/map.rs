//! Makes a map of its entries, by the rules of PyYAML for merge keys and for repeated keys.

use std::collections::HashMap;

use super::{layout, properties, Node, Value};
use crate::support::formats::scanner::Scanner;
use crate::support::formats::{Mistake, Parsed};

/// `<<: *defaults` brings in the entries of another map.
const MERGE_KEY: &str = "<<";

pub struct MapEntry {
    pub key: MapKey,
    pub value: Value,
}

pub struct MapKey {
    text: String,
    line: usize,
    is_merge: bool,
}

impl MapKey {
    /// `start` is where the key is written. It is needed because two kinds of key depend on their
    /// spelling:
    ///
    /// - `<<` is a merge key only when it has no quotes.
    /// - A key that spells null stays text. BAPCtools writes the key `~` for a case with no name.
    pub fn new(node: Node, start: &Scanner) -> Parsed<MapKey> {
        let spelling = bare_word(*start);
        let text = match node.value {
            Value::Text(text) => text,
            Value::Null if !spelling.is_empty() => spelling.to_string(),
            _ => return Err(start.mistake("a key must be text; add quotes")),
        };
        let is_merge = text == MERGE_KEY && spelling == MERGE_KEY;
        Ok(MapKey { text, line: start.line(), is_merge })
    }
}

/// The `<<`, `~` or letters that come next, after any anchor.
fn bare_word(mut ahead: Scanner<'_>) -> &str {
    if ahead.peek() == Some('&') {
        properties::word(&mut ahead);
        layout::skip_to_content(&mut ahead);
    }
    ahead.take_while(|c| c.is_ascii_alphabetic() || c == '<' || c == '~')
}

/// A map's own entries win over the merged ones, wherever the merge key stands.
pub fn from_entries(entries: Vec<MapEntry>) -> Parsed<Value> {
    let mut merged = Vec::new();
    let mut own = Vec::new();
    for MapEntry { key, value } in entries {
        if key.is_merge {
            merged.extend(entries_to_merge(value, key.line)?);
        } else {
            own.push((key.text, Node { line: key.line, value }));
        }
    }
    merged.append(&mut own);
    Ok(Value::Map(keep_last_values(merged)))
}

/// The entries that a merge key brings in. In a list of maps the first map wins, so its entries
/// are returned last, where they replace the others.
fn entries_to_merge(value: Value, line: usize) -> Parsed<Vec<(String, Node)>> {
    let maps = match value {
        Value::List(items) => items,
        value => vec![Node { line, value }],
    };
    let mut all_entries = Vec::new();
    for map in maps.into_iter().rev() {
        let Value::Map(entries) = map.value else {
            return Err(Mistake::new(line, "a merge key takes a map, or a list of maps"));
        };
        all_entries.extend(entries);
    }
    Ok(all_entries)
}

/// A repeated key keeps its first place and takes its last value.
fn keep_last_values(entries: Vec<(String, Node)>) -> Vec<(String, Node)> {
    let mut places = HashMap::new();
    let mut unique = Vec::new();
    for (key, node) in entries {
        if let Some(&place) = places.get(&key) {
            unique[place] = (key, node);
        } else {
            places.insert(key.clone(), unique.len());
            unique.push((key, node));
        }
    }
    unique
}
