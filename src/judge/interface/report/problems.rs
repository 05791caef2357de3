//! Problems and their files, for people: the list, a statement, and what a command has made.

use super::console::{verbatim, DEFAULT_WIDTH};
use super::line::{table, wrap, Line, Style};
use super::{units, Console, Listing};
use crate::engine::package::Statement;
use crate::engine::problem::{Problem, Streams};
use crate::engine::workspace::scaffold::Changes;
use crate::features::import::{CompanionProblem, Imported, ImportedPackage, PackageStatus};
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::words::count;

pub fn list(console: &Console, listings: &[(String, Listing)]) {
    let rows = listings.iter().filter_map(|(_, it)| it.as_ref().ok()).map(|(problem, solution)| {
        vec![
            Line::styled(Style::Strong, &problem.name),
            Line::new(count(problem.listed.len(), "case")),
            Line::new(units::limits_of(problem)),
            Line::new(solution.as_deref().map_or("-".to_string(), files::extension)),
            Line::new(problem.about.title.as_deref().unwrap_or("")),
        ]
    });
    console.print_clipped(table(rows.collect(), &[1, 2]));
    listings
        .iter()
        .filter_map(|(_, it)| it.as_ref().err())
        .for_each(|it| console.error(&it.to_string()));
}

pub fn statement(
    console: &Console,
    problem: &Problem,
    statement: &Statement,
    with_editorial: bool,
) {
    console.clear_status();
    let mut facts = vec![units::limits_of(problem)];
    facts.extend(problem.flow.is_interactive().then(|| "interactive".to_string()));
    facts.extend(named_files(problem.flow.streams()));
    let mut lines = vec![
        Line::styled(Style::Strong, problem.about.title.as_ref().unwrap_or(&problem.name)),
        Line::styled(Style::Faint, facts.join(", ")),
    ];
    lines.extend(problem.about.url.iter().map(|url| Line::styled(Style::Faint, url)));
    lines.extend(markdown(console, &statement.body));
    for sample in &statement.samples {
        lines.extend([Line::default(), Line::styled(Style::Strong, &sample.title)]);
        match &sample.text {
            Some(text) => lines.extend(verbatim(text)),
            None => lines.push(Line::styled(Style::Faint, format!("see {}", shown(&sample.path)))),
        }
    }
    console.print(lines);
    if with_editorial {
        let editorial = Some(statement.editorial.as_str()).filter(|text| !text.trim().is_empty());
        console.say("");
        section(console, "Editorial", editorial.unwrap_or("This problem has none."));
    }
}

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

pub fn imported(console: &Console, incoming: &CompanionProblem, imported: &Imported) {
    let label = Line::styled(Style::Good, if imported.is_new { "imported " } else { "renewed  " });
    let mut facts = vec![count(incoming.samples.len(), "sample")];
    facts.extend(incoming.interactive.then(|| "interactive".to_string()));
    let (input_file, output_file) =
        (imported.settings.input_file.clone(), imported.settings.output_file.clone());
    facts.extend(named_files(Streams { input_file, output_file }));
    facts.extend(imported.solution.as_deref().map(shown));
    let line = label.add(Style::Strong, &imported.name).text(format!("  {}", facts.join(", ")));
    console.print_clipped([line.add(Style::Faint, format!("  {}", incoming.title))]);
    super::import::warn(console, &imported.name, &imported.warnings);
}

pub fn adopted(console: &Console, ImportedPackage { problem, status, warnings }: &ImportedPackage) {
    let label = match status {
        PackageStatus::New => Line::styled(Style::Good, "imported "),
        PackageStatus::Moved => Line::styled(Style::Good, "moved    "),
        PackageStatus::Kept => Line::styled(Style::Faint, "kept     "),
    };
    let (about, cases) = (&problem.about, count(problem.cases.len(), "case"));
    let line = label
        .add(Style::Strong, &problem.name)
        .text(format!("  {}, {cases}  ", about.format.unwrap_or_default()));
    console.print_clipped([line.add(Style::Faint, about.title.as_deref().unwrap_or_default())]);
    super::import::warn(console, &problem.name, warnings);
}

fn named_files(streams: Streams) -> impl Iterator<Item = String> {
    let reads = streams.input_file.map(|name| format!("reads {name}"));
    reads.into_iter().chain(streams.output_file.map(|name| format!("writes {name}")))
}
