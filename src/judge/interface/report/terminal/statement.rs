//! Prints what a learner reads: a statement, its editorial, a lesson and a hint.

use super::console::DEFAULT_WIDTH;
use super::line::{verbatim, Line, Style};
use super::{document, Console};
use crate::engine::package::{Settings, Statement};
use crate::engine::problem::Problem;
use crate::engine::workspace::track::{Lesson, TrackStage};
use crate::interface::report::{learning, units, ShownProblem};
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::formats::document::{Block, Document};
use crate::support::locale::{worded, Locale};

/// The lines that may follow a statement on the screen: what to do next, and the shell's prompt.
const LINES_AFTER: usize = 5;

pub fn show(console: &Console, view: &ShownProblem) {
    console.clear_status();
    let locale = console.locale();
    let ShownProblem { problem, statement, .. } = *view;
    let mut lines = heading(view, locale);
    lines.extend(statement_file(problem));
    lines.extend(document::render(
        &statement.document,
        &statement.pictures,
        paragraph_width(console),
    ));
    lines.extend(samples(statement, locale));

    let overflows = console.columns().is_some() && lines.len() + LINES_AFTER > console.height();
    console.print(lines);
    if view.with_editorial {
        editorial(console, view);
    } else if overflows {
        repeat_task(console, view);
    }
}

fn heading(view: &ShownProblem, locale: Locale) -> Vec<Line> {
    let problem = view.problem;
    let mut facts = vec![units::limits_of(problem)];
    facts.extend(learning::input_and_output(problem, locale));
    let mut lines = vec![
        Line::styled(Style::Strong, title(problem)),
        Line::styled(Style::Faint, facts.join(", ")),
    ];

    let mut further_facts = learning::other_time_limits(problem, &view.time_factors, locale);
    if let Some(difficulty) = problem.about.difficulty {
        let hardest = Settings::HARDEST;
        further_facts.push(worded!(
            locale,
            "difficulty {difficulty} of {hardest}",
            "난이도 {difficulty}/{hardest}"
        ));
    }
    if !further_facts.is_empty() {
        lines.push(Line::styled(Style::Faint, further_facts.join(", ")));
    }
    if let Some(url) = &problem.about.url {
        lines.push(Line::styled(Style::Faint, url));
    }
    lines
}

fn title(problem: &Problem) -> &str {
    problem.about.title.as_ref().unwrap_or(&problem.name)
}

fn samples(statement: &Statement, locale: Locale) -> Vec<Line> {
    let mut lines = Vec::new();
    for sample in &statement.samples {
        lines.push(Line::default());
        lines.push(Line::styled(Style::Strong, sample.title.text(locale)));
        match &sample.text {
            Some(text) => lines.extend(verbatim(text)),
            None => lines.push(Line::styled(Style::Faint, format!("see {}", shown(&sample.path)))),
        }
    }
    lines
}

/// The task is the text before the first heading, and so the first to scroll off the screen. This
/// prints as much of it as fits. A pager would wait for a key, which neither `--watch` nor a script
/// can press.
fn repeat_task(console: &Console, view: &ShownProblem) {
    let Statement { document, pictures, .. } = view.statement;
    let is_heading = |block: &Block| matches!(block, Block::Heading { .. });
    let Some(end) = document.blocks.iter().position(is_heading) else { return };
    let title = title(view.problem);
    let heading = worded!(
        console.locale(),
        "{title}, again from its start (scroll up for the rest)",
        "{title}: 문제의 앞부분 (전체는 위로 스크롤하세요)"
    );

    let mut fitting = Vec::new();
    for length in 1..=end {
        let task = Document { blocks: document.blocks[..length].to_vec(), footnotes: Vec::new() };
        let mut lines = vec![Line::default(), Line::styled(Style::Strong, &heading)];
        lines.extend(document::render(&task, pictures, paragraph_width(console)));
        if lines.len() + LINES_AFTER > console.height() {
            break;
        }
        fitting = lines;
    }
    console.print(fitting);
}

fn editorial(console: &Console, view: &ShownProblem) {
    let locale = console.locale();
    let mut text = view.statement.editorial.trim();
    if text.is_empty() {
        text = locale.pick("This problem has none.", "이 문제에는 해설이 없습니다.");
    }
    console.blank_line();
    let markdown = learning::with_solution(text, view.solution_to_read.as_ref(), locale);
    section(console, locale.pick("Editorial", "해설"), &markdown);
}

pub fn lesson(console: &Console, stage: &TrackStage, lesson: &Lesson) {
    section(console, &learning::stage_heading(stage, console.locale()), &lesson.text);
}

/// The path of a statement that another program shows better than a terminal.
fn statement_file(problem: &Problem) -> Vec<Line> {
    let Some(path) = &problem.about.statement else { return Vec::new() };
    // The path has the problem's name in it, and the text of HTML can be read without it.
    let is_anonymous = problem.seal.as_ref().is_some_and(|seal| seal.is_anonymous);
    match files::extension(path).as_str() {
        "html" if !is_anonymous => vec![Line::styled(Style::Faint, shown(path))],
        "pdf" => vec![
            Line::default(),
            Line::new("The statement is a PDF:"),
            Line::default(),
            Line::new("    ").text(shown(path)),
        ],
        _ => Vec::new(),
    }
}

/// A title, and Markdown under it.
pub fn section(console: &Console, title: &str, text: &str) {
    console.print([Line::styled(Style::Strong, title)]);
    console.print(document::render(&Document::from_markdown(text), &[], paragraph_width(console)));
}

/// Very long lines are hard to read, even where the terminal has room for them.
fn paragraph_width(console: &Console) -> usize {
    console.width().min(DEFAULT_WIDTH)
}
