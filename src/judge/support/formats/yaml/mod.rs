//! A reader for one YAML 1.2 document. Every scalar but null stays text, since only the caller
//! knows whether `1.10` is a number or a version.
//!
//! Anchors, aliases, merge keys (`<<`) and the standard tags such as `!!str` are read. A second
//! document, any other tag, and a key that is not text are refused.
//!
//! An *indicator* is the standard's word for a character with a special meaning, such as the `-`
//! before a list's item. A *scalar* is a value that is neither a list nor a map.
//!
//! The contests' own tools use PyYAML, which takes any indentation between brackets or quotes.
//! So does this reader, although the standard does not.

mod block;
mod block_scalar;
mod flow;
mod layout;
mod map;
mod properties;
mod scalar;
#[cfg(test)]
mod tests;

use self::block::ValuePrefix;
use self::properties::Anchors;
use super::scanner::Scanner;
use super::{Mistake, Parsed, DEEPEST};

/// YAML 1.1 ends a line at each of these, and YAML 1.2 does not.
const AMBIGUOUS_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The line on which the value starts or, for a value in a map, the line of its key.
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Text(String),
    List(Vec<Node>),
    /// In the file's order. A key that is repeated appears once, with its last value.
    Map(Vec<(String, Node)>),
}

pub fn parse(text: &str) -> Result<Node, Mistake> {
    let text = with_unix_line_ends(text);
    refuse_ambiguous_line_ends(&text)?;
    YamlReader { scanner: Scanner::new(&text), depth: 0, anchors: Anchors::default() }.document()
}

/// Every line of the result ends in `\n`, even the last.
fn with_unix_line_ends(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

fn refuse_ambiguous_line_ends(text: &str) -> Parsed<()> {
    let mut scanner = Scanner::new(text);
    scanner.take_while(|c| !AMBIGUOUS_LINE_ENDS.contains(&c));
    let Some(found) = scanner.peek() else { return Ok(()) };
    let code = u32::from(found);
    Err(scanner.mistake(format!(
        "some YAML readers end a line at the character U+{code:04X}; \
         remove it, or write \\u{code:04X} in double quotes"
    )))
}

/// The state of reading one document. More of its methods are in `block.rs`, `flow.rs` and `properties.rs`.
struct YamlReader<'a> {
    scanner: Scanner<'a>,
    /// How many lists and maps are open.
    depth: usize,
    anchors: Anchors<'a>,
}

impl YamlReader<'_> {
    fn document(&mut self) -> Parsed<Node> {
        self.document_start()?;
        let root = self.block_node(0, ValuePrefix::DocumentStart)?;
        self.document_end()?;
        Ok(root)
    }

    /// Passes any directives such as `%YAML 1.2`, and the `---` that must follow them.
    fn document_start(&mut self) -> Parsed<()> {
        let mut last_directive_line = None;
        layout::skip_to_content(&mut self.scanner);
        while self.scanner.peek() == Some('%') {
            last_directive_line = Some(self.scanner.line());
            self.directive()?;
            layout::skip_to_content(&mut self.scanner);
        }
        if layout::is_at_marker(&self.scanner, "---") {
            self.scanner.eat("---");
        } else if let Some(line) = last_directive_line {
            return Err(Mistake::new(line, "a line of --- must follow this directive"));
        }
        Ok(())
    }

    /// The standard asks a reader to pass over a directive that it does not know.
    fn directive(&mut self) -> Parsed<()> {
        let line = self.scanner.take_while(|c| c != '\n');
        let words: Vec<&str> =
            line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        match words[..] {
            ["%YAML", "1.0" | "1.1" | "1.2" | "1.3"] => Ok(()),
            ["%YAML", ..] => Err(self.scanner.mistake("write %YAML 1.2, or remove this line")),
            ["%TAG", ..] => Err(self.scanner.mistake("%TAG is not supported; remove this line")),
            _ => Ok(()),
        }
    }

    fn document_end(&mut self) -> Parsed<()> {
        layout::skip_to_content(&mut self.scanner);
        if !layout::is_at_document_end(&self.scanner) {
            return Err(layout::misplaced_line(&self.scanner));
        }
        while layout::is_at_marker(&self.scanner, "...") {
            self.scanner.eat("...");
            layout::skip_to_content(&mut self.scanner);
        }
        if !self.scanner.is_at_end() {
            return Err(self.scanner.mistake("a second document is not supported"));
        }
        Ok(())
    }

    /// Reads a list or a map, one level deeper.
    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Parsed<Value>) -> Parsed<Value> {
        if self.depth == DEEPEST {
            return Err(Mistake::too_deep(self.scanner.line()));
        }
        self.depth += 1;
        let collection = read(self)?;
        self.depth -= 1;
        Ok(collection)
    }
}
