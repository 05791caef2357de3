//! Writes a table. Core has no attributes to align or rule its cells, so they get classes.

use crate::support::formats::formula::tree::{Layout, Style, Table};
use crate::support::formats::html::{element, Element};
use crate::support::formats::Alignment;

pub fn write(table: &Table, surrounding: Style) -> Element {
    let style = match table.layout {
        _ if surrounding == Style::Script => Style::Script,
        Layout::Aligned | Layout::Gathered => Style::Display,
        _ => Style::Text,
    };
    let mut written = match table.layout {
        Layout::Aligned => element("mtable").class("aligned"),
        Layout::Stack => element("mtable").class("stack"),
        _ => element("mtable"),
    };
    if style == Style::Display {
        written = written.attribute("displaystyle", true);
    }
    for (row, cells) in table.rows.iter().enumerate() {
        let mut line = element("mtr");
        for (column, cell) in cells.iter().enumerate() {
            line = line.child(empty_cell(table, row, column).child(super::write(cell, style)));
        }
        written = written.child(line);
    }
    written
}

fn empty_cell(table: &Table, row: usize, column: usize) -> Element {
    let mut classes = Vec::new();
    match table.alignment(column) {
        Alignment::Left => classes.push("left"),
        Alignment::Right => classes.push("right"),
        Alignment::Center => {}
    }
    if row == 0 && table.row_rules.contains(&0) {
        classes.push("rule-above");
    }
    if table.row_rules.contains(&(row + 1)) {
        classes.push("rule-below");
    }
    if column == 0 && table.column_rules.contains(&0) {
        classes.push("rule-left");
    }
    if table.column_rules.contains(&(column + 1)) {
        classes.push("rule-right");
    }
    if classes.is_empty() {
        return element("mtd");
    }
    element("mtd").class(&classes.join(" "))
}
