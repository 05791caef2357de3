//! How practice is going.

use std::time::Duration;

use super::line::{table, Line, Style};
use super::{failure, test, units, Commands, Console};
use crate::engine::grade::Outcome;
use crate::engine::workspace::track;
use crate::features::practice::coach::Review;
use crate::features::practice::Standing;
use crate::support::words::count;

const SCREEN_LINES: usize = 24;
const VERDICTS_SHOWN: usize = 6;

pub fn overview(console: &Console, problems: &[(String, Standing)]) {
    if !problems.is_empty() {
        standings(console, problems);
    }
    let is_solved = |name: &str| {
        problems.iter().any(|(it, standing)| it == name && standing.best_run.is_some())
    };
    let row = |stage: &track::Stage| {
        let solved = stage.problems.iter().filter(|name| is_solved(name)).count();
        let name = |line: Line, name: &&str| {
            line.add(if is_solved(name) { Style::Good } else { Style::Faint }, format!("{name} "))
        };
        vec![
            Line::new(stage.number.to_string()),
            Line::styled(Style::Strong, stage.title),
            Line::new(format!("{solved}/{}", stage.problems.len())),
            stage.problems.iter().fold(Line::default(), name),
        ]
    };
    console.print_clipped(table(track::stages().iter().map(row).collect(), &[0]));
    let side_trips = Vec::from_iter(track::stages().iter().flat_map(|it| &it.side_trips).copied());
    console.print([
        Line::styled(Style::Faint, format!("  Side trips: {}", side_trips.join(" "))),
        Line::default(),
    ]);
}

/// A problem of the track has a row once it is started.
fn standings(console: &Console, problems: &[(String, Standing)]) {
    let mut rows = vec![["", "", "attempts", "hints", "solved in", "best run", "verdicts"]
        .map(|title| Line::styled(Style::Faint, title))
        .to_vec()];
    for (name, standing) in
        problems.iter().filter(|(name, it)| it.started.is_some() || !track::has(name))
    {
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
    if rows.len() > 1 {
        console.print_clipped(table(rows, &[2, 3, 4, 5]).into_iter().chain([Line::default()]));
    }
    let solved = problems.iter().filter(|(_, standing)| standing.best_run.is_some()).count();
    console.print([
        Line::new(format!("{solved} of {} solved.", count(problems.len(), "problem"))),
        Line::default(),
    ]);
}

/// One failure and the coach's words, which together fit the screen.
pub fn review(console: &Console, outcome: &Outcome, review: &Review, commands: &Commands) {
    console.clear_status();
    let say = |text: &str| console.labelled(Line::styled(Style::Notable, "  coach  "), text);
    let (case, mut after) = (&review.failure, Vec::new());
    if let Some([passed, failed]) = &review.sizes {
        after.extend(say(&match passed == failed {
            true => format!(
                "It passes other inputs with {passed}; the shape of this one makes it too slow."
            ),
            false => format!("It is right up to {passed}, and too slow with {failed}."),
        }));
    }
    after.extend(review.mistake.iter().flat_map(|sentence| say(sentence)));
    let (name, label, command) = match &review.found {
        Some(files) => ("a smaller input that also fails", "  save   ", commands.save(files)),
        None => (&*case.name, "  repeat ", Some(commands.repeat(&case.name))),
    };
    after.extend(command.map(|command| Line::styled(Style::Strong, label).text(command)));
    let score = outcome.score.iter().map(|it| format!("{} points; ", test::earned(&it.total)));
    let passed = outcome.cases.iter().take_while(|it| !it.verdict.is_failure()).count();
    let summary = format!(
        "{}: {}{} passed before the first failure",
        outcome.problem,
        String::from_iter(score),
        count(passed, "case")
    );
    after
        .extend(console.labelled(test::badge(outcome.verdict().unwrap_or(case.verdict)), &summary));
    // The prompt takes a line, and a long command wraps.
    let room = console.height().min(SCREEN_LINES).saturating_sub(after.len() + 2);
    console.print(failure::brief(console, &case.renamed(name), room).into_iter().chain(after));
}

/// The times are those of the slowest case.
pub fn solved(
    console: &Console,
    standing: &Standing,
    yours: Duration,
    shipped: Option<(String, Duration)>,
) {
    console.clear_status();
    let attempts =
        standing.verdicts.iter().position(|verdict| verdict == "AC").map_or(0, |index| index + 1);
    let effort = format!(
        "in {}, with {} and {}{}.",
        units::span(standing.time_to_solve.unwrap_or_default()),
        count(attempts, "attempt"),
        count(standing.hints, "hint"),
        if standing.had_editorial { ", after the editorial" } else { "" }
    );
    console.print(
        [Line::default()]
            .into_iter()
            .chain(console.labelled(Line::styled(Style::Good, "Solved "), &effort)),
    );
    let (extension, shipped) = shipped.unzip();
    let whose = format!("the shipped solution (.{})", extension.unwrap_or_default());
    let times = [("this run", Some(yours)), ("your best", standing.best_run), (&whose, shipped)];
    let rows = times
        .into_iter()
        .filter_map(|(whose, time)| Some(vec![Line::new(whose), Line::new(units::time(time?))]));
    console.print(table(rows.collect(), &[1]));
}
