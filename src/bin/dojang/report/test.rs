//! The report of a judged solution: a line for each case, the detail of a failure, a summary.

use super::line::{Line, Style};
use super::visible::plain;
use super::{excerpt, units, Console};
use crate::error::shown;
use crate::grade::{CaseResult, Detail, Halt, Outcome, Speaker};
use crate::model::{Limits, Status, Verdict};
use crate::words::count;
use crate::workspace::Case;

/// How many lines are shown from each end of a long stderr.
const STDERR_LINES: usize = 10;

/// Prints cases as they finish, in columns that were measured beforehand.
pub struct CaseTable<'a> {
    console: &'a Console,
    name_width: usize,
}

impl<'a> CaseTable<'a> {
    pub fn begin(
        console: &'a Console,
        problem: &str,
        solution: &str,
        limits: &Limits,
        cases: &[Case],
    ) -> CaseTable<'a> {
        let limits = units::limits(limits.cpu, limits.memory);
        console.print_clipped([Line::styled(Style::Strong, problem)
            .text(format!("  {solution}"))
            .add(Style::Faint, format!("  {limits}"))]);
        let widest = cases.iter().map(|case| Line::new(&case.name).width()).max().unwrap_or(0);
        CaseTable {
            console,
            name_width: console
                .columns()
                .map_or(widest, |columns| widest.min(columns.saturating_sub(30).max(6))),
        }
    }

    pub fn row(&self, case: &CaseResult) {
        let line = Line::new("  ")
            .join(badge(case.verdict))
            .join(Line::new(&case.name).clip(self.name_width))
            .pad_to(7 + self.name_width);
        let line = line.text(format!(
            " {:>10} {:>10}",
            units::time(case.usage.cpu),
            units::memory(case.usage.memory)
        ));
        let has_room = self.console.columns().map_or(true, |columns| columns >= line.width() + 10);
        let message =
            if case.verdict == Verdict::Accepted || !has_room { "" } else { &case.message };
        self.console.print_clipped([line.add(
            Style::Faint,
            if message.is_empty() { String::new() } else { format!("  {message}") },
        )]);
    }
}

/// A verdict in a column of five.
pub(super) fn badge(verdict: Verdict) -> Line {
    Line::styled(Style::of(verdict), verdict.code()).pad_to(5)
}

/// What follows the cases' lines. `repeat` gives the command that runs one case again.
pub fn conclude(console: &Console, outcome: &Outcome, repeat: &dyn Fn(&str) -> String) {
    console.clear_status();
    // The output of a case with no answer is worth a look only when there is nothing else to see.
    let all_ran = outcome.verdict() == Some(Verdict::Ran);
    let detailed = outcome
        .cases
        .iter()
        .filter(|case| case.detail.is_some() && (case.verdict.is_failure() || all_ran));
    for case in detailed.clone() {
        failure(console, case, &repeat(&case.name));
    }
    console.print(detailed.take(1).map(|_| Line::default()));

    let name = &outcome.problem;
    match (&outcome.halt, outcome.verdict()) {
        (Some(Halt::DidNotCompile(errors)), Some(verdict)) => {
            console.print(super::console::verbatim(errors));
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
            verdict.map(badge).unwrap_or_default(),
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
    format!(
        "{cases}; at most {} and {}",
        units::time(outcome.peak().cpu),
        units::memory(outcome.peak().memory)
    )
}

pub(super) fn failure(console: &Console, case: &CaseResult, repeat: &str) {
    let Some(Detail {
        input,
        answer,
        output,
        at_difference,
        answered_by,
        conversation,
        stderr,
        helper_said,
    }) = case.detail.as_deref()
    else {
        return;
    };
    let columns = console.width();
    let mut lines = vec![Line::default()];
    lines.extend(console.labelled(
        badge(case.verdict),
        &[case.name.as_str(), &case.message].join(if case.message.is_empty() { "" } else { ": " }),
    ));
    let mut section = |title: &str, body: Vec<Line>| {
        if !body.is_empty() {
            lines.push(Line::styled(Style::Strong, format!("  {title}")).clip(columns));
            lines.extend(body);
        }
    };
    let draw = |text: &Option<_>| {
        text.as_ref().map_or(Vec::new(), |text| excerpt::draw(text, *at_difference, columns))
    };
    section("input", excerpt::draw(input, false, columns));
    section(
        &answered_by
            .as_ref()
            .map_or("answer".to_string(), |source| format!("answer, from {}", shown(source))),
        draw(answer),
    );
    section("output", draw(output));
    section(
        "end of the conversation",
        conversation.iter().map(|(speaker, text)| spoken(*speaker, text).clip(columns)).collect(),
    );
    section("stderr", both_ends(stderr));
    section("the problem's program said", both_ends(helper_said));
    lines.push(Line::styled(Style::Strong, "  repeat ").text(repeat));
    console.print(lines);
}

fn spoken(speaker: Speaker, text: &[u8]) -> Line {
    let name = if speaker == Speaker::Solution { "  solution" } else { "interactor" };
    Line::styled(Style::Faint, format!("    {name} │ "))
        .text(plain(text.strip_suffix(b"\n").unwrap_or(text)))
}

fn both_ends(text: &[u8]) -> Vec<Line> {
    let lines = text
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .filter(|line| !line.is_empty());
    let mut lines: Vec<Line> = lines
        .map(|line| Line::new("    ").text(plain(line).replace("\\t", "    ")).clip(300))
        .collect();
    if lines.len() > 2 * STDERR_LINES + 1 {
        lines.splice(
            STDERR_LINES..lines.len() - STDERR_LINES,
            [Line::styled(Style::Faint, "    …")],
        );
    }
    lines
}

/// The last line, after several problems.
pub fn summary(console: &Console, statuses: &[(&str, Status)]) {
    let troubled: Vec<&str> = statuses
        .iter()
        .filter(|(_, status)| *status != Status::Passed)
        .map(|(name, _)| *name)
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
