//! `--save`: keeps the settings that the options give in the problem's `problem.toml`.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::load;
use super::subject::Subject;
use crate::engine::data::check_generates;
use crate::engine::package::PROBLEM_FILE;
use crate::features::configure::{self, Setting};
use crate::support::error::{fault, shown, Result};

pub fn save(context: &Context, subject: &Subject, settings: &[Setting]) -> Result<()> {
    if settings.is_empty() {
        return Ok(());
    }
    // A shape that is no use must not take the place of a good one.
    if let Some(shape) = &subject.target.settings.shape {
        check_generates(shape)?;
    }
    let folder = match context.contest_of(subject.name.as_deref())? {
        Some((sitting, entry)) if settings.iter().all(|setting| setting.key == "shape") => {
            sitting.own_folder(entry)
        }
        Some(_) => {
            return Err(fault!(
                Usage,
                "a problem keeps its limits and rules while your clock runs"
            )
            .next_step("leave out --save"));
        }
        None => folder_for_settings(context, subject)?,
    };
    note_saved(context, &configure::save(&folder, settings)?, &folder.join(PROBLEM_FILE));
    Ok(())
}

pub fn note_saved(context: &Context, settings: &[Setting], file: &Path) {
    let lines: Vec<String> =
        settings.iter().map(|Setting { key, value }| format!("{key} = {value}")).collect();
    context.reporter.note(&format!("Saved {} in {}.", lines.join(", "), shown(file)));
}

/// The problem's folder in the workspace, or else its folder of cases.
fn folder_for_settings(context: &Context, subject: &Subject) -> Result<PathBuf> {
    if let Some(name) = &subject.name {
        if context.workspace()?.borrows(name) {
            return Err(fault!(Usage, "a problem of the track keeps its settings")
                .next_step(format!("`{} init --problems` gives you a copy", context.call.dojang)));
        }
    }
    let Some(cases_folder) = load::without_cases(context, subject)?.about.cases_folder else {
        return Err(fault!(Usage, "a package is never written to")
            .next_step("`import` it, and --save there"));
    };
    match &subject.name {
        Some(name) => Ok(context.workspace()?.problem_folder(name)),
        None => Ok(cases_folder),
    }
}
