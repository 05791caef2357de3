//! Terminal reports about problems: the list of problems, and the files or problems that a command
//! has created.

use std::path::PathBuf;

use super::line::{table, Line, Style};
use super::{import, Console};
use crate::engine::problem::TimeLimit;
use crate::engine::workspace::scaffold::Changes;
use crate::features::import::{CompanionProblem, Imported, ImportedPackage, PackageStatus};
use crate::interface::report::learning::input_and_output_from;
use crate::interface::report::{error, units, Listing};
use crate::support::disk::files;
use crate::support::error::shown;
use crate::support::locale::Locale;
use crate::support::words::count;

/// If there are more files than this, only their number is shown.
const MOST_FILES_LISTED: usize = 8;
/// The width of a label such as `created` or `imported`, with the space after it.
const LABEL_WIDTH: usize = 9;

pub fn list(console: &Console, listings: &[Listing]) {
    let mut rows = Vec::new();
    for listing in listings {
        let Ok(problem) = &listing.problem else { continue };
        let language = match &listing.solution {
            Some(path) => files::extension(path),
            None => "-".to_string(),
        };
        rows.push(vec![
            Line::styled(Style::Strong, &problem.name),
            Line::new(count(problem.listed.len(), "case")),
            Line::new(units::limits_of(problem)),
            Line::new(language),
            Line::new(problem.about.title.as_deref().unwrap_or_default()),
        ]);
    }
    console.print_clipped(table(rows, &[1, 2]));
    for listing in listings {
        if let Err(error) = &listing.problem {
            console.error(&error::message(error));
        }
    }
}

pub fn changes(console: &Console, changes: &Changes) {
    print_files(console, Line::styled(Style::Good, "created"), &changes.created);
    print_files(console, Line::styled(Style::Faint, "kept"), &changes.kept);
}

fn print_files(console: &Console, label: Line, paths: &[PathBuf]) {
    let label = label.pad_to(LABEL_WIDTH);
    if paths.len() > MOST_FILES_LISTED {
        console.print([label.text(count(paths.len(), "file"))]);
    } else {
        console.print(paths.iter().map(|path| label.clone().text(shown(path))));
    }
}

/// A problem that has arrived from the browser.
pub fn received(console: &Console, problem: &CompanionProblem, imported: &Imported) {
    let settings = &imported.settings;
    let mut facts = vec![count(problem.samples.len(), "sample")];
    facts.extend(input_and_output_from(
        problem.interactive,
        &settings.input_file,
        &settings.output_file,
        Locale::English,
    ));
    if let Some(solution) = &imported.solution {
        facts.push(shown(solution));
    }
    let line = Line::styled(Style::Good, if imported.is_new { "imported" } else { "renewed" })
        .pad_to(LABEL_WIDTH)
        .add(Style::Strong, &imported.name)
        .text(format!("  {}", facts.join(", ")))
        .add(Style::Faint, format!("  {}", problem.title));
    console.print_clipped([line]);
    import::warn(console, &imported.name, &imported.warnings);
}

pub fn package_imported(console: &Console, imported: &ImportedPackage) {
    let problem = &imported.problem;
    let label = match imported.status {
        PackageStatus::New => Line::styled(Style::Good, "imported"),
        PackageStatus::Moved => Line::styled(Style::Good, "moved"),
        PackageStatus::Kept => Line::styled(Style::Faint, "kept"),
    };
    let format = problem.about.format.unwrap_or_default();
    let mut facts = format!("{format}, {}", count(problem.cases.len(), "case"));
    if matches!(problem.limits.time, TimeLimit::Assumed(_)) {
        facts += &format!("; limits assumed: {}", units::limits_of(problem));
    }
    let line = label
        .pad_to(LABEL_WIDTH)
        .add(Style::Strong, &imported.name)
        .text(format!("  {facts}  "))
        .add(Style::Faint, problem.about.title.as_deref().unwrap_or_default());
    console.print_clipped([line]);
    import::warn(console, &imported.name, &imported.warnings);
}
