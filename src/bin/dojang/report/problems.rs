//! Problems and their files, for people: the list, a statement, and what a command has made.

use super::console::{verbatim, DEFAULT_WIDTH};
use super::line::{table, wrap, Line, Style};
use super::{units, Console};
use crate::disk::text;
use crate::error::{shown, Result};
use crate::import::{Imported, Incoming};
use crate::model::Size;
use crate::words::count;
use crate::workspace::scaffold::Changes;
use crate::workspace::{Case, Problem, Settings, Statement};

pub fn list<'a>(console: &Console, problems: impl Iterator<Item = &'a (Problem, Vec<Case>)>) {
    let rows = problems.map(|(problem, cases)| {
        let language =
            problem.solution.as_deref().map_or("-".to_string(), crate::disk::files::extension);
        vec![
            Line::styled(Style::Strong, &problem.name),
            Line::new(count(cases.len(), "case")),
            Line::new(units::limits(problem.settings.time_limit, problem.settings.memory_limit)),
            Line::new(language),
            Line::new(problem.settings.title.as_deref().unwrap_or("")),
        ]
    });
    console.print_clipped(table(rows.collect(), &[1, 2]));
}

pub fn statement(
    console: &Console,
    problem: &Problem,
    statement: &Statement,
    cases: &[Case],
) -> Result<()> {
    let settings = &problem.settings;
    let mut facts = vec![units::limits(settings.time_limit, settings.memory_limit)];
    facts.extend(problem.is_interactive().then(|| "interactive".to_string()));
    facts.extend(named_files(settings));
    let mut lines = vec![
        Line::styled(Style::Strong, settings.title.as_ref().unwrap_or(&problem.name)),
        Line::styled(Style::Faint, facts.join(", ")),
    ];
    lines.extend(settings.url.iter().map(|url| Line::styled(Style::Faint, url)));
    lines.extend(markdown(console, &statement.body));

    // The cases of an interactor hold what it keeps secret.
    for case in cases.iter().filter(|case| case.is_sample() && problem.interactor.is_none()) {
        for (role, path) in [("input", Some(&case.input)), ("answer", case.answer.as_ref())] {
            let Some(path) = path else { continue };
            lines.extend([
                Line::default(),
                Line::styled(Style::Strong, format!("{}, {role}", case.name)),
            ]);
            match path.metadata() {
                Ok(metadata) if metadata.len() > LARGEST_SAMPLE.0 => {
                    lines.push(Line::styled(Style::Faint, format!("see {}", shown(path))))
                }
                _ => lines.extend(verbatim(&text::read_small(path, LARGEST_SAMPLE)?)),
            }
        }
    }
    console.print(lines);
    Ok(())
}

const LARGEST_SAMPLE: Size = Size(8 << 10);

/// A titled piece of the editorial.
pub fn section(console: &Console, title: &str, text: &str) {
    console.print([Line::styled(Style::Strong, title)].into_iter().chain(markdown(console, text)));
}

/// Fills paragraphs to the width, and leaves code and tables alone. Each block follows a blank line.
fn markdown(console: &Console, text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut source = text.lines().peekable();
    let is_item = |line: &str| {
        line.starts_with("- ")
            || line.starts_with("* ")
            || line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok())
    };
    let mut in_list = false;
    while let Some(first) = source.find(|line| !line.trim().is_empty()) {
        let follows_item = std::mem::replace(&mut in_list, is_item(first));
        lines.extend((!follows_item || !in_list).then(Line::default));
        if first.starts_with("```") {
            lines.extend(
                source
                    .by_ref()
                    .take_while(|line| !line.starts_with("```"))
                    .map(|line| Line::new("    ").text(line)),
            );
        } else if first.starts_with('#') {
            lines.push(Line::styled(Style::Strong, first.trim_start_matches('#').trim()));
        } else {
            let mut block = vec![first];
            let goes_on = |line: &&str| {
                let starts_block =
                    line.starts_with('#') || line.starts_with("```") || is_item(line);
                !line.trim().is_empty() && !starts_block
            };
            block.extend(std::iter::from_fn(|| source.next_if(goes_on)));
            if first.starts_with('|') || first.starts_with("    ") {
                lines.extend(block.into_iter().map(Line::new));
                continue;
            }
            let paragraph = block.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ");
            let filled =
                wrap(&paragraph, console.width().min(DEFAULT_WIDTH) - 2).into_iter().enumerate();
            lines.extend(filled.map(|(index, part)| {
                Line::new(if in_list && index > 0 { "  " } else { "" }).text(part)
            }));
        }
    }
    lines
}

pub fn changes(console: &Console, changes: &Changes) {
    const MOST_LISTED: usize = 8;
    for (label, paths) in [
        (Line::styled(Style::Good, "created"), &changes.created),
        (Line::styled(Style::Faint, "kept"), &changes.kept),
    ] {
        let row = |text: String| label.clone().pad_to(9).text(text);
        match paths.len() {
            ..=MOST_LISTED => console.print(paths.iter().map(|path| row(shown(path)))),
            many => console.print([row(count(many, "file"))]),
        }
    }
}

pub fn imported(console: &Console, incoming: &Incoming, imported: &Imported) {
    let label = Line::styled(Style::Good, if imported.is_new { "imported " } else { "renewed  " });
    let mut facts = vec![count(incoming.samples.len(), "sample")];
    facts.extend(incoming.interactive.then(|| "interactive".to_string()));
    facts.extend(named_files(&imported.settings));
    facts.extend(imported.solution.as_deref().map(shown));
    let line = label.add(Style::Strong, &imported.name).text(format!("  {}", facts.join(", ")));
    console.print_clipped([line.add(Style::Faint, format!("  {}", incoming.title))]);
    for setting in incoming.differences_from(&imported.settings) {
        console
            .warn(&format!("{} keeps its problem.toml, but the site has {setting}", imported.name));
    }
}

fn named_files(settings: &Settings) -> impl Iterator<Item = String> + '_ {
    let reads = settings.input_file.iter().map(|name| format!("reads {name}"));
    reads.chain(settings.output_file.iter().map(|name| format!("writes {name}")))
}
