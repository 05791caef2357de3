//! The report of `dojang probe`: a line for each stage, the shares of the limits, and each failure.

use super::line::{indented, Line, Style, BADGE_WIDTH};
use super::{excerpt, Console};
use crate::engine::grade::Excerpt;
use crate::engine::verdict::Verdict;
use crate::features::probe::{Failure, ProbeProgress};
use crate::interface::report::probe::{
    hint_sentence, name, notes, remark, skip_message, summary, worst, ProbeReport,
};
use crate::interface::report::program_messages::both_ends;
use crate::interface::report::units;
use crate::support::error::shown;

const INDENT: &str = "  ";
/// The width of `checked_smallest`, which is the longest name.
const NAME_WIDTH: usize = 16;
const LABEL_WIDTH: usize = 9;
/// How many lines are shown after an input's first, and from each end of stderr.
const INPUT_CONTEXT: usize = 2;
const STDERR_LINES: usize = 4;

pub fn progress(console: &Console, progress: ProbeProgress) {
    match progress {
        ProbeProgress::Running(stage, build) => {
            console.status(|| format!("running {}", name(stage, build)));
        }
        ProbeProgress::MeasuringGrowth => console.status(|| "timing smaller sizes".to_string()),
        ProbeProgress::Finished(row) => {
            let time = units::time(row.result.usage.cpu);
            let memory = units::memory(row.result.usage.memory);
            let line = line_start(Line::badge(row.result.verdict), &name(row.stage, row.build))
                .text(format!(" {time:>10} {memory:>10}"))
                .add(Style::Faint, format!("  {}", remark(row)));
            console.print_clipped([line]);
        }
        ProbeProgress::Skipped(skip) => {
            let no_verdict = Line::styled(Style::Faint, "-").pad_to(BADGE_WIDTH);
            let line = line_start(no_verdict, &skip.stage.name())
                .add(Style::Faint, format!(" skipped as {}", skip_message(skip)));
            console.print([line.clip(console.width())]);
        }
    }
}

fn line_start(badge: Line, name: &str) -> Line {
    Line::new(INDENT).join(badge).text(name).pad_to(INDENT.len() + BADGE_WIDTH + NAME_WIDTH)
}

pub fn end(console: &Console, report: &ProbeReport) {
    let findings = report.findings;
    console.clear_status();
    console.blank_line();
    for (name, text) in worst(report) {
        print_field(console, name, &text);
    }
    for note in notes(findings) {
        print_field(console, "note", &note);
    }
    for failure in &findings.failures {
        print_failure(console, report, failure);
    }
    console.blank_line();
    let text = format!("{}: {}", report.plan.problem.name, summary(findings));
    console.print_labelled(Line::badge(findings.verdict()), &text);
}

fn print_failure(console: &Console, report: &ProbeReport, failure: &Failure) {
    let row = &report.findings.rows[failure.row_index];
    let result = &row.result;
    console.blank_line();
    let heading = format!("{}: {}", failure.saved.name, remark(row));
    console.print_labelled(Line::badge(result.verdict), &heading);
    if let Some(detail) = &result.detail {
        let input = Excerpt::of(&detail.texts.input);
        console.print([Line::styled(Style::Strong, "  input")]);
        console.print(excerpt::head(&input, INPUT_CONTEXT, console.width()));
        if result.hint.is_none()
            && result.verdict == Verdict::RuntimeError
            && result.wrote_to_stderr
        {
            console.print([Line::styled(Style::Strong, "  stderr")]);
            console.print_clipped(indented(both_ends(&detail.stderr, STDERR_LINES)));
        }
    }
    console.print_labelled(label(Style::Notable, "hint"), &hint_sentence(report.findings, row));
    console.print([
        label(Style::Strong, "saved").text(shown(&failure.saved.input)),
        label(Style::Strong, "repeat").text(report.repeat_command(failure)),
    ]);
}

fn print_field(console: &Console, name: &str, text: &str) {
    console.print_labelled(label(Style::Strong, name), text);
}

fn label(style: Style, name: &str) -> Line {
    Line::styled(style, format!("{INDENT}{name}")).pad_to(LABEL_WIDTH)
}
