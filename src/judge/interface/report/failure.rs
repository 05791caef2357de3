//! One case in full: its input, its answer and output at their difference, and what was said.

use super::line::{Line, Style};
use super::visible::plain;
use super::{excerpt, hint, Console, FollowUp};
use crate::engine::grade::{CaseResult, Detail, Excerpt, Hint, LoneTest, Speaker, Text};
use crate::engine::verdict::Verdict;
use crate::support::error::shown;

/// How many lines are shown on each side of a difference. `WHOLE` shows the whole text.
const USUAL_CONTEXT: usize = 2;
const WHOLE: usize = usize::MAX;
/// A sample is shown whole if its texts are no longer than this, and fit the screen together with
/// so many other lines.
const LONGEST_WHOLE_TEXT: usize = 16 << 10;
const OTHER_LINES: usize = 6;

/// How many lines are shown from each end of what a checker said.
const FEEDBACK_LINES: usize = 10;
const LONGEST_STDERR_LINE: usize = 300;

/// What a brief report keeps: the last lines of a conversation and of stderr, and the input of a
/// TLE only if it has fewer bytes than this.
const BRIEF_CONVERSATION_LINES: usize = 6;
const BRIEF_STDERR_LINES: usize = 4;
const BRIEF_SLOW_INPUT: u64 = 1 << 10;

/// How many lines of context are shown of a case's texts.
#[derive(Clone, Copy)]
struct Extent {
    input: usize,
    answer_and_output: usize,
}

/// `alike` is how many other cases failed in the same way.
pub fn show(console: &Console, case: &CaseResult, alike: usize, follow_up: &FollowUp) {
    let Some(detail) = &case.detail else { return };
    let mut page = Page::with_heading(console, case, alike);
    if let Some(number) = detail.pass {
        page.section("pass", vec![Line::new(format!("    {number}"))]);
    }
    if case.is_sample && fits_whole(console, detail) {
        page.texts(detail, Extent { input: WHOLE, answer_and_output: WHOLE });
    } else if let Some(test) = &detail.lone_test {
        page.lone_test(test);
    } else {
        page.texts(detail, Extent { input: USUAL_CONTEXT, answer_and_output: USUAL_CONTEXT });
    }
    page.conversation("end of the conversation", detail);
    page.section("stderr", both_ends(&detail.stderr, console.height() / 6));
    page.section("the problem's program said", both_ends(&case.feedback, FEEDBACK_LINES));
    page.hint(case);
    if let Some(test) = detail.lone_test.as_ref().filter(|test| test.fails_alone) {
        if let Some(command) = follow_up.save(&test.files) {
            page.lines.push(
                Line::styled(Style::Strong, format!("  save test {} ", test.number)).text(command),
            );
        }
    }
    page.lines.push(Line::styled(Style::Strong, "  repeat ").text(follow_up.repeat(&case.name)));
    console.print(page.lines);
}

/// As much of a failure as `room` lines hold. The answer and the output shrink first.
pub fn brief(console: &Console, case: &CaseResult, room: usize) -> Vec<Line> {
    let mut detail = case.detail.as_deref().cloned().unwrap_or_default();
    detail.answered_by = None;
    // A run that did not finish has no output to compare.
    if !matches!(case.verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
        detail.texts.answer = None;
        detail.texts.output = None;
    }
    detail.conversation.drain(..detail.conversation.len().saturating_sub(BRIEF_CONVERSATION_LINES));

    let mut lines = Vec::new();
    for (input, answer_and_output) in
        [(6, 2), (6, 1), (6, 0), (4, 0), (3, 0), (2, 0), (1, 0), (0, 0)]
    {
        lines = brief_lines(console, case, &detail, Extent { input, answer_and_output });
        if lines.len() <= room {
            break;
        }
    }
    lines
}

fn brief_lines(console: &Console, case: &CaseResult, detail: &Detail, extent: Extent) -> Vec<Line> {
    let mut page = Page::with_heading(console, case, 0);
    if case.verdict != Verdict::TimeLimit || case.input_size < BRIEF_SLOW_INPUT {
        page.texts(detail, extent);
    }
    page.conversation("end of the conversation", detail);
    let mut stderr = filled_lines(&detail.stderr);
    stderr.drain(..stderr.len().saturating_sub(BRIEF_STDERR_LINES));
    page.section("stderr", stderr.into_iter().map(|line| line.clip(console.width())).collect());
    page.hint(case);
    page.lines
}

/// All that is kept of a case, for `--verbose`.
pub fn everything(console: &Console, case: &CaseResult) {
    let Some(detail) = &case.detail else { return };
    let mut page = Page { console, lines: Vec::new() };
    for (title, text) in detail.texts.titled() {
        page.section(title, unnumbered(text));
    }
    page.conversation("conversation", detail);
    page.section("stderr", filled_lines(&detail.stderr));
    page.section("the problem's program said", filled_lines(&case.feedback));
    console.print(page.lines);
}

pub fn hint_lines(console: &Console, hint: &Hint) -> Vec<Line> {
    console.labelled(Line::styled(Style::Notable, "  hint   "), &hint::sentence(hint))
}

/// The lines that are being put together for one case.
struct Page<'a> {
    console: &'a Console,
    lines: Vec<Line>,
}

impl<'a> Page<'a> {
    fn with_heading(console: &'a Console, case: &CaseResult, alike: usize) -> Page<'a> {
        let mut heading = case.name.clone();
        if alike > 0 {
            heading += &format!(" (and {alike} like it)");
        }
        if !case.message.is_empty() {
            heading += &format!(": {}", case.message);
        }
        let mut lines = vec![Line::default()];
        lines.extend(console.labelled(Line::badge(case.verdict), &heading));
        Page { console, lines }
    }

    /// A section with no body is left out.
    fn section(&mut self, title: &str, body: Vec<Line>) {
        if !body.is_empty() {
            self.lines
                .push(Line::styled(Style::Strong, format!("  {title}")).clip(self.console.width()));
            self.lines.extend(body);
        }
    }

    fn texts(&mut self, detail: &Detail, extent: Extent) {
        let difference = detail.difference.as_ref();
        self.text("input", &detail.texts.input, None, extent.input);
        if let Some(answer) = &detail.texts.answer {
            let title = match &detail.answered_by {
                Some(reference) => format!("answer, from {}", shown(reference)),
                None => "answer".to_string(),
            };
            self.text(
                &title,
                answer,
                difference.map(|found| &found.answer),
                extent.answer_and_output,
            );
        }
        if let Some(output) = &detail.texts.output {
            self.text(
                "output",
                output,
                difference.map(|found| &found.output),
                extent.answer_and_output,
            );
        }
    }

    /// Shows a text around its difference if it has one, and otherwise from its start.
    fn text(&mut self, title: &str, text: &Text, difference: Option<&Excerpt>, context: usize) {
        let columns = self.console.width();
        let body = match difference {
            Some(place) if context == WHOLE => {
                excerpt::with_caret(&place.widened(text), context, columns)
            }
            Some(place) => excerpt::with_caret(place, context, columns),
            None => excerpt::head(&Excerpt::of(text), context, columns),
        };
        self.section(title, body);
    }

    fn lone_test(&mut self, test: &LoneTest) {
        let columns = self.console.width();
        let head =
            |text: &str| excerpt::head(&Excerpt::head(text.as_bytes()), USUAL_CONTEXT, columns);
        let title = format!("test {} of {}, as an input of its own", test.number, test.count);
        self.section(&title, head(&test.input));
        self.section("its answer", head(&test.answer));
        self.section("its output", head(&test.output));
    }

    fn conversation(&mut self, title: &str, detail: &Detail) {
        let mut body = Vec::new();
        for spoken in &detail.conversation {
            let gutter = match spoken.speaker {
                Speaker::Solution => "      solution │ ",
                Speaker::Interactor => "    interactor │ ",
            };
            let line =
                Line::styled(Style::Faint, gutter).text(plain(without_line_end(&spoken.text)));
            body.push(line.clip(self.console.width()));
        }
        if let Some(verdict) = detail.rerun_gave {
            let note =
                format!("    not known: a second run, made to record it, gave {}", verdict.code());
            body.push(Line::styled(Style::Faint, note));
        }
        self.section(title, body);
    }

    fn hint(&mut self, case: &CaseResult) {
        if let Some(hint) = &case.hint {
            self.lines.extend(hint_lines(self.console, hint));
        }
    }
}

fn fits_whole(console: &Console, detail: &Detail) -> bool {
    let mut lines = OTHER_LINES;
    for (_, text) in detail.texts.titled() {
        if text.bytes.len() >= LONGEST_WHOLE_TEXT {
            return false;
        }
        // Each text has a line for its title.
        lines += 1 + text.bytes.split_inclusive(|&byte| byte == b'\n').count();
    }
    lines <= console.height()
}

/// All that may be shown of a text, with no line numbers.
fn unnumbered(text: &Text) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in text.shown().split_inclusive(|&byte| byte == b'\n') {
        lines.push(Line::new("    ").text(plain(without_line_end(line))));
    }
    if lines.is_empty() {
        lines.push(Line::styled(Style::Faint, "    (empty)"));
    }
    if text.is_shown_in_part() {
        lines.push(Line::styled(Style::Faint, "    …"));
    }
    lines
}

/// The lines of a program's messages, without the empty ones.
fn filled_lines(text: &[u8]) -> Vec<Line> {
    let mut lines = Vec::new();
    for line in text.split(|&byte| byte == b'\n') {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if !line.is_empty() {
            lines.push(
                Line::new("    ")
                    .text(plain(line).replace("\\t", "    "))
                    .clip(LONGEST_STDERR_LINE),
            );
        }
    }
    lines
}

/// The same, but of a long text only `kept` lines at each end.
fn both_ends(text: &[u8], kept: usize) -> Vec<Line> {
    let mut lines = filled_lines(text);
    if lines.len() > 2 * kept + 1 {
        lines.splice(kept..lines.len() - kept, [Line::styled(Style::Faint, "    …")]);
    }
    lines
}

fn without_line_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}
