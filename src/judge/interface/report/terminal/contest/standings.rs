//! The standings as a table that fits the terminal.
//!
//! ```text
//!  # team         solved  penalty     A      B   C
//!  1 LOUD Enough       2       95  +/12  +1/63   .
//! >2 kim               1       31  +/31     -2  ?1
//! ```
//!
//! Each cell has a long form, which is used if the names still get enough room.

use crate::engine::contest::Rules;
use crate::features::contest::{Cell, Row, Table, TeamKind};
use crate::interface::report::contest::standings::{
    pending_submissions, shown_rows, state_and_time, tries_sign, NOBODY_YET,
};
use crate::interface::report::contest::{whole_minutes, TableStyle};
use crate::interface::report::terminal::line::{self, Line, Style};
use crate::interface::report::terminal::Console;
use crate::support::words::points;

/// The width of a table that goes to a file or a pipe.
const USUAL_WIDTH: usize = 80;
const NAME_COLUMN: usize = 1;
const NARROWEST_NAME: usize = 6;
const AMPLE_NAME: usize = 20;
const WIDEST_NAME: usize = 40;
const NARROWEST_CELL: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Short,
    Long,
}

/// The titles and then the shown rows, with the width of each column.
struct Grid {
    lines: Vec<Vec<Line>>,
    widths: Vec<usize>,
}

pub fn print(console: &Console, table: &Table, style: TableStyle) {
    console.print_clipped([heading(table)]);
    if table.rows.is_empty() {
        return console.say(NOBODY_YET);
    }
    let shown = shown_rows(table, style);
    let columns = console.columns().unwrap_or(USUAL_WIDTH);
    let mut form = Form::Long;
    let mut grid = Grid::new(table, &shown, form);
    if grid.room_for_names(columns) < grid.widths[NAME_COLUMN].min(AMPLE_NAME) {
        form = Form::Short;
        grid = Grid::new(table, &shown, form);
    }
    let room = grid.room_for_names(columns).clamp(NARROWEST_NAME, WIDEST_NAME);
    grid.widths[NAME_COLUMN] = grid.widths[NAME_COLUMN].min(room);

    let mut lines = vec![grid.line(0)];
    for (position, &index) in shown.iter().enumerate() {
        if position > 0 && shown[position - 1] + 1 < index {
            lines.push(gap());
        }
        lines.push(grid.line(position + 1));
    }
    if shown.last().is_some_and(|&last| last + 1 < table.rows.len()) {
        lines.push(gap());
    }
    console.print_clipped(lines);
    console.print_clipped(
        footnotes(table, shown.len(), form).iter().map(|text| Line::styled(Style::Faint, text)),
    );
}

fn heading(table: &Table) -> Line {
    Line::styled(Style::Strong, state_and_time(table)).text(format!("  {}", table.title))
}

fn gap() -> Line {
    Line::styled(Style::Faint, "  …")
}

fn footnotes(table: &Table, shown: usize, form: Form) -> Vec<String> {
    let mut notes = Vec::new();
    if table.rules == Rules::Icpc {
        let mut cells = table.rows.iter().flat_map(|row| &row.cells);
        let is_untimed = cells.clone().any(|cell| cell.is_untimed)
            && cells.all(|cell| cell.solution_time().is_none());
        let example = if form == Form::Long && !is_untimed {
            "+1/63: solved in minute 63"
        } else {
            "+1: solved"
        };
        notes.push(format!("{example} after 1 rejected try.  -2: 2 rejected tries."));
    }
    if let Some(pending) = pending_submissions(table) {
        notes.push(format!("?: {pending}."));
    }
    if shown < table.rows.len() {
        notes.push(format!("{shown} of {} rows; --all shows the rest.", table.rows.len()));
    }
    notes
}

impl Grid {
    fn new(table: &Table, shown: &[usize], form: Form) -> Grid {
        let totals: &[&str] = match (table.rules, form) {
            (Rules::Icpc, Form::Short) => &["=", "time"],
            (Rules::Icpc, Form::Long) => &["solved", "penalty"],
            (Rules::Points, _) => &["score"],
        };
        let mut titles = vec!["#", "team"];
        titles.extend(totals);
        titles.extend(table.labels.iter().map(String::as_str));
        let mut lines = vec![line::titles(&titles)];
        lines.extend(shown.iter().map(|&index| cells_of(&table.rows[index], table.rules, form)));

        let mut widths = vec![NARROWEST_CELL; titles.len()];
        for line in &lines {
            for (width, cell) in widths.iter_mut().zip(line) {
                *width = cell.width().max(*width);
            }
        }
        // The long form needs more space between its cells to be readable.
        if form == Form::Long {
            widths.iter_mut().skip(NAME_COLUMN + 1).for_each(|width| *width += 1);
        }
        Grid { lines, widths }
    }

    fn room_for_names(&self, columns: usize) -> usize {
        let gaps = self.widths.len() - 1;
        let others = self.widths.iter().sum::<usize>() - self.widths[NAME_COLUMN];
        columns.saturating_sub(gaps + others)
    }

    fn line(&self, index: usize) -> Line {
        let mut line = Line::default();
        let mut start = 0;
        for (column, (cell, &width)) in self.lines[index].iter().zip(&self.widths).enumerate() {
            let cell = cell.clone().clip(width);
            let padding = if column == NAME_COLUMN { 0 } else { width - cell.width() };
            line = line.pad_to(start + padding).join(cell);
            start += width + 1;
        }
        line
    }
}

fn cells_of(row: &Row, rules: Rules, form: Form) -> Vec<Line> {
    let mut cells = match row.team.kind {
        TeamKind::You => vec![
            Line::styled(Style::Strong, format!(">{}", row.rank)),
            Line::styled(Style::Strong, &row.team.name),
        ],
        _ => vec![Line::new(row.rank.to_string()), Line::new(&row.team.name)],
    };
    match rules {
        Rules::Icpc => {
            cells.push(Line::styled(Style::Strong, row.solved.to_string()));
            cells.push(Line::new(whole_minutes(row.penalty).to_string()));
            cells.extend(row.cells.iter().map(|cell| tries_cell(cell, form)));
        }
        Rules::Points => {
            cells.push(Line::styled(Style::Strong, points(row.score)));
            cells.extend(row.cells.iter().map(|cell| score_cell(cell, form)));
        }
    }
    cells
}

fn tries_cell(cell: &Cell, form: Form) -> Line {
    let mut text = tries_sign(cell);
    match cell.solved_at {
        Some(time) => {
            if form == Form::Long && !cell.is_untimed {
                text += &format!("/{}", whole_minutes(time));
            }
            Line::styled(if cell.is_first { Style::Best } else { Style::Good }, text)
        }
        None if cell.pending > 0 => Line::styled(Style::Notable, text),
        None if cell.tries > 0 => Line::styled(Style::Bad, text),
        None => Line::styled(Style::Faint, "."),
    }
}

fn score_cell(cell: &Cell, form: Form) -> Line {
    let score = points(if form == Form::Long { cell.score } else { cell.score.floor() });
    if cell.solved_at.is_some() {
        Line::styled(Style::Good, score)
    } else if cell.pending > 0 {
        Line::styled(Style::Notable, format!("{score}?"))
    } else if cell.tries > 0 {
        Line::new(score)
    } else {
        Line::styled(Style::Faint, ".")
    }
}
