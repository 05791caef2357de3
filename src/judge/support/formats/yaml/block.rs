//! Lists and maps that are laid out by indentation, which YAML calls block style.

use super::layout::{self, eat_indicator, indentation, is_at_indicator};
use super::map::{self, MapEntry, MapKey};
use super::properties::{self, NodeContent, Properties};
use super::scalar::{self, ScalarContext};
use super::{block_scalar, Node, Value, YamlReader};
use crate::support::formats::scanner::Scanner;
use crate::support::formats::Parsed;

/// What comes just before a value.
#[derive(Clone, Copy)]
pub enum ValuePrefix {
    DocumentStart,
    /// The `-` of a list's item.
    Dash,
    /// `key:`
    Key,
    /// The `?` or the `:` of an entry whose key has a line of its own.
    ExplicitKey,
}

impl ValuePrefix {
    /// `- a: 1` is a map in a list, but `b: a: 1` is a mistake.
    fn allows_collection_on_same_line(self) -> bool {
        matches!(self, ValuePrefix::Dash | ValuePrefix::ExplicitKey)
    }

    /// The dashes of a list may stand right below the list's key.
    fn allows_unindented_list(self) -> bool {
        matches!(self, ValuePrefix::Key | ValuePrefix::ExplicitKey)
    }
}

impl YamlReader<'_> {
    /// Reads a value whose lines are indented by at least `min_indent`.
    pub(super) fn block_node(&mut self, min_indent: usize, prefix: ValuePrefix) -> Parsed<Node> {
        let mut line = self.scanner.line();
        let mut properties = Properties::default();
        // An anchor or a tag may stand on a line before its value, so the loop reads them one by one
        // until it comes to the value.
        let content = loop {
            layout::skip_to_content(&mut self.scanner);
            if self.is_past_value(min_indent, prefix) {
                break NodeContent::empty();
            }
            line = self.scanner.line();
            let may_start_collection = layout::is_first_on_line(&self.scanner)
                || (prefix.allows_collection_on_same_line() && properties.is_empty());
            if may_start_collection && is_at_indicator(&self.scanner, "-") {
                break NodeContent::Collection(self.nested(Self::block_list)?);
            }
            if may_start_collection && is_at_entry(&self.scanner) {
                break NodeContent::Collection(self.nested(Self::block_map)?);
            }
            if !properties.read_one(&mut self.scanner)? {
                break self.scalar_or_flow(min_indent)?;
            }
        };
        self.node(line, properties, content)
    }

    /// Whether the next content belongs to an outer list or map, so that the value is empty.
    fn is_past_value(&self, min_indent: usize, prefix: ValuePrefix) -> bool {
        if layout::is_at_document_end(&self.scanner) {
            return true;
        }
        if !layout::is_first_on_line(&self.scanner) {
            return false;
        }
        let indent = indentation(self.scanner.line_so_far());
        if prefix.allows_unindented_list() && is_at_indicator(&self.scanner, "-") {
            // The key is in column `min_indent - 1`, and the dash may be in that column too.
            return indent + 1 < min_indent;
        }
        indent < min_indent
    }

    /// Reads a scalar, an alias, or a list or map in brackets. Nothing may follow it on its line.
    fn scalar_or_flow(&mut self, min_indent: usize) -> Parsed<NodeContent> {
        if self.scanner.rest().starts_with(['|', '>']) {
            return block_scalar::read(&mut self.scanner, min_indent).map(NodeContent::Quoted);
        }
        let content = self.flow_content(ScalarContext::Block { min_indent })?;
        if layout::skip_to_line_end(&mut self.scanner) {
            return Ok(content);
        }
        if is_at_indicator(&self.scanner, ":") {
            let message = "a key cannot stand here; check the indentation, or add quotes";
            return Err(self.scanner.mistake(message));
        }
        Err(self.scanner.mistake("this value has text after it"))
    }

    fn block_list(&mut self) -> Parsed<Value> {
        let column = self.scanner.line_so_far().len();
        let mut items = Vec::new();
        while self.continues_at(column)? && eat_indicator(&mut self.scanner, "-") {
            items.push(self.block_node(column + 1, ValuePrefix::Dash)?);
        }
        Ok(Value::List(items))
    }

    fn block_map(&mut self) -> Parsed<Value> {
        let column = self.scanner.line_so_far().len();
        let mut entries = Vec::new();
        while self.continues_at(column)? {
            if eat_indicator(&mut self.scanner, "?") {
                entries.push(self.explicit_entry(column)?);
            } else {
                entries.push(self.implicit_entry(column)?);
            }
        }
        map::from_entries(entries)
    }

    /// Moves to the next content, and returns whether it starts in this column.
    fn continues_at(&mut self, column: usize) -> Parsed<bool> {
        layout::skip_to_content(&mut self.scanner);
        if layout::is_at_document_end(&self.scanner) {
            return Ok(false);
        }
        let before = self.scanner.line_so_far();
        if before.contains('\t') {
            return Err(layout::misplaced_line(&self.scanner));
        }
        Ok(before.len() == column)
    }

    /// Reads `key: value`.
    fn implicit_entry(&mut self, column: usize) -> Parsed<MapEntry> {
        if !is_at_entry(&self.scanner) {
            return Err(self.scanner.mistake("write this line as key: value"));
        }
        let start = self.scanner;
        let key = MapKey::new(self.flow_node(ScalarContext::Key)?, &start)?;
        layout::skip_spaces(&mut self.scanner);
        self.scanner.eat(":");
        let value = self.block_node(column + 1, ValuePrefix::Key)?.value;
        Ok(MapEntry { key, value })
    }

    /// Reads what follows a `?`: a key, and then perhaps a line of `: value`.
    fn explicit_entry(&mut self, column: usize) -> Parsed<MapEntry> {
        layout::skip_spaces(&mut self.scanner);
        let start = self.scanner;
        let key = MapKey::new(self.block_node(column + 1, ValuePrefix::ExplicitKey)?, &start)?;
        let mut value = Value::Null;
        if self.continues_at(column)? && eat_indicator(&mut self.scanner, ":") {
            value = self.block_node(column + 1, ValuePrefix::ExplicitKey)?.value;
        }
        Ok(MapEntry { key, value })
    }
}

/// Whether a `?` comes next, or a key and its colon on one line.
fn is_at_entry(scanner: &Scanner) -> bool {
    if is_at_indicator(scanner, "?") {
        return true;
    }
    let mut ahead = *scanner;
    while ahead.rest().starts_with(['&', '!', '*']) {
        properties::word(&mut ahead);
        layout::skip_spaces(&mut ahead);
    }
    if !is_at_indicator(&ahead, ":") && scalar::read(&mut ahead, ScalarContext::Key).is_err() {
        return false;
    }
    layout::skip_spaces(&mut ahead);
    ahead.line() == scanner.line() && is_at_indicator(&ahead, ":")
}
