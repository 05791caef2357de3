//! Lays a table out in aligned columns. If it is too wide, the widest columns are wrapped.

use super::{indented, Renderer, NARROWEST_TEXT};
use crate::interface::report::terminal::line::{Line, Style};
use crate::support::formats::document::{plain_text, Alignment, Block, Cell};

/// The indent of a table, and the space between its columns.
const GAP: usize = 2;
/// A table with more columns is shown with no alignment.
const MOST_COLUMNS: usize = 64;

/// A cell, and the first of its columns.
struct PlacedCell<'a> {
    cell: &'a Cell,
    column: usize,
}

impl Renderer<'_> {
    pub(super) fn table(self, rows: &[Vec<Cell>]) -> Vec<Line> {
        let has_inner_table = rows.iter().flatten().any(|cell| holds_table(&cell.content));
        let placed_rows = place(rows);
        match placed_rows {
            Some(rows) if !has_inner_table => self.aligned_table(&rows),
            _ => rows.iter().flatten().flat_map(|cell| self.blocks(&cell.content)).collect(),
        }
    }

    fn aligned_table(self, rows: &[Vec<PlacedCell>]) -> Vec<Line> {
        let widths = self.column_widths(rows);
        let mut lines = Vec::new();
        for row in rows {
            lines.extend(self.row(row, &widths));
            if row.iter().all(|placed| placed.cell.layout.is_header) {
                let mut rule = Line::default();
                for width in widths.iter().filter(|width| **width > 0) {
                    rule = rule.text(" ".repeat(GAP)).add(Style::Faint, "-".repeat(*width));
                }
                lines.push(rule);
            }
        }
        lines
    }

    fn column_widths(self, rows: &[Vec<PlacedCell>]) -> Vec<usize> {
        let mut cells: Vec<&PlacedCell> = rows.iter().flatten().collect();
        // A cell that spans columns only widens the last of them, and only if it must.
        cells.sort_by_key(|placed| placed.cell.layout.columns);
        let mut widths = vec![0; MOST_COLUMNS];
        for placed in cells {
            let needed = self.cell(placed.cell).iter().map(Line::width).max().unwrap_or(0);
            let missing = needed.min(self.width).saturating_sub(placed.width(&widths));
            widths[placed.column + placed.cell.layout.columns - 1] += missing;
        }
        while start_of(MOST_COLUMNS, &widths) > self.width + GAP {
            match widths.iter_mut().max() {
                Some(widest) if *widest > NARROWEST_TEXT => *widest -= 1,
                _ => break,
            }
        }
        widths
    }

    fn row(self, row: &[PlacedCell], widths: &[usize]) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for placed in row {
            let width = placed.width(widths);
            let cell_lines = Renderer { width, ..self }.cell(placed.cell);
            lines.resize(lines.len().max(cell_lines.len()), Line::default());
            for (line, text) in lines.iter_mut().zip(cell_lines) {
                let spare = width.saturating_sub(text.width());
                let padding = match placed.cell.layout.alignment {
                    Alignment::Left => 0,
                    Alignment::Center => spare / 2,
                    Alignment::Right => spare,
                };
                let start = start_of(placed.column, widths) + padding;
                *line = std::mem::take(line).text(" ").pad_to(start).join(text);
            }
        }
        lines
    }

    fn cell(self, cell: &Cell) -> Vec<Line> {
        match cell.content.as_slice() {
            [Block::Paragraph(text)] if cell.layout.is_header => {
                self.paragraph(text, Style::Strong)
            }
            [Block::Code(code)] => indented("", &plain_text(code)),
            content => self.blocks(content),
        }
    }
}

impl PlacedCell<'_> {
    fn width(&self, widths: &[usize]) -> usize {
        let end = start_of(self.column + self.cell.layout.columns, widths);
        (end - start_of(self.column, widths)).saturating_sub(GAP)
    }
}

/// An empty column takes no room.
fn start_of(column: usize, widths: &[usize]) -> usize {
    GAP + widths[..column]
        .iter()
        .filter(|width| **width > 0)
        .map(|width| width + GAP)
        .sum::<usize>()
}

/// Gives each cell the first columns that no cell above reaches down into. `None` if there are too
/// many columns.
fn place(rows: &[Vec<Cell>]) -> Option<Vec<Vec<PlacedCell<'_>>>> {
    let mut first_free_rows = [0; MOST_COLUMNS];
    let mut placed_rows = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let mut placed = Vec::new();
        let mut column = 0;
        for cell in row {
            while *first_free_rows.get(column)? > index {
                column += 1;
            }
            let end = column + cell.layout.columns;
            first_free_rows.get_mut(column..end)?.fill(index + cell.layout.rows);
            placed.push(PlacedCell { cell, column });
            column = end;
        }
        placed_rows.push(placed);
    }
    Some(placed_rows)
}

/// A cell is rendered once to measure it and once to show it, so tables inside tables would take
/// exponential time. Only the innermost are aligned.
fn holds_table(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| match block {
        Block::Table(_) => true,
        Block::Quote(content) | Block::Figure { content, .. } => holds_table(content),
        Block::List(items) => items.iter().any(|item| holds_table(&item.content)),
        _ => false,
    })
}
