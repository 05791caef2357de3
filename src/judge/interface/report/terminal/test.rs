//! The report of a judged solution: a line for each case, the detail of a failure, a summary.

use std::collections::HashMap;

use super::line::{table, verbatim, Line, Style, BADGE_WIDTH};
use super::{failure, Console};
use crate::engine::grade::{CaseResult, Halt, Outcome, Plan, Reveal, Score, Solution};
use crate::engine::verdict::{Status, Verdict};
use crate::interface::report::error::halt_message;
use crate::interface::report::outcome::{
    count_alike, does_not_compile, group_remark, totals, UNCHECKED_SHOWN,
};
use crate::interface::report::{case_message, rules, units, FollowUp, SummaryRow};
use crate::support::limits::Limits;
use crate::support::locale::{worded, Locale};
use crate::support::words::count;

const INDENT: &str = "  ";
/// The width of a verdict's code, such as `TLE`, in the table of groups.
const VERDICT_WIDTH: usize = 3;
/// The columns that a case's line needs besides its name.
const WIDTH_BESIDES_NAME: usize = 30;
const NARROWEST_NAME: usize = 6;
/// With fewer columns left on a case's line, its message is left out.
const NARROWEST_MESSAGE: usize = 10;

/// Prints cases as they finish, in columns that were measured beforehand.
#[derive(Default)]
pub struct CaseTable {
    name_width: usize,
    is_verbose: bool,
    /// The first few cases that had no answer, with their detail.
    unchecked: Vec<CaseResult>,
}

impl CaseTable {
    /// Prints the heading.
    pub fn begin(
        console: &Console,
        plan: &Plan,
        solution: &Solution,
        limits: &Limits,
    ) -> CaseTable {
        print_heading(console, plan, solution, limits);
        let mut name_width =
            plan.each_case().map(|(_, case)| Line::new(&case.name).width()).max().unwrap_or(0);
        if let Some(columns) = console.columns() {
            name_width =
                name_width.min(columns.saturating_sub(WIDTH_BESIDES_NAME).max(NARROWEST_NAME));
        }
        CaseTable {
            name_width,
            is_verbose: plan.reveal == Reveal::EveryCase,
            unchecked: Vec::new(),
        }
    }

    /// Prints a case's line. A duplicate of another case gets no line.
    pub fn row(&mut self, console: &Console, case: &CaseResult) {
        if case.is_repeat {
            return;
        }
        let time = units::time(case.usage.cpu);
        let memory = units::memory(case.usage.memory);
        let mut line = Line::new(INDENT)
            .join(Line::badge(case.verdict))
            .join(Line::new(&case.name).clip(self.name_width))
            .pad_to(INDENT.len() + BADGE_WIDTH + self.name_width)
            .text(format!(" {time:>10} {memory:>10}"));
        let message = self.message(case, console.locale());
        let has_room = console.columns().unwrap_or(usize::MAX) >= line.width() + NARROWEST_MESSAGE;
        if has_room && !message.is_empty() {
            line = line.add(Style::Faint, format!("  {message}"));
        }
        console.print_clipped([line]);

        if self.is_verbose {
            failure::everything(console, case);
        } else if case.verdict == Verdict::Ran && self.unchecked.len() < UNCHECKED_SHOWN {
            self.unchecked.push(case.clone());
        }
    }

    fn message(&self, case: &CaseResult, locale: Locale) -> String {
        if case.verdict != Verdict::Accepted {
            case_message::of(case, locale)
        } else if case.wrote_to_stderr && !self.is_verbose {
            worded!(locale, "wrote to stderr; see --verbose", "stderr 출력 있음 (--verbose)")
        } else {
            String::new()
        }
    }

    /// Prints what follows the cases' lines.
    pub fn conclude(self, console: &Console, outcome: &Outcome, follow_up: &FollowUp) {
        console.clear_status();
        // Cases with no answer are shown in full only if no case was checked.
        let in_full = if outcome.verdict() == Some(Verdict::Ran) {
            &self.unchecked
        } else {
            &outcome.notable
        };
        // The most useful failure is printed last, so that it stays on the screen.
        for case in in_full.iter().rev() {
            failure::show(console, case, count_alike(outcome, case), follow_up);
        }
        if !in_full.is_empty() || outcome.score.is_some() {
            console.blank_line();
        }
        if let Some(score) = &outcome.score {
            print_groups(console, score);
        }
        for warning in &outcome.warnings {
            console.warn(warning);
        }
        match &outcome.halt {
            Some(halt) => print_halt(console, outcome, halt),
            None => print_totals(console, outcome),
        }
    }
}

/// Names the problem, the solution and its limits.
pub fn print_heading(console: &Console, plan: &Plan, solution: &Solution, limits: &Limits) {
    console.clear_status();
    let heading =
        Line::styled(Style::Strong, &plan.problem.name).text(format!("  {}", solution.label()));
    // A package's heading is not cut off, since it ends with the rules that the judge assumed.
    if plan.problem.about.format.is_some() {
        console.print([heading.aside(rules::of_package(plan, Some(limits)))]);
    } else {
        let limits = format!("  {}", units::limits(limits.cpu, limits.memory));
        console.print_clipped([heading.add(Style::Faint, limits)]);
    }
}

fn print_groups(console: &Console, score: &Score) {
    let mut rows = Vec::new();
    for group in score.leaves() {
        let verdict = match group.verdict {
            Some(verdict) => Line::verdict(verdict),
            None => Line::new("-"),
        };
        rows.push(vec![
            verdict.pad_to(VERDICT_WIDTH),
            Line::new(&group.name),
            Line::new(units::score(group)),
            Line::styled(Style::Faint, group_remark(group)),
        ]);
    }
    rows.push(vec![
        Line::default(),
        Line::styled(Style::Strong, "total"),
        Line::styled(Style::Strong, units::score(&score.total)),
    ]);
    console.print_clipped(table(rows, &[2]));
}

fn print_halt(console: &Console, outcome: &Outcome, halt: &Halt) {
    let name = &outcome.problem;
    let label = match halt {
        Halt::DidNotCompile(compiler_output) => {
            console.print(verbatim(compiler_output));
            if let Some(hint) = &outcome.hint {
                console.print(failure::hint_lines(console, hint));
            }
            let text = format!("{name}: {}", does_not_compile(outcome, console.locale()));
            return console.print_labelled(Line::badge(Verdict::CompileError), &text);
        }
        Halt::Error(_) => return console.error(&halt_message(halt)),
        Halt::JudgeFailed(_) => Line::badge(Verdict::JudgeError),
        Halt::NotJudged(_) => not_judged(),
        Halt::Skipped(_) => Line::styled(Style::Faint, "skipped "),
    };
    console.print_labelled(label, &format!("{name}: {}", halt_message(halt)));
}

fn print_totals(console: &Console, outcome: &Outcome) {
    let label = match outcome.verdict() {
        Some(verdict) => Line::badge(verdict),
        None => not_judged(),
    };
    let locale = console.locale();
    let text = units::problem_and_score(outcome, locale) + &totals(outcome, locale);
    console.print_labelled(label, &text);
}

fn not_judged() -> Line {
    Line::styled(Style::Notable, "not judged ")
}

/// The last line, after several problems. Where one problem was judged with several solutions, it
/// names the solutions that failed.
pub fn summary(console: &Console, rows: &[SummaryRow], untouched: usize) {
    let mut rows_of_problem: HashMap<&str, usize> = HashMap::new();
    for row in rows {
        *rows_of_problem.entry(&row.problem).or_default() += 1;
    }
    let mut failed = Vec::new();
    for row in rows.iter().filter(|row| row.status != Status::Passed) {
        let is_ambiguous = rows_of_problem[row.problem.as_str()] > 1 && !row.solution.is_empty();
        failed.push(if is_ambiguous { row.solution.as_str() } else { row.problem.as_str() });
    }

    let noun = if rows_of_problem.len() < rows.len() { "solution" } else { "problem" };
    let passed = format!("{} of {} passed", rows.len() - failed.len(), count(rows.len(), noun));
    let worst = rows.iter().map(|row| row.status).max().unwrap_or(Status::Passed);
    let mut line = Line::styled(Style::of_status(worst), passed);
    if !failed.is_empty() {
        line = line.text(format!("; see {}", failed.join(", ")));
    }
    console.blank_line();
    if untouched > 0 {
        console.print([
            Line::styled(Style::Faint, "skipped ").text(count(untouched, "untouched template"))
        ]);
    }
    console.print([line]);
}

/// Prints the last line of `dojang run`: how the run ended, its time and its memory.
pub fn usage(console: &Console, run: &CaseResult) {
    failure::everything(console, run);
    let mut text = run.message.clone();
    if !text.is_empty() {
        text += "; ";
    }
    let usage = run.usage;
    text += &format!(
        "{} CPU, {} wall, {}",
        units::time(usage.cpu),
        units::time(usage.wall),
        units::memory(usage.memory)
    );
    console.print_labelled(Line::badge(run.verdict), &text);
}
