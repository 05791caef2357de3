//! One case in full: its input, the two texts at their difference, and what was said.

use super::line::{Line, Style};
use super::test::badge;
use super::visible::plain;
use super::{excerpt, Commands, Console};
use crate::engine::grade::{CaseResult, Detail, Excerpt, LoneTest, Speaker, Text};
use crate::engine::verdict::Verdict;
use crate::support::error::shown;

/// How many lines are shown from each end of a long stderr.
const STDERR_LINES: usize = 10;

/// `alike` is how many other cases failed in the same way.
pub fn show(console: &Console, case: &CaseResult, alike: usize, commands: &Commands) {
    let Some(detail) = case.detail.as_deref() else { return };
    let mut page = Page { console, lines: vec![Line::default()] };
    let others = if alike > 0 { format!(" (and {alike} like it)") } else { String::new() };
    let reason =
        if case.message.is_empty() { String::new() } else { format!(": {}", case.message) };
    page.lines
        .extend(console.labelled(badge(case.verdict), &format!("{}{others}{reason}", case.name)));
    page.section(
        "pass",
        Vec::from_iter(detail.pass.map(|number| Line::new(format!("    {number}")))),
    );
    match detail.lone_test.as_ref().filter(|_| !(case.is_sample && fits_whole(console, detail))) {
        Some(test) => page.lone_test(test),
        None if case.is_sample && fits_whole(console, detail) => {
            page.texts(detail, [usize::MAX; 2])
        }
        None => page.texts(detail, [excerpt::LINES_AROUND; 2]),
    }
    page.conversation("end of the conversation", detail);
    page.section("stderr", both_ends(&detail.stderr, console.height() / 6));
    page.section("the problem's program said", both_ends(&case.said, STDERR_LINES));
    page.lines.extend(case.hint.iter().flat_map(|text| hint(console, text)));
    let savable = detail.lone_test.as_ref().filter(|test| test.fails_alone);
    if let Some((number, command)) =
        savable.and_then(|test| Some((test.number, commands.save(&test.files)?)))
    {
        page.lines
            .push(Line::styled(Style::Strong, format!("  save test {number} ")).text(command));
    }
    page.lines.push(Line::styled(Style::Strong, "  repeat ").text(commands.repeat(&case.name)));
    console.print(page.lines);
}

/// As much of a failure as `room` lines hold. A run that did not finish is shown with no answer.
pub fn brief(console: &Console, case: &CaseResult, room: usize) -> Vec<Line> {
    let mut detail =
        Detail { answered_by: None, ..case.detail.as_deref().cloned().unwrap_or_default() };
    if !matches!(case.verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
        (detail.texts.answer, detail.texts.output, detail.difference) = (None, None, None);
    }
    detail.conversation.drain(..detail.conversation.len().saturating_sub(6));
    let title = [&case.name, &case.message].map(String::as_str).join(": ");
    let draw = |reach: [usize; 2]| {
        let mut page = Page { console, lines: vec![Line::default()] };
        page.lines.extend(console.labelled(badge(case.verdict), title.trim_end_matches(": ")));
        if case.verdict != Verdict::TimeLimit || case.input_size < 1 << 10 {
            page.texts(&detail, reach);
        }
        page.conversation("end of the conversation", &detail);
        let stderr = both_ends(&detail.stderr, usize::MAX / 4);
        let last = stderr.iter().skip(stderr.len().saturating_sub(4));
        page.section("stderr", last.map(|line| line.clone().clip(console.width())).collect());
        page.lines.extend(case.hint.iter().flat_map(|text| hint(console, text)));
        page.lines
    };
    let mut drafts = [[6, 2], [6, 1], [6, 0], [4, 0], [3, 0], [2, 0], [1, 0]].into_iter().map(draw);
    drafts.find(|lines| lines.len() <= room).unwrap_or_else(|| draw([0, 0]))
}

pub fn hint(console: &Console, text: &str) -> Vec<Line> {
    console.labelled(Line::styled(Style::Notable, "  hint   "), text)
}

/// For `--verbose`.
pub fn everything(console: &Console, case: &CaseResult) {
    let Some(detail) = case.detail.as_deref() else { return };
    let mut page = Page { console, lines: Vec::new() };
    for (title, text) in detail.texts.titled() {
        page.section(title, whole(text));
    }
    page.conversation("conversation", detail);
    page.section("stderr", both_ends(&detail.stderr, usize::MAX / 4));
    page.section("the problem's program said", both_ends(&case.said, usize::MAX / 4));
    console.print(page.lines);
}

struct Page<'a> {
    console: &'a Console,
    lines: Vec<Line>,
}

impl Page<'_> {
    fn section(&mut self, title: &str, body: Vec<Line>) {
        if !body.is_empty() {
            self.lines
                .push(Line::styled(Style::Strong, format!("  {title}")).clip(self.console.width()));
            self.lines.extend(body);
        }
    }

    /// The reach is that of the input, and that of the two others.
    fn texts(&mut self, detail: &Detail, [input_reach, reach]: [usize; 2]) {
        let columns = self.console.width();
        let draw = |text: Option<&Text>, place: Option<&Excerpt>, reach: usize| {
            let text = text.map(|text| Excerpt::of(text, place.filter(|_| reach == usize::MAX)));
            let around = place.filter(|_| reach != usize::MAX).or(text.as_ref());
            around.map_or(Vec::new(), |it| excerpt::draw(it, place.is_some(), reach, columns))
        };
        let (in_answer, in_output) = detail.difference.as_ref().map(|(a, b)| (a, b)).unzip();
        let source = detail.answered_by.as_ref().map(|source| format!(", from {}", shown(source)));
        self.section("input", draw(Some(&detail.texts.input), None, input_reach));
        self.section(
            &format!("answer{}", source.unwrap_or_default()),
            draw(detail.texts.answer.as_ref(), in_answer, reach),
        );
        self.section("output", draw(detail.texts.output.as_ref(), in_output, reach));
    }

    fn lone_test(&mut self, test: &LoneTest) {
        let title = format!("test {} of {}, as an input of its own", test.number, test.count);
        for (title, text) in
            [(&*title, &test.input), ("its answer", &test.answer), ("its output", &test.output)]
        {
            self.section(
                title,
                excerpt::draw(
                    &Excerpt::head(text.as_bytes()),
                    false,
                    excerpt::LINES_AROUND,
                    self.console.width(),
                ),
            );
        }
    }

    fn conversation(&mut self, title: &str, detail: &Detail) {
        let spoken = |(speaker, text): &(Speaker, Vec<u8>)| {
            let name = if *speaker == Speaker::Solution { "  solution" } else { "interactor" };
            let line = Line::styled(Style::Faint, format!("    {name} │ "));
            line.text(plain(text.strip_suffix(b"\n").unwrap_or(text))).clip(self.console.width())
        };
        let unknown = |code| {
            Line::styled(
                Style::Faint,
                format!("    not known: a second run, made to record it, gave {code}"),
            )
        };
        let lines = detail
            .conversation
            .iter()
            .map(spoken)
            .chain(detail.rerun_gave.map(|it| unknown(it.code())));
        self.section(title, lines.collect());
    }
}

/// Whether all three texts have room on the screen, with their titles and what follows them.
fn fits_whole(console: &Console, detail: &Detail) -> bool {
    let lines =
        |(_, text): (_, &Text)| 1 + text.bytes.split_inclusive(|&byte| byte == b'\n').count();
    let is_short = detail.texts.titled().all(|(_, text)| text.bytes.len() < 16 << 10);
    is_short && detail.texts.titled().map(lines).sum::<usize>() + 6 <= console.height()
}

fn whole(text: &Text) -> Vec<Line> {
    let (bytes, is_cut) = text.shown();
    let lines = bytes
        .split_inclusive(|&byte| byte == b'\n')
        .map(|line| plain(line.strip_suffix(b"\n").unwrap_or(line)));
    let note = [(bytes.is_empty(), "    (empty)"), (is_cut, "    …")]
        .into_iter()
        .filter(|(applies, _)| *applies);
    lines
        .map(|line| Line::new("    ").text(line))
        .chain(note.map(|(_, it)| Line::styled(Style::Faint, it)))
        .collect()
}

fn both_ends(text: &[u8], kept: usize) -> Vec<Line> {
    let lines = text
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .filter(|line| !line.is_empty());
    let mut lines: Vec<Line> = lines
        .map(|line| Line::new("    ").text(plain(line).replace("\\t", "    ")).clip(300))
        .collect();
    if lines.len() > 2 * kept + 1 {
        lines.splice(kept..lines.len() - kept, [Line::styled(Style::Faint, "    …")]);
    }
    lines
}
