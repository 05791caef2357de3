//! The details of one case: its input, its answer and output around their first difference, and the
//! messages of the solution and the checker.
//!
//! [`show`] is the usual report of a failure, [`brief`] is the short form for `dojang practice`,
//! and [`everything`] is for `--verbose`.

use super::line::{indented, Line, Style};
use super::{excerpt, Console};
use crate::engine::grade::{CaseResult, Detail, Excerpt, FailingTest, Hint, Speaker, Text};
use crate::engine::verdict::Verdict;
use crate::interface::report::outcome::name_with_alike;
use crate::interface::report::program_messages::{both_ends, non_empty_lines};
use crate::interface::report::visible::escape_bytes;
use crate::interface::report::{case_message, hint, FollowUp};
use crate::support::error::shown;

/// How many lines are shown on each side of a difference. `WHOLE` shows the whole text.
const USUAL_CONTEXT: usize = 2;
const WHOLE: usize = usize::MAX;
/// A sample is shown whole if each of its texts has fewer bytes than this, and they all fit the
/// screen with `OTHER_LINES` lines to spare.
const LONGEST_WHOLE_TEXT: usize = 16 << 10;
const OTHER_LINES: usize = 6;

/// How many lines are shown from each end of what a checker said.
const FEEDBACK_LINES: usize = 10;
/// Each end of a long stderr gets the screen's height divided by this number.
const STDERR_HEIGHT_DIVISOR: usize = 6;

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

/// The extents that a brief report tries, from the largest to the smallest.
const BRIEF_EXTENTS: [Extent; 10] = [
    Extent { input: 14, answer_and_output: 2 },
    Extent { input: 10, answer_and_output: 2 },
    Extent { input: 6, answer_and_output: 2 },
    Extent { input: 6, answer_and_output: 1 },
    Extent { input: 6, answer_and_output: 0 },
    Extent { input: 4, answer_and_output: 0 },
    Extent { input: 3, answer_and_output: 0 },
    Extent { input: 2, answer_and_output: 0 },
    Extent { input: 1, answer_and_output: 0 },
    Extent { input: 0, answer_and_output: 0 },
];

/// Prints the details of a failed case. `similar_failures` is how many other cases failed in the
/// same way.
pub fn show(console: &Console, case: &CaseResult, similar_failures: usize, follow_up: &FollowUp) {
    let Some(detail) = &case.detail else { return };
    let mut sections = Sections::with_heading(console, case, similar_failures);
    if let Some(number) = detail.pass {
        sections.section("pass", vec![Line::new(format!("    {number}"))]);
    }
    if case.is_sample && fits_whole(console, detail) {
        sections.texts(detail, Extent { input: WHOLE, answer_and_output: WHOLE });
    } else if let Some(test) = &detail.failing_test {
        sections.failing_test(test);
    } else {
        sections.texts(detail, Extent { input: USUAL_CONTEXT, answer_and_output: USUAL_CONTEXT });
    }
    sections.conversation(case_message::CONVERSATION_TITLE, detail);
    sections.messages(case, detail);
    sections.hint(case);
    if let Some(test) = &detail.failing_test {
        sections.suggest_saving(test, follow_up);
    }
    sections
        .lines
        .push(Line::styled(Style::Strong, "  repeat ").text(follow_up.repeat(&case.name)));
    if let Some(command) = follow_up.shrink(case) {
        sections.lines.push(Line::styled(Style::Strong, "  shrink ").text(command));
    }
    console.print(sections.lines);
}

/// Prints a failure on an input that may be illegal. `heading` takes the place of the verdict.
pub fn without_verdict(console: &Console, case: &CaseResult, heading: &str) {
    let Some(detail) = &case.detail else { return };
    let mut sections = Sections { console, lines: vec![Line::default()] };
    sections
        .lines
        .extend(console.labelled(Line::default(), &format!("{heading}: {}", case.message)));
    sections.texts(detail, extent_of_small_input(console, detail));
    sections.messages(case, detail);
    sections.hint(case);
    console.print(sections.lines);
}

fn extent_of_small_input(console: &Console, detail: &Detail) -> Extent {
    let context = if fits_whole(console, detail) { WHOLE } else { USUAL_CONTEXT };
    Extent { input: context, answer_and_output: context }
}

/// The details of a failed case, shortened to fit in `room` lines if possible. The answer and the
/// output are shortened before the input.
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
    for extent in BRIEF_EXTENTS {
        lines = brief_lines(console, case, &detail, extent);
        if lines.len() <= room {
            break;
        }
    }
    lines
}

fn brief_lines(console: &Console, case: &CaseResult, detail: &Detail, extent: Extent) -> Vec<Line> {
    let similar_failures = 0;
    let mut sections = Sections::with_heading(console, case, similar_failures);
    if case.verdict != Verdict::TimeLimit || case.input_size < BRIEF_SLOW_INPUT {
        sections.texts(detail, extent);
    }
    let title = console.locale().pick(case_message::CONVERSATION_TITLE, "마지막 대화");
    sections.conversation(title, detail);
    let mut stderr = indented(non_empty_lines(&detail.stderr));
    stderr.drain(..stderr.len().saturating_sub(BRIEF_STDERR_LINES));
    sections.section("stderr", stderr.into_iter().map(|line| line.clip(console.width())).collect());
    sections.hint(case);
    sections.lines
}

/// Prints everything that was recorded about a case, for `--verbose`.
pub fn everything(console: &Console, case: &CaseResult) {
    let Some(detail) = &case.detail else { return };
    let mut sections = Sections { console, lines: Vec::new() };
    for (title, text) in detail.texts.titled() {
        sections.section(title, unnumbered(text));
    }
    sections.conversation("conversation", detail);
    sections.section("stderr", indented(non_empty_lines(&detail.stderr)));
    let feedback = non_empty_lines(case_message::feedback(case));
    sections.section(case_message::FEEDBACK_TITLE, indented(feedback));
    console.print(sections.lines);
}

pub fn hint_lines(console: &Console, hint: &Hint) -> Vec<Line> {
    let locale = console.locale();
    let label = Line::styled(Style::Notable, locale.pick("  hint   ", "  힌트   "));
    console.labelled(label, &hint::in_locale(hint, locale))
}

/// The lines that are being put together for one case.
struct Sections<'a> {
    console: &'a Console,
    lines: Vec<Line>,
}

impl<'a> Sections<'a> {
    fn with_heading(
        console: &'a Console,
        case: &CaseResult,
        similar_failures: usize,
    ) -> Sections<'a> {
        let mut heading = name_with_alike(case, similar_failures);
        let message = case_message::of(case, console.locale());
        if !message.is_empty() {
            heading += &format!(": {message}");
        }
        let mut lines = vec![Line::default()];
        lines.extend(console.labelled(Line::badge(case.verdict), &heading));
        Sections { console, lines }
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
        let locale = self.console.locale();
        self.text(locale.pick("input", "입력"), &detail.texts.input, None, extent.input);
        if let Some(answer) = &detail.texts.answer {
            let title = match &detail.answered_by {
                Some(reference) => format!("answer, from {}", shown(reference)),
                None => locale.pick("answer", "정답").to_string(),
            };
            let excerpt = difference.map(|difference| &difference.answer);
            self.text(&title, answer, excerpt, extent.answer_and_output);
        }
        if let Some(output) = &detail.texts.output {
            let excerpt = difference.map(|difference| &difference.output);
            self.text(locale.pick("output", "출력"), output, excerpt, extent.answer_and_output);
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

    /// Shows the one test that failed, out of an input that holds many tests.
    fn failing_test(&mut self, test: &FailingTest) {
        let columns = self.console.width();
        let head =
            |text: &str| excerpt::head(&Excerpt::head(text.as_bytes()), USUAL_CONTEXT, columns);
        self.section(&case_message::title_of_test(test), head(&test.input));
        self.section("its answer", head(&test.answer));
        self.section("its output", head(&test.output));
    }

    /// Suggests the command that saves a test as a case, if the test also fails by itself.
    fn suggest_saving(&mut self, test: &FailingTest, follow_up: &FollowUp) {
        if !test.fails_alone {
            return;
        }
        if let Some(command) = follow_up.save(&test.files) {
            let label = Line::styled(Style::Strong, format!("  save test {} ", test.number));
            self.lines.push(label.text(command));
        }
    }

    /// Shows the lines that the solution and the interactor sent to each other.
    fn conversation(&mut self, title: &str, detail: &Detail) {
        let locale = self.console.locale();
        let mut body = Vec::new();
        for spoken in &detail.conversation {
            let gutter = match spoken.speaker {
                Speaker::Solution => locale.pick("      solution │ ", "       내 코드 │ "),
                Speaker::Interactor => locale.pick("    interactor │ ", "        채점기 │ "),
            };
            let line = Line::styled(Style::Faint, gutter)
                .text(escape_bytes(without_line_end(&spoken.text)));
            body.push(line.clip(self.console.width()));
        }
        if let Some(verdict) = detail.rerun_gave {
            let note =
                format!("    not known: a second run, made to record it, gave {}", verdict.code());
            body.push(Line::styled(Style::Faint, note));
        }
        self.section(title, body);
    }

    fn messages(&mut self, case: &CaseResult, detail: &Detail) {
        let stderr_lines = self.console.height() / STDERR_HEIGHT_DIVISOR;
        self.section("stderr", indented(both_ends(&detail.stderr, stderr_lines)));
        let feedback = both_ends(case_message::feedback(case), FEEDBACK_LINES);
        self.section(case_message::FEEDBACK_TITLE, indented(feedback));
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
        lines.push(Line::new("    ").text(escape_bytes(without_line_end(line))));
    }
    if lines.is_empty() {
        lines.push(Line::styled(Style::Faint, "    (empty)"));
    }
    if text.is_shown_in_part() {
        lines.push(Line::styled(Style::Faint, "    …"));
    }
    lines
}

fn without_line_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}
