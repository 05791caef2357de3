//! Writes and changes a `contest.toml`. Nothing is written unless the result is a sound contest.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::ghosts::Ghosts;
use crate::engine::contest::{
    contest_names, contests_folder, settings_path, Contest, ContestSettings, Rules, SETTINGS_FILE,
};
use crate::engine::workspace::keys::set_keys_in;
use crate::engine::workspace::names::tidy;
use crate::engine::workspace::scaffold::Changes;
use crate::features::configure::Setting;
use crate::features::import::ImportedContest;
use crate::support::disk::files::{self, is_plain_file_name};
use crate::support::disk::write::{self, Draft};
use crate::support::error::{fault, FileContext, Result};
use crate::support::formats::toml::Value;

/// In characters. A title from a file of ghosts must leave `contest.toml` within its limit.
const LONGEST_TITLE: usize = 200;

/// The keys to set, and a file of ghosts to copy into the contest's folder.
#[derive(Default)]
pub struct ContestEdit {
    pub settings: Vec<Setting>,
    pub ghosts: Option<PathBuf>,
}

impl ContestEdit {
    pub fn has(&self, key: &str) -> bool {
        self.settings.iter().any(|setting| setting.key == key)
    }

    /// Adds a key, unless the user has given it.
    pub fn add_default(&mut self, key: &str, value: Value) {
        if !self.has(key) {
            self.settings.push(Setting::new(key, value));
        }
    }
}

pub fn create(
    root: &Path,
    name: &str,
    edit: ContestEdit,
    changes: &mut Changes,
) -> Result<Contest> {
    if tidy(name) != name {
        return Err(fault!(Usage, "\"{name}\" would not work as a folder's name on every system")
            .next_step(format!("try \"{}\"", tidy(name))));
    }
    if is_taken(root, name)? {
        return Err(fault!(Usage, "there is already a contest \"{name}\"")
            .next_step("choose another name, or change it with `dojang contest set`"));
    }
    let folder = contests_folder(root).join(name);
    let settings = accept_edit(&folder, ContestSettings::default(), edit, changes)?;
    let lines: Vec<String> =
        settings.iter().map(|Setting { key, value }| format!("{key} = {value}\n")).collect();
    changes.create(folder.join(SETTINGS_FILE), &lines.concat())?;
    Contest::load(&folder)
}

/// The other keys and the comments stay as they are. Gives the keys that were set.
pub fn change(folder: &Path, mut edit: ContestEdit, changes: &mut Changes) -> Result<Vec<Setting>> {
    let path = settings_path(folder);
    let earlier = ContestSettings::read(&path)?;
    shorten_freeze(&earlier, &mut edit);
    let settings = accept_edit(folder, earlier, edit, changes)?;
    let keys: Vec<(&str, String)> = settings.iter().map(Setting::as_written).collect();
    set_keys_in(&path, &keys)?;
    Ok(settings)
}

/// Writes the contest, unless an earlier import has. Gives its name.
pub fn add_imported(
    root: &Path,
    imported: &ImportedContest,
    changes: &mut Changes,
) -> Result<String> {
    let numbered = (2..).map(|number| format!("{}_{number}", imported.names[0]));
    for name in imported.names.iter().cloned().chain(numbered).map(|name| tidy(&name)) {
        if !is_taken(root, &name)? {
            let edit = ContestEdit { settings: imported.settings.clone(), ghosts: None };
            return Ok(create(root, &name, edit, changes)?.name);
        }
        let folder = contests_folder(root).join(&name);
        let shares_problem = |earlier: Contest| {
            imported.problems.iter().any(|name| earlier.problem_named(name).is_some())
        };
        if Contest::load(&folder).map_or(true, shares_problem) {
            changes.kept.push(folder.join(SETTINGS_FILE));
            return Ok(name);
        }
    }
    unreachable!("some number is free")
}

/// A shortened contest is frozen for the same share of its time, in whole minutes.
fn shorten_freeze(earlier: &ContestSettings, edit: &mut ContestEdit) {
    let (Some(length), Some(freeze)) = (earlier.length, earlier.freeze) else { return };
    let new_length = edit.settings.iter().find(|setting| setting.key == "minutes");
    let Some(&Value::Number(minutes)) = new_length.map(|setting| &setting.value) else { return };
    if 60.0 * minutes < length.as_secs_f64() {
        let new_freeze = minutes * freeze.as_secs_f64() / length.as_secs_f64();
        edit.add_default("freeze", Value::Number(new_freeze.floor()));
    }
}

fn is_taken(root: &Path, name: &str) -> Result<bool> {
    Ok(contest_names(root)?.iter().any(|other| other.eq_ignore_ascii_case(name)))
}

/// Checks the edit, and copies its ghosts. Gives the keys to write: those of the edit, and those
/// that the ghosts supply where neither the edit nor the `earlier` settings have them.
fn accept_edit(
    folder: &Path,
    earlier: ContestSettings,
    mut edit: ContestEdit,
    changes: &mut Changes,
) -> Result<Vec<Setting>> {
    let Some(path) = edit.ghosts.clone() else {
        edited(folder, earlier, &edit)?;
        return Ok(edit.settings);
    };
    let ghosts = Ghosts::read(&path)?;
    if let (None, Some(title)) = (&earlier.title, &ghosts.title) {
        edit.add_default("title", Value::Text(title.chars().take(LONGEST_TITLE).collect()));
    }
    if let (None, Some(length)) = (earlier.length, ghosts.length) {
        edit.add_default("minutes", Value::Number(length.as_secs_f64() / 60.0));
    }
    if earlier.rules.is_none() && ghosts.scoring.rules == Rules::Points {
        edit.add_default("rules", Value::Text(Rules::Points.name().to_string()));
    }
    ghosts.fitted_to(&edited(folder, earlier, &edit)?)?;
    edit.add_default("ghosts", Value::Text(copy_ghosts(&path, folder, changes)?));
    Ok(edit.settings)
}

/// The contest that the edit would give. Fails if that is not a sound one.
fn edited(folder: &Path, mut settings: ContestSettings, edit: &ContestEdit) -> Result<Contest> {
    for Setting { key, value } in &edit.settings {
        settings.set(key, value).map_err(|mistake| fault!(Usage, "{key} {mistake}"))?;
    }
    Contest::new(folder, settings)
}

/// Gives the name of the copy. That is the file's own name, with a number before it if it is taken.
fn copy_ghosts(path: &Path, folder: &Path, changes: &mut Changes) -> Result<String> {
    let mut own_name = files::name(path);
    if files::is_same_file(path, &folder.join(&own_name)) {
        return Ok(own_name);
    }
    if !is_plain_file_name(&own_name) || own_name.eq_ignore_ascii_case(SETTINGS_FILE) {
        own_name = "ghosts".to_string();
    }
    let first_choice = folder.join(&own_name);
    let draft = Draft::write(&first_choice, |copy| {
        write::copy(&mut File::open(path).reading(path)?, path, copy, &first_choice).map(drop)
    })?;
    let mut name = own_name.clone();
    let mut number = 1;
    while !draft.publish(&folder.join(&name))? {
        number += 1;
        name = format!("{number}-{own_name}");
    }
    changes.created.push(folder.join(&name));
    Ok(name)
}
