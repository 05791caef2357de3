//! Reads the environments, which are all tables: matrices, arrays, cases and aligned equations.

use std::mem;

use super::delimiters::{fenced, NO_DELIMITER};
use super::tokens::Token::{Character, Command};
use super::Reader;
use crate::support::formats::formula::font::Font;
use crate::support::formats::formula::tree::{Layout, Node, Style, Table};
use crate::support::formats::Alignment;

/// Plain text pads each line to the widest, so this bound keeps its size linear in the source's.
const MOST_LINE_BREAKS: usize = 100;

impl Reader<'_> {
    /// Reads what follows `\begin`, up to and with its `\end`.
    pub(super) fn environment(&mut self) -> Option<Node> {
        let full_name = self.tokens.raw_argument()?;
        let name = full_name.trim_end_matches('*');
        let empty = self.empty_table(name)?;
        let mut table = Node::Table(Box::new(self.rows(empty)?));
        self.tokens.expect(Command("end"))?;
        if self.tokens.raw_argument()? != full_name {
            return None;
        }
        if name == "smallmatrix" {
            table = Node::Styled(Box::new(table), Style::Script);
        }
        let (opening, closing) = match name {
            "pmatrix" => ('(', ')'),
            "bmatrix" => ('[', ']'),
            "Bmatrix" => ('{', '}'),
            "vmatrix" => ('|', '|'),
            "Vmatrix" => ('‖', '‖'),
            "cases" | "dcases" => ('{', NO_DELIMITER),
            "rcases" => (NO_DELIMITER, '}'),
            _ => return Some(table),
        };
        Some(fenced(opening, vec![table], closing))
    }

    /// Reads the argument of `\substack`.
    pub(super) fn substack(&mut self) -> Option<Node> {
        self.tokens.skip_blanks();
        self.tokens.expect(Character('{'))?;
        let table = self.rows(Table::new(Layout::Stack))?;
        self.tokens.expect(Character('}'))?;
        Some(Node::Table(Box::new(table)))
    }

    /// Reads an environment's own arguments, and gives its table with no rows yet.
    fn empty_table(&mut self, name: &str) -> Option<Table> {
        let layout = match name {
            "matrix" | "smallmatrix" | "pmatrix" | "bmatrix" | "Bmatrix" | "vmatrix"
            | "Vmatrix" => Layout::Matrix,
            "cases" | "dcases" | "rcases" => Layout::Cases,
            "aligned" | "align" | "flalign" | "split" => Layout::Aligned,
            "alignedat" | "alignat" => {
                self.tokens.raw_argument()?;
                Layout::Aligned
            }
            "gathered" | "gather" | "multline" | "equation" | "displaymath" => Layout::Gathered,
            "eqnarray" => return array("rcl"),
            "array" | "subarray" => return array(self.tokens.raw_argument()?),
            _ => return None,
        };
        Some(Table::new(layout))
    }

    /// Adds rows to `table`, up to the first thing that ends a list and starts no cell.
    pub(super) fn rows(&mut self, mut table: Table) -> Option<Table> {
        loop {
            self.tokens.skip_blanks();
            while self.tokens.eat(Command("hline")) {
                table.row_rules.insert(table.rows.len());
                self.tokens.skip_blanks();
            }
            // A `\\` after the last row starts no new one.
            let is_at_end =
                matches!(self.tokens.peek(), None | Some(Command("end") | Character('}')));
            if is_at_end && !table.rows.is_empty() {
                return Some(table);
            }
            let cells = self.cells(&table.layout)?;
            table.rows.push(cells);
            if !matches!(self.tokens.peek(), Some(Command("\\" | "cr" | "newline"))) {
                return Some(table);
            }
            self.line_break()?;
        }
    }

    fn cells(&mut self, layout: &Layout) -> Option<Vec<Node>> {
        let mut cells = Vec::new();
        loop {
            // Each cell is a formula of its own, which no font around the table reaches.
            let surrounding = mem::replace(&mut self.font, Font::Math);
            let mut nodes = self.list()?;
            self.font = surrounding;
            // The right side goes on from the left one, so its first `=` or `+` has an operand.
            if *layout == Layout::Aligned && cells.len() % 2 == 1 {
                nodes.insert(0, Node::empty());
            }
            cells.push(Node::Group(nodes));
            if !self.tokens.eat(Character('&')) {
                return Some(cells);
            }
        }
    }

    /// Passes `\\` and the room that it asks for, as in `\\[2pt]`.
    fn line_break(&mut self) -> Option<()> {
        self.tokens.next();
        self.line_breaks += 1;
        if self.line_breaks > MOST_LINE_BREAKS {
            return None;
        }
        if self.tokens.eat(Character('[')) {
            self.length()?;
            self.tokens.expect(Character(']'))?;
        }
        Some(())
    }
}

/// An empty table with columns such as `r|ll`.
fn array(columns: &str) -> Option<Table> {
    let mut table = Table::new(Layout::Matrix);
    let mut alignments = Vec::new();
    for column in columns.chars() {
        match column {
            'l' => alignments.push(Alignment::Left),
            'c' => alignments.push(Alignment::Center),
            'r' => alignments.push(Alignment::Right),
            '|' => {
                table.column_rules.insert(alignments.len());
            }
            ' ' => {}
            _ => return None,
        }
    }
    table.layout = Layout::Array(alignments);
    Some(table)
}
