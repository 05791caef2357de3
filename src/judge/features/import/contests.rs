//! Finds the published contests that the imported packages belong to, and words each as the keys
//! of a `contest.toml`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::naming::without_revision;
use crate::engine::contest::{is_label, usual_label, Rules};
use crate::engine::package::{FoundProblem, ListedProblem, PublishedContest};
use crate::features::configure::Setting;
use crate::support::disk::files;
use crate::support::disk::zips::Unpacker;
use crate::support::error::{fault, Result};
use crate::support::formats::toml::Value;

/// A contest's files lie beside its packages, or beside a folder such as `problems`.
const LEVELS_ABOVE_PACKAGE: usize = 2;

/// A package that is now a problem of the workspace.
pub struct ImportedProblem {
    pub found: FoundProblem,
    pub name: String,
    pub is_scored: bool,
}

pub struct ImportedContest {
    /// What it could be called, the best first. There is at least one.
    pub names: Vec<String>,
    pub problems: Vec<String>,
    pub settings: Vec<Setting>,
    /// The problems on its list that were not imported.
    pub missing: Vec<String>,
}

/// The folders at or under the imported `paths` that may describe a contest.
pub fn contest_folders(paths: &[PathBuf], imported_problems: &[ImportedProblem]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for imported in imported_problems {
        for folder in imported.found.path.ancestors().skip(1).take(LEVELS_ABOVE_PACKAGE) {
            if paths.iter().any(|path| folder.starts_with(files::without_dots(path))) {
                folders.push(folder.to_path_buf());
            }
        }
    }
    folders.sort();
    folders.dedup();
    folders
}

/// `None` if the folder describes no contest.
pub fn contest_in(
    folder: &Path,
    imported_problems: &[ImportedProblem],
    unpacker: &Unpacker,
) -> Result<Option<ImportedContest>> {
    let Some(published) = PublishedContest::read(&unpacker.open(folder)?)? else { return Ok(None) };
    let inside: Vec<&ImportedProblem> = imported_problems
        .iter()
        .filter(|imported| imported.found.path.starts_with(folder))
        .collect();
    let mut members = Vec::new();
    let mut missing = Vec::new();
    for (index, listed) in published.problems.iter().enumerate() {
        let label = listed.label.clone().filter(|label| is_label(label));
        match imported_problem_for(listed, &inside) {
            Some(imported) => members.push((label.unwrap_or_else(|| usual_label(index)), imported)),
            None => missing.push(listed.names[0].clone()),
        }
    }
    // With no list, the letters follow the order of the folders.
    if published.problems.is_empty() {
        members = (0..).map(usual_label).zip(inside).collect();
    }
    if members.is_empty() {
        return Err(fault!(
            Invalid,
            "none of the problems on its list was imported: {}",
            missing.join(", ")
        ));
    }
    let name = files::name(folder);
    let name = name.strip_suffix(".zip").unwrap_or(&name);
    let above = folder.parent().map(files::name).unwrap_or_default();
    Ok(Some(ImportedContest {
        names: vec![name.to_string(), format!("{above}_{name}")],
        problems: members.iter().map(|(_, imported)| imported.name.clone()).collect(),
        settings: settings_for(&published, &members),
        missing,
    }))
}

fn imported_problem_for<'a>(
    listed: &ListedProblem,
    imported_problems: &[&'a ImportedProblem],
) -> Option<&'a ImportedProblem> {
    for name in &listed.names {
        for imported in imported_problems {
            let is_named = |own: &String| without_revision(own).eq_ignore_ascii_case(name);
            if imported.found.names().first().is_some_and(is_named) {
                return Some(imported);
            }
        }
    }
    None
}

/// The real start is left out, since each person starts their own clock.
fn settings_for(
    published: &PublishedContest,
    members: &[(String, &ImportedProblem)],
) -> Vec<Setting> {
    let mut settings = Vec::new();
    let mut add = |key: &str, value| settings.push(Setting::new(key, value));
    let minutes = |time: Duration| Value::Number(time.as_secs_f64() / 60.0);
    if let Some(title) = &published.title {
        add("title", Value::Text(title.clone()));
    }
    add(
        "problems",
        Value::List(members.iter().map(|(_, imported)| imported.name.clone()).collect()),
    );
    let labels: Vec<String> = members.iter().map(|(label, _)| label.to_uppercase()).collect();
    // Only a contest that states its labels can have ghosts although it lacks a problem.
    let is_whole = members.len() >= published.problems.len();
    if !is_whole || !labels.iter().cloned().eq((0..labels.len()).map(usual_label)) {
        add("labels", Value::List(labels));
    }
    if let Some(length) = published.length.filter(|length| !length.is_zero()) {
        add("minutes", minutes(length));
        if let Some(freeze) = published.freeze.filter(|freeze| !freeze.is_zero()) {
            add("freeze", minutes(freeze.min(length)));
        }
    }
    if published.is_scored || members.iter().all(|(_, imported)| imported.is_scored) {
        add("rules", Value::Text(Rules::Points.name().to_string()));
    } else if let Some(penalty) = published.penalty {
        add("penalty", minutes(penalty));
    }
    settings
}
