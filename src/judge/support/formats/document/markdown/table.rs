//! A table: a header, a line such as `|---|--:|`, and rows.

use super::{dollars, lines, Reader};
use crate::support::formats::document::builder::Container;
use crate::support::formats::document::{Alignment, CellLayout};

/// The alignment of each column, if these lines start with a table.
pub fn alignments(lines: &[&str]) -> Option<Vec<Alignment>> {
    let [header, dashes, ..] = lines else { return None };
    if !header.contains('|') || !dashes.contains('|') {
        return None;
    }
    let mut alignments = Vec::new();
    for cell in cells(dashes) {
        let inner = cell.trim_matches(':');
        if inner.is_empty() || inner.contains(|c| c != '-') {
            return None;
        }
        alignments.push(match (cell.starts_with(':'), cell.ends_with(':')) {
            (true, true) => Alignment::Center,
            (false, true) => Alignment::Right,
            (_, false) => Alignment::Left,
        });
    }
    Some(alignments)
}

impl Reader<'_> {
    /// Returns how many lines the table has.
    pub(super) fn table(&mut self, lines: &[&str], alignments: &[Alignment]) -> usize {
        let depth = self.builder.open(Container::Table);
        self.row(lines[0], alignments, true);
        let mut length = 2;
        while let Some(line) = lines.get(length) {
            if !line.contains('|') || lines::heading(line).is_some() {
                break;
            }
            self.row(line, alignments, false);
            length += 1;
        }
        self.builder.close_to(depth);
        length
    }

    fn row(&mut self, line: &str, alignments: &[Alignment], is_header: bool) {
        self.builder.start_row();
        for (column, text) in cells(line).into_iter().enumerate() {
            let alignment = alignments.get(column).copied().unwrap_or_default();
            self.builder.start_cell(CellLayout { is_header, alignment, ..CellLayout::default() });
            self.inline(&text.replace("\\|", "|"));
        }
    }
}

/// Splits a row at each `|` that is not escaped, and is not in a formula such as `$|S|$`.
fn cells(line: &str) -> Vec<&str> {
    let line = line.trim();
    let row = line.strip_prefix('|').unwrap_or(line);
    let mut cells = Vec::new();
    let mut start = 0;
    let mut index = 0;
    while let Some(byte) = row.as_bytes().get(index) {
        match byte {
            b'\\' => index += 1,
            b'$' => index += dollars::at_start(&row[index..]).map_or(0, |found| found.length - 1),
            b'|' => {
                cells.push(row[start..index].trim());
                start = index + 1;
            }
            _ => {}
        }
        index += 1;
    }
    if start < row.len() {
        cells.push(row[start..].trim());
    }
    cells
}
