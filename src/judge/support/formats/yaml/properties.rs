//! What may stand before a value: an anchor (`&name`), which an alias (`*name`) repeats later, and
//! a tag (`!!str`), which gives the value's type. YAML calls the two a node's properties.

use std::collections::HashMap;

use super::layout::{is_space_or_line_end, FLOW_INDICATORS};
use super::{Node, Value, YamlReader};
use crate::support::formats::scanner::Scanner;
use crate::support::formats::{Mistake, Parsed, DEEPEST};

/// The most that a document's aliases may repeat, as [`size`] counts it. Aliases of aliases
/// multiply, so a few lines could otherwise fill the memory.
const MAX_REPEATED_SIZE: usize = 1 << 20;
const NULL_SPELLINGS: [&str; 5] = ["", "~", "null", "Null", "NULL"];
/// The tags whose values stay text. A lone `!` means that a scalar is a string.
const TEXT_TAGS: [&str; 6] = ["!", "!!str", "!!int", "!!float", "!!bool", "!!timestamp"];

/// A value as it is written, before its tag is applied.
pub enum NodeContent {
    /// A scalar with no quotes, which may spell null.
    Plain(String),
    /// A scalar in quotes, or below `|` or `>`.
    Quoted(String),
    Collection(Value),
    Alias(Value),
}

impl NodeContent {
    pub fn empty() -> NodeContent {
        NodeContent::Plain(String::new())
    }
}

#[derive(Default)]
pub struct Properties<'a> {
    anchor: Option<&'a str>,
    tag: Option<&'a str>,
}

impl<'a> Properties<'a> {
    pub fn is_empty(&self) -> bool {
        self.anchor.is_none() && self.tag.is_none()
    }

    /// Reads an anchor or a tag if one comes next, and returns whether it did.
    pub fn read_one(&mut self, scanner: &mut Scanner<'a>) -> Parsed<bool> {
        let earlier = match scanner.peek() {
            Some('&') => self.anchor.replace(name(scanner)?),
            Some('!') => self.tag.replace(word(scanner)),
            _ => return Ok(false),
        };
        if earlier.is_some() {
            return Err(scanner.mistake("a value takes only one anchor and one tag"));
        }
        Ok(true)
    }
}

/// Reads an anchor, an alias or a tag, with its leading `&`, `*` or `!`.
pub fn word<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    // A tag that is spelled out may hold a comma: `!<tag:yaml.org,2002:str>`.
    if scanner.rest().starts_with("!<") {
        return scanner.take_while(|c| !is_space_or_line_end(c));
    }
    scanner.take_while(|c| !is_space_or_line_end(c) && !FLOW_INDICATORS.contains(&c))
}

/// Reads an anchor or an alias, and returns its name.
fn name<'a>(scanner: &mut Scanner<'a>) -> Parsed<&'a str> {
    let (sign, name) = word(scanner).split_at(1);
    if name.is_empty() {
        return Err(scanner.mistake(format!("a text that starts with {sign} needs quotes")));
    }
    Ok(name)
}

/// The values that have been given an anchor so far, by the anchor's name.
#[derive(Default)]
pub struct Anchors<'a> {
    values: HashMap<&'a str, Value>,
    /// The size of all that the aliases have repeated so far.
    repeated: usize,
}

impl<'a> YamlReader<'a> {
    /// Applies the tag to the content, and keeps the result under the anchor.
    pub(super) fn node(
        &mut self,
        line: usize,
        properties: Properties<'a>,
        content: NodeContent,
    ) -> Parsed<Node> {
        if matches!(content, NodeContent::Alias(_)) && !properties.is_empty() {
            return Err(Mistake::new(line, "an alias takes no anchor and no tag"));
        }
        let value = match properties.tag {
            Some(tag) => tagged_value(content, tag, line)?,
            None => untagged_value(content),
        };
        if let Some(anchor) = properties.anchor {
            self.anchors.values.insert(anchor, value.clone());
        }
        Ok(Node { line, value })
    }

    /// Reads `*name`, and returns a copy of the value that has that anchor.
    pub(super) fn alias(&mut self) -> Parsed<Value> {
        let name = name(&mut self.scanner)?;
        let Some(value) = self.anchors.values.get(name) else {
            return Err(self.scanner.mistake(format!(
                "no value above has the anchor &{name:.40}; a text that starts with * needs quotes"
            )));
        };
        self.anchors.repeated += size(value);
        if self.anchors.repeated > MAX_REPEATED_SIZE {
            return Err(self.scanner.mistake("the aliases up to here repeat more than 1 MiB"));
        }
        if self.depth + depth(value) > DEEPEST {
            return Err(Mistake::too_deep(self.scanner.line()));
        }
        Ok(value.clone())
    }
}

fn untagged_value(content: NodeContent) -> Value {
    match content {
        NodeContent::Plain(text) if NULL_SPELLINGS.contains(&text.as_str()) => Value::Null,
        NodeContent::Plain(text) | NodeContent::Quoted(text) => Value::Text(text),
        NodeContent::Collection(value) | NodeContent::Alias(value) => value,
    }
}

fn tagged_value(content: NodeContent, tag: &str, line: usize) -> Parsed<Value> {
    match (content, tag) {
        (NodeContent::Collection(list @ Value::List(_)), "!" | "!!seq") => Ok(list),
        (NodeContent::Collection(map @ Value::Map(_)), "!" | "!!map") => Ok(map),
        (NodeContent::Plain(_) | NodeContent::Quoted(_), "!!null") => Ok(Value::Null),
        // PyYAML's writer in C spells null like this when it quotes every scalar.
        (NodeContent::Quoted(text), "!") if text == "null" => Ok(Value::Null),
        (NodeContent::Plain(text) | NodeContent::Quoted(text), _) if TEXT_TAGS.contains(&tag) => {
            Ok(Value::Text(text))
        }
        _ => Err(Mistake::new(
            line,
            format!("the tag {tag:.40} is not supported here; remove it, or add quotes"),
        )),
    }
}

/// A measure of the memory that a value takes: 1 for each value in it, and 1 for each byte of text.
fn size(value: &Value) -> usize {
    let inner: usize = match value {
        Value::Null => 0,
        Value::Text(text) => text.len(),
        Value::List(items) => items.iter().map(|item| size(&item.value)).sum(),
        Value::Map(entries) => {
            entries.iter().map(|(key, node)| key.len() + size(&node.value)).sum()
        }
    };
    1 + inner
}

/// How many levels of lists and maps a value has.
fn depth(value: &Value) -> usize {
    let deepest_inner = match value {
        Value::Null | Value::Text(_) => return 0,
        Value::List(items) => items.iter().map(|item| depth(&item.value)).max(),
        Value::Map(entries) => entries.iter().map(|(_, node)| depth(&node.value)).max(),
    };
    1 + deepest_inner.unwrap_or(0)
}
