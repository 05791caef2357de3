//! Values that do not depend on indentation, which YAML calls flow style: `[a, b]`, `{a: b}`,
//! plain and quoted scalars, and aliases.

use super::layout::{self, eat_indicator};
use super::map::{self, MapEntry, MapKey};
use super::properties::{NodeContent, Properties};
use super::scalar::{self, ScalarContext};
use super::{Node, Value, YamlReader};
use crate::support::formats::{Mistake, Parsed};

impl YamlReader<'_> {
    /// Reads a value with its anchor and its tag. The value may be empty, as in `{a: , b: 1}`.
    pub(super) fn flow_node(&mut self, context: ScalarContext) -> Parsed<Node> {
        let line = self.scanner.line();
        let mut properties = Properties::default();
        while properties.read_one(&mut self.scanner)? {
            layout::skip_to_content(&mut self.scanner);
        }
        if scalar::is_at_end_of_plain(&self.scanner, context) {
            return self.node(line, properties, NodeContent::empty());
        }
        let content = self.flow_content(context)?;
        self.node(line, properties, content)
    }

    pub(super) fn flow_content(&mut self, context: ScalarContext) -> Parsed<NodeContent> {
        match self.scanner.peek() {
            Some('[') => self.nested(Self::flow_list).map(NodeContent::Collection),
            Some('{') => self.nested(Self::flow_map).map(NodeContent::Collection),
            Some('*') => self.alias().map(NodeContent::Alias),
            _ => scalar::read(&mut self.scanner, context),
        }
    }

    fn flow_list(&mut self) -> Parsed<Value> {
        self.between_brackets("]", Self::flow_item).map(Value::List)
    }

    fn flow_map(&mut self) -> Parsed<Value> {
        map::from_entries(self.between_brackets("}", Self::flow_entry)?)
    }

    /// Reads from an opening bracket through the closing one. A comma may follow the last item.
    fn between_brackets<T>(
        &mut self,
        closing: &str,
        read_item: fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let first_line = self.scanner.line();
        let never_closed =
            || Mistake::new(first_line, format!("put {closing} after the last item"));
        self.scanner.next_char();

        let mut items = Vec::new();
        let mut is_comma_due = false;
        loop {
            layout::skip_to_content(&mut self.scanner);
            if layout::is_at_document_end(&self.scanner) {
                return Err(never_closed());
            }
            if self.scanner.eat(closing) {
                return Ok(items);
            }
            if is_comma_due {
                if !self.scanner.eat(",") {
                    return Err(self.scanner.mistake(format!(
                        "put a comma between the items, and {closing} after the last"
                    )));
                }
                is_comma_due = false;
            } else if self.scanner.peek() == Some(',') {
                return Err(self.scanner.mistake("an item is missing before this comma"));
            } else {
                items.push(read_item(self)?);
                is_comma_due = true;
            }
        }
    }

    /// An item may be an entry with no braces: `[a: 1]` means `[{a: 1}]`.
    fn flow_item(&mut self) -> Parsed<Node> {
        let start = self.scanner;
        if layout::is_at_indicator(&self.scanner, "?") {
            let entry = self.flow_entry()?;
            return Ok(Node { line: start.line(), value: map::from_entries(vec![entry])? });
        }
        let item = self.flow_node(ScalarContext::Flow)?;
        layout::skip_spaces(&mut self.scanner);
        if self.scanner.peek() != Some(':') || self.scanner.line() != start.line() {
            return Ok(item);
        }
        let entry = MapEntry { key: MapKey::new(item, &start)?, value: self.value_after_key()? };
        Ok(Node { line: start.line(), value: map::from_entries(vec![entry])? })
    }

    fn flow_entry(&mut self) -> Parsed<MapEntry> {
        if eat_indicator(&mut self.scanner, "?") {
            layout::skip_to_content(&mut self.scanner);
        }
        let start = self.scanner;
        let key = MapKey::new(self.flow_node(ScalarContext::Flow)?, &start)?;
        Ok(MapEntry { key, value: self.value_after_key()? })
    }

    /// A key with no colon has the value null.
    fn value_after_key(&mut self) -> Parsed<Value> {
        layout::skip_to_content(&mut self.scanner);
        if !self.scanner.eat(":") {
            return Ok(Value::Null);
        }
        layout::skip_to_content(&mut self.scanner);
        Ok(self.flow_node(ScalarContext::Flow)?.value)
    }
}
