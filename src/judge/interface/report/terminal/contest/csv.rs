//! The standings as CSV, with the fields that their JSON has.

use crate::features::contest::{Table, TeamKind};
use crate::interface::report::contest::whole_minutes;
use crate::support::formats::csv::text_field;
use crate::support::words::points;

pub fn text(table: &Table) -> String {
    let mut text = "rank,name,solved,penalty,score,is_ghost".to_string();
    for label in &table.labels {
        for column in ["tries", "minute", "score"] {
            text += &format!(",{}", text_field(&format!("{label} {column}")));
        }
    }
    text.push('\n');
    for row in &table.rows {
        text += &format!(
            "{},{},{},{},{},{}",
            row.rank,
            text_field(&row.team.name),
            row.solved,
            whole_minutes(row.penalty),
            points(row.score),
            row.team.kind == TeamKind::Ghost
        );
        for cell in &row.cells {
            let minute = cell.solved_at.map(|time| whole_minutes(time).to_string());
            text +=
                &format!(",{},{},{}", cell.tries, minute.unwrap_or_default(), points(cell.score));
        }
        text.push('\n');
    }
    text
}
