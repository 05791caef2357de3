//! The report of a judged solution: a line for each case, the detail of a failure, a summary.

use super::line::{table, Line, Style};
use super::{failure, units, Commands, Console};
use crate::engine::grade::{CaseResult, GroupResult, Halt, Outcome, Score};
use crate::engine::problem::{Check, Flow, Problem, Source, TimeLimit};
use crate::engine::verdict::{Status, Verdict};
use crate::support::error::shown;
use crate::support::limits::Limits;
use crate::support::words::{count, points};

/// How many cases that had no answer are shown in full.
const SHOWN_IN_FULL: usize = 3;

/// Prints cases as they finish, in columns that were measured beforehand.
#[derive(Default)]
pub struct CaseTable {
    name_width: usize,
    is_verbose: bool,
    unchecked: Vec<CaseResult>,
}

impl CaseTable {
    pub fn begin(
        console: &Console,
        problem: &Problem,
        solution: &str,
        limits: &Limits,
        is_verbose: bool,
    ) -> CaseTable {
        console.clear_status();
        let heading = Line::styled(Style::Strong, &problem.name).text(format!("  {solution}"));
        match problem.about.format {
            Some(_) => console.print([heading.join(rules(problem, Some(limits)))]),
            None => console.print_clipped([heading
                .add(Style::Faint, format!("  {}", units::limits(limits.cpu, limits.memory)))]),
        }
        let widest =
            problem.listed_cases().map(|case| Line::new(&case.name).width()).max().unwrap_or(0);
        let room = console.columns().map_or(widest, |columns| columns.saturating_sub(30).max(6));
        CaseTable { name_width: widest.min(room), is_verbose, ..CaseTable::default() }
    }

    /// A case that repeats another gets no line.
    pub fn row(&mut self, console: &Console, case: &CaseResult) {
        if case.is_repeat {
            return;
        }
        let is_kept = case.verdict == Verdict::Ran
            && self.unchecked.len() < SHOWN_IN_FULL
            && !self.is_verbose;
        self.unchecked.extend(is_kept.then(|| case.clone()));
        let line = Line::new("  ")
            .join(badge(case.verdict))
            .join(Line::new(&case.name).clip(self.name_width))
            .pad_to(7 + self.name_width);
        let line = line.text(format!(
            " {:>10} {:>10}",
            units::time(case.usage.cpu),
            units::memory(case.usage.memory)
        ));
        let has_room = console.columns().map_or(true, |columns| columns >= line.width() + 10);
        let message = match case.verdict {
            Verdict::Accepted if case.wrote_to_stderr && !self.is_verbose && has_room => {
                "wrote to stderr; see --verbose"
            }
            _ if case.verdict == Verdict::Accepted || !has_room => "",
            _ => &case.message,
        };
        console.print_clipped([line.add(
            Style::Faint,
            if message.is_empty() { String::new() } else { format!("  {message}") },
        )]);
        if self.is_verbose {
            failure::everything(console, case);
        }
    }

    /// What follows the cases' lines.
    pub fn conclude(self, console: &Console, outcome: &Outcome, commands: &Commands) {
        console.clear_status();
        // The output of a case with no answer is worth a look only when there is nothing else to see.
        let detailed = if outcome.verdict() == Some(Verdict::Ran) {
            &self.unchecked
        } else {
            &outcome.notable
        };
        // The best one to start from comes last, where it stays in view.
        for case in detailed.iter().rev() {
            let is_alike = |it: &&CaseResult| {
                it.id != case.id && !it.is_repeat && it.verdict.is_failure() && it.is_like(case)
            };
            failure::show(console, case, outcome.cases.iter().filter(is_alike).count(), commands);
        }
        if !detailed.is_empty() || outcome.score.is_some() {
            console.print([Line::default()]);
        }
        outcome.score.iter().for_each(|score| groups(console, score));
        outcome.warnings.iter().for_each(|warning| console.warn(warning));
        last_line(console, outcome);
    }
}

/// A verdict in a column of five.
pub fn badge(verdict: Verdict) -> Line {
    Line::styled(Style::of(verdict), verdict.code()).pad_to(5)
}

/// A package's format, limits and checker, for a report's first line. `limits` are a solution's.
pub fn rules(problem: &Problem, limits: Option<&Limits>) -> Line {
    let Some(format) = problem.about.format else { return Line::default() };
    let own = problem.limits.time.known().map(|time| (time, problem.limits.memory));
    let limits = limits
        .map(|it| (it.cpu, it.memory))
        .or(own)
        .map(|(time, memory)| units::limits(time, memory));
    let limits = limits.unwrap_or_default()
        + match problem.limits.time {
            TimeLimit::Assumed(_) => " (assumed; set them with --time-limit and --memory-limit)",
            TimeLimit::Measured(_) => " (time derived from its submissions)",
            _ => "",
        };
    let name = |source: &Source| {
        shown(source.origin.strip_prefix(&problem.about.folder).unwrap_or(&source.origin))
    };
    let check = match &problem.flow {
        Flow::Batch(_, Check::Compare(usual)) => units::comparison(
            problem.cases.last().and_then(|case| case.comparison).unwrap_or(*usual),
        ),
        Flow::Batch(_, Check::Program(checker)) => format!("checker {}", name(&checker.source)),
        Flow::Interactive(interactor, None) => format!("interactor {}", name(&interactor.source)),
        Flow::Interactive(interactor, Some(checker)) => {
            format!("interactor {}, checker {}", name(&interactor.source), name(&checker.source))
        }
        Flow::LacksInteractor => "no interactor".to_string(),
    };
    let mut parts = vec![format!("{format} package"), limits, check];
    parts.extend_from_slice(&problem.about.assumptions);
    Line::styled(Style::Faint, format!("  {}", parts.join("; ")))
}

fn groups(console: &Console, score: &Score) {
    let row = |group: &GroupResult| {
        let why = match (&group.unmet, group.verdict) {
            (Some(name), _) => format!("needs {name}"),
            (None, None) => "not run".to_string(),
            _ => String::new(),
        };
        let verdict =
            group.verdict.map_or(Line::new("-"), |it| Line::styled(Style::of(it), it.code()));
        vec![
            verdict.pad_to(3),
            Line::new(&group.name),
            Line::new(earned(group)),
            Line::styled(Style::Faint, why),
        ]
    };
    let total = vec![
        Line::default(),
        Line::styled(Style::Strong, "total"),
        Line::styled(Style::Strong, earned(&score.total)),
    ];
    console.print_clipped(table(
        score.groups.iter().filter(|it| it.is_leaf).map(row).chain([total]).collect(),
        &[2],
    ));
}

/// `30 / 100`.
pub fn earned(group: &GroupResult) -> String {
    points(group.score)
        + &group.max_score.map_or(String::new(), |most| format!(" / {}", points(most)))
}

fn last_line(console: &Console, outcome: &Outcome) {
    let name = &outcome.problem;
    match (&outcome.halt, outcome.verdict()) {
        (Some(Halt::DidNotCompile(errors)), Some(verdict)) => {
            console.print(super::console::verbatim(errors));
            outcome.hint.iter().for_each(|hint| console.print(failure::hint(console, hint)));
            console.print(console.labelled(
                badge(verdict),
                &format!("{name}: {} does not compile", outcome.solution),
            ));
        }
        (Some(halt), Some(verdict)) => {
            console.print(console.labelled(badge(verdict), &format!("{name}: {}", halt.message())))
        }
        (Some(Halt::Skipped(reason)), None) => console.print(
            console.labelled(Line::styled(Style::Faint, "skipped "), &format!("{name}: {reason}")),
        ),
        (Some(Halt::NotJudged(reason)), None) => {
            console.print(console.labelled(
                Line::styled(Style::Notable, "not judged "),
                &format!("{name}: {reason}"),
            ))
        }
        (Some(halt), None) => console.error(&halt.message()),
        (None, verdict) => console.print(console.labelled(
            verdict.map_or(Line::styled(Style::Notable, "not judged "), badge),
            &format!("{name}: {}", tally(outcome)),
        )),
    }
}

fn tally(outcome: &Outcome) -> String {
    let (passed, unchecked, total) =
        (outcome.count(Verdict::Accepted), outcome.count(Verdict::Ran), outcome.cases.len());
    let cases = match unchecked {
        0 => format!("{passed} of {} passed", count(total, "case")),
        _ if unchecked == total => {
            "nothing was judged, as there is no .out file and no reference".to_string()
        }
        _ => format!("{passed} of {} passed, {unchecked} had no answer", count(total, "case")),
    };
    let score = outcome
        .score
        .as_ref()
        .map_or(String::new(), |it| format!("{} points; ", earned(&it.total)));
    let lack = outcome.missing_cases.as_ref().map_or(String::new(), |lack| format!("; but {lack}"));
    format!(
        "{score}{cases}; at most {} and {}{lack}",
        units::time(outcome.peak().cpu),
        units::memory(outcome.peak().memory)
    )
}

/// The last line, after several problems.
pub fn summary(console: &Console, statuses: &[(String, Status)]) {
    let troubled: Vec<&str> = statuses
        .iter()
        .filter(|(_, status)| *status != Status::Passed)
        .map(|(name, _)| name.as_str())
        .collect();
    let worst = statuses.iter().map(|(_, status)| *status).max().unwrap_or(Status::Passed);
    let passed = format!(
        "{} of {} passed",
        statuses.len() - troubled.len(),
        count(statuses.len(), "problem")
    );
    let rest =
        if troubled.is_empty() { String::new() } else { format!("; see {}", troubled.join(", ")) };
    console.print([Line::default(), Line::styled(Style::of_status(worst), passed).text(rest)]);
}

/// The end of `dojang run`.
pub fn usage(console: &Console, run: &CaseResult) {
    failure::everything(console, run);
    let (usage, separator) = (run.usage, if run.message.is_empty() { "" } else { "; " });
    let text = format!(
        "{}{separator}{} CPU, {} wall, {}",
        run.message,
        units::time(usage.cpu),
        units::time(usage.wall),
        units::memory(usage.memory)
    );
    console.print(console.labelled(badge(run.verdict), &text));
}
