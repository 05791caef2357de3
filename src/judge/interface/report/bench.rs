//! The ranking of `bench`, with a bar for each solution.

use std::path::Path;

use super::line::{table, Line, Style};
use super::{test, units, Console};
use crate::engine::problem::Problem;
use crate::features::bench::{Entrant, Timing};
use crate::support::disk::files;
use crate::support::words::count;

pub fn progress(console: &Console, round: usize, solution: &str) {
    console.status(|| {
        if round == 0 {
            format!("warming up {solution}")
        } else {
            format!("round {round}: {solution}")
        }
    });
}

pub fn ranking(console: &Console, problem: &Problem, entrants: &[Entrant]) {
    console.clear_status();
    let ranked: Vec<(&str, &Timing)> = entrants
        .iter()
        .filter_map(|entrant| Some((&*entrant.label, entrant.result.as_ref().ok()?)))
        .collect();
    if let (Some((_, fastest)), Some((_, slowest))) = (ranked.first(), ranked.last()) {
        let method = format!(
            "  CPU time over {}, median of {}",
            count(problem.listed.len(), "case"),
            count(fastest.rounds.len(), "round")
        );
        console.print_clipped([Line::styled(Style::Strong, &problem.name)
            .add(Style::Faint, method)
            .join(test::rules(problem, None))]);
        let mut rows = vec![["", "median", "spread", "memory", "ratio"]
            .map(|title| Line::styled(Style::Faint, title))
            .to_vec()];
        rows.extend(ranked.iter().map(|(label, timing)| {
            let spread =
                100.0 * timing.spread().as_secs_f64() / timing.median().as_secs_f64().max(1e-9);
            let figures = [
                units::time(timing.median()),
                format!("±{spread:.0}%"),
                units::memory(timing.memory),
                format!("{:.2}×", timing.ratio_to(fastest)),
            ];
            [short_label(label, entrants)].into_iter().chain(figures).map(Line::new).collect()
        }));
        let lines = table(rows, &[1, 2, 3, 4]);
        let room = console.width().saturating_sub(lines[0].width() + 2).min(40);
        let bars = [None]
            .into_iter()
            .chain(ranked.iter().map(|(_, timing)| Some(bar(timing.ratio_to(slowest), room))));
        console.print(
            lines
                .into_iter()
                .zip(bars)
                .map(|(line, bar)| line.text("  ").add(Style::Good, bar.unwrap_or_default())),
        );
    }
    for entrant in entrants {
        match &entrant.result {
            Ok(timing) if timing.unchecked => console.warn(&format!(
                "{}: some outputs went unchecked, for lack of an answer",
                entrant.label
            )),
            Ok(_) => {}
            Err(failed) => {
                let label =
                    Line::new("  ").join(failed.verdict.map(test::badge).unwrap_or_default());
                console.print(console.labelled(
                    label,
                    &format!("{} is not ranked: {}", entrant.label, failed.message),
                ));
            }
        }
    }
}

/// The file's name alone, if that tells it from the others.
fn short_label(label: &str, all: &[Entrant]) -> String {
    let name = |label: &str| files::name(Path::new(label));
    let is_unique = all.iter().filter(|other| name(&other.label) == name(label)).count() == 1;
    if is_unique && all.iter().any(|it| it.label == label && it.is_file) {
        name(label)
    } else {
        label.to_string()
    }
}

/// In eighths of a column, and never empty.
fn bar(share: f64, room: usize) -> String {
    let eighths = ((share * 8.0 * room as f64) as usize).clamp(room.min(1), 8 * room);
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
