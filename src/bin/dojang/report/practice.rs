//! How practice is going.

use std::time::Duration;

use super::line::{table, Line, Style};
use super::{units, Console};
use crate::practice::Standing;
use crate::words::count;

const VERDICTS_SHOWN: usize = 6;

pub fn overview(console: &Console, problems: &[(String, Standing)]) {
    let mut rows = vec![["", "", "attempts", "hints", "solved in", "best run", "verdicts"]
        .map(|title| Line::styled(Style::Faint, title))
        .to_vec()];
    for (name, standing) in problems {
        let state = match standing {
            _ if standing.is_under_way() => Line::styled(Style::Notable, "started"),
            Standing { best_run: Some(_), .. } => Line::styled(Style::Good, "solved"),
            _ => Line::styled(Style::Faint, "new"),
        };
        let number = |number: usize| {
            if standing.started.is_some() {
                number.to_string()
            } else {
                String::new()
            }
        };
        let figures = [
            number(standing.verdicts.len()),
            number(standing.hints),
            standing.time_to_solve.map(units::span).unwrap_or_default(),
            standing.best_run.map(units::time).unwrap_or_default(),
            standing.verdicts[standing.verdicts.len().saturating_sub(VERDICTS_SHOWN)..].join(" "),
        ];
        rows.push(
            [Line::styled(Style::Strong, name), state]
                .into_iter()
                .chain(figures.map(Line::new))
                .collect(),
        );
    }
    console.print_clipped(table(rows, &[2, 3, 4, 5]));
    let solved = problems.iter().filter(|(_, standing)| standing.best_run.is_some()).count();
    console.print([
        Line::default(),
        Line::new(format!("{solved} of {} solved.", count(problems.len(), "problem"))),
    ]);
}

/// The times are those of the slowest case.
pub fn solved(console: &Console, standing: &Standing, yours: Duration, shipped: Option<Duration>) {
    console.clear_status();
    let attempts =
        standing.verdicts.iter().position(|verdict| verdict == "AC").map_or(0, |index| index + 1);
    let effort = format!(
        "in {}, with {} and {}.",
        units::span(standing.time_to_solve.unwrap_or_default()),
        count(attempts, "attempt"),
        count(standing.hints, "hint")
    );
    console.print(
        [Line::default()]
            .into_iter()
            .chain(console.labelled(Line::styled(Style::Good, "Solved "), &effort)),
    );
    let times = [
        ("this run", Some(yours)),
        ("your best", standing.best_run),
        ("the shipped solution", shipped),
    ];
    let rows = times
        .into_iter()
        .filter_map(|(whose, time)| Some(vec![Line::new(whose), Line::new(units::time(time?))]));
    console.print(table(rows.collect(), &[1]));
}
