//! Writes a table in padded columns, or as `a, b; c, d` where there is room for only one line.

use super::block::{self, Block};
use super::piece::{Piece, Shape};
use super::{text_of, Flattener, Room};
use crate::support::formats::formula::tree::{Layout, Table};
use crate::support::formats::Alignment;

impl Flattener {
    pub(super) fn add_table(&mut self, table: &Table) {
        // An environment around one equation adds nothing to it.
        if let [cells] = table.rows.as_slice() {
            if let [only] = cells.as_slice() {
                return self.add(only);
            }
        }
        let mut rows = Vec::new();
        for cells in &table.rows {
            rows.push(cells.iter().map(|cell| text_of(cell, self.room)).collect());
        }
        let text = if self.room == Room::Lines {
            in_columns(table, &rows)
        } else {
            on_one_line(table, &rows)
        };
        self.push(Piece::new(text, Shape::Compound));
    }
}

fn on_one_line(table: &Table, rows: &[Vec<String>]) -> String {
    let between_cells = if table.layout == Layout::Aligned { " " } else { ", " };
    let lines: Vec<String> = rows.iter().map(|cells| cells.join(between_cells)).collect();
    lines.join("; ")
}

fn in_columns(table: &Table, rows: &[Vec<String>]) -> String {
    let mut widths = Vec::new();
    for cells in rows {
        widths.resize(widths.len().max(cells.len()), 0);
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = block::width(cell).max(*width);
        }
    }
    let lines: Vec<String> = rows.iter().map(|cells| padded_row(table, cells, &widths)).collect();
    let rule = "─".repeat(lines.iter().map(|line| block::width(line)).max().unwrap_or(0));
    let mut ruled = Vec::new();
    for index in 0..=lines.len() {
        if table.row_rules.contains(&index) {
            ruled.push(rule.as_str());
        }
        ruled.extend(lines.get(index).map(String::as_str));
    }
    ruled.join("\n")
}

fn padded_row(table: &Table, cells: &[String], widths: &[usize]) -> String {
    let mut row = Block::default();
    for (column, cell) in cells.iter().enumerate() {
        if column > 0 {
            row.append(before_column(table, column));
        }
        let spare = widths[column] - block::width(cell);
        let before = match table.alignment(column) {
            // Centred equations would only look ragged.
            Alignment::Center if table.layout == Layout::Gathered => 0,
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        row.append(&" ".repeat(before));
        row.append(cell);
        row.append(&" ".repeat(spare - before));
    }
    row.into_text()
}

fn before_column(table: &Table, column: usize) -> &'static str {
    if table.column_rules.contains(&column) {
        " │ "
    } else if table.layout == Layout::Aligned && column % 2 == 1 {
        " "
    } else {
        "  "
    }
}
