//! One case in full: its input, the two texts at their difference, and what was said.

use super::line::{Line, Style};
use super::test::badge;
use super::visible::plain;
use super::{excerpt, Console};
use crate::error::shown;
use crate::grade::{CaseResult, Detail, Speaker};

/// How many lines are shown from each end of a long stderr.
const STDERR_LINES: usize = 10;

pub fn show(console: &Console, case: &CaseResult, repeat: &str) {
    let Some(Detail {
        input,
        answer,
        output,
        at_difference,
        answered_by,
        conversation,
        stderr,
        rerun_gave,
        pass,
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
    section("pass", Vec::from_iter(pass.map(|number| Line::new(format!("    {number}")))));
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
    let note = |text: String| Line::styled(Style::Faint, format!("    {text}"));
    let rerun = rerun_gave
        .map(|it| note(format!("not known: a second run, made to record it, gave {}", it.code())));
    section("end of the conversation", Vec::from_iter(rerun));
    section("stderr", both_ends(stderr));
    section("the problem's program said", both_ends(&case.said));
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
