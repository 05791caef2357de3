//! Lists and maps that are laid out by indentation, which YAML calls block style.

use super::layout::{self, eat_sign, indentation, is_at_sign};
use super::map::{self, Entry, Key};
use super::properties::{self, Content, Properties};
use super::scalar::{self, Context};
use super::{block_scalar, Node, Value, YamlReader};
use crate::support::formats::scanner::Scanner;
use crate::support::formats::Parsed;

/// What comes just before a value.
#[derive(Clone, Copy)]
pub enum Lead {
    DocumentStart,
    /// The `-` of a list's item.
    Dash,
    /// `key:`
    Key,
    /// The `?` or the `:` of an entry whose key has a line of its own.
    ExplicitKey,
}

impl Lead {
    /// `- a: 1` is a map in a list, but `b: a: 1` is a mistake.
    fn allows_collection_on_same_line(self) -> bool {
        matches!(self, Lead::Dash | Lead::ExplicitKey)
    }

    /// The dashes of a list may stand right below the list's key.
    fn allows_unindented_list(self) -> bool {
        matches!(self, Lead::Key | Lead::ExplicitKey)
    }
}

impl YamlReader<'_> {
    /// Reads a value whose lines are indented by at least `least_indent`.
    pub(super) fn block_node(&mut self, least_indent: usize, lead: Lead) -> Parsed<Node> {
        let mut line = self.scanner.line();
        let mut properties = Properties::default();
        // An anchor or a tag may stand on a line before its value, so each turn reads one of them.
        let content = loop {
            layout::skip_to_content(&mut self.scanner);
            if self.is_past_value(least_indent, lead) {
                break Content::empty();
            }
            line = self.scanner.line();
            let may_start_collection = layout::is_first_on_line(&self.scanner)
                || (lead.allows_collection_on_same_line() && properties.is_empty());
            if may_start_collection && is_at_sign(&self.scanner, "-") {
                break Content::Collection(self.nested(Self::block_list)?);
            }
            if may_start_collection && is_at_entry(&self.scanner) {
                break Content::Collection(self.nested(Self::block_map)?);
            }
            if !properties.read_one(&mut self.scanner)? {
                break self.scalar_or_flow(least_indent)?;
            }
        };
        self.node(line, properties, content)
    }

    /// Whether the next content belongs to an outer list or map, so that the value is empty.
    fn is_past_value(&self, least_indent: usize, lead: Lead) -> bool {
        if layout::is_at_document_end(&self.scanner) {
            return true;
        }
        if !layout::is_first_on_line(&self.scanner) {
            return false;
        }
        let indent = indentation(self.scanner.line_so_far());
        if lead.allows_unindented_list() && is_at_sign(&self.scanner, "-") {
            return indent + 1 < least_indent;
        }
        indent < least_indent
    }

    fn scalar_or_flow(&mut self, least_indent: usize) -> Parsed<Content> {
        if self.scanner.rest().starts_with(['|', '>']) {
            return block_scalar::read(&mut self.scanner, least_indent).map(Content::Quoted);
        }
        let content = self.flow_content(Context::Block { least_indent })?;
        if layout::skip_to_line_end(&mut self.scanner) {
            return Ok(content);
        }
        if is_at_sign(&self.scanner, ":") {
            let message = "a key cannot stand here; check the indentation, or add quotes";
            return Err(self.scanner.mistake(message));
        }
        Err(self.scanner.mistake("this value has text after it"))
    }

    fn block_list(&mut self) -> Parsed<Value> {
        let column = self.scanner.line_so_far().len();
        let mut items = Vec::new();
        while self.continues_at(column)? && eat_sign(&mut self.scanner, "-") {
            items.push(self.block_node(column + 1, Lead::Dash)?);
        }
        Ok(Value::List(items))
    }

    fn block_map(&mut self) -> Parsed<Value> {
        let column = self.scanner.line_so_far().len();
        let mut entries = Vec::new();
        while self.continues_at(column)? {
            if eat_sign(&mut self.scanner, "?") {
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
    fn implicit_entry(&mut self, column: usize) -> Parsed<Entry> {
        if !is_at_entry(&self.scanner) {
            return Err(self.scanner.mistake("write this line as key: value"));
        }
        let start = self.scanner;
        let key = Key::new(self.flow_node(Context::Key)?, &start)?;
        layout::skip_spaces(&mut self.scanner);
        self.scanner.eat(":");
        let value = self.block_node(column + 1, Lead::Key)?.value;
        Ok(Entry { key, value })
    }

    /// Reads what follows a `?`: a key, and then perhaps a line of `: value`.
    fn explicit_entry(&mut self, column: usize) -> Parsed<Entry> {
        layout::skip_spaces(&mut self.scanner);
        let start = self.scanner;
        let key = Key::new(self.block_node(column + 1, Lead::ExplicitKey)?, &start)?;
        let mut value = Value::Null;
        if self.continues_at(column)? && eat_sign(&mut self.scanner, ":") {
            value = self.block_node(column + 1, Lead::ExplicitKey)?.value;
        }
        Ok(Entry { key, value })
    }
}

/// Whether a `?` comes next, or a key and its colon on one line.
fn is_at_entry(scanner: &Scanner) -> bool {
    if is_at_sign(scanner, "?") {
        return true;
    }
    let mut ahead = *scanner;
    while ahead.rest().starts_with(['&', '!', '*']) {
        properties::word(&mut ahead);
        layout::skip_spaces(&mut ahead);
    }
    if !is_at_sign(&ahead, ":") && scalar::read(&mut ahead, Context::Key).is_err() {
        return false;
    }
    layout::skip_spaces(&mut ahead);
    ahead.line() == scanner.line() && is_at_sign(&ahead, ":")
}
