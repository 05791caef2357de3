//! Adds a case to a problem's folder. No existing file is ever overwritten.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::keys;
use crate::engine::package::stored_cases;
use crate::engine::problem::About;
use crate::support::disk::write::{self, Draft};
use crate::support::disk::{compressed, files, text};
use crate::support::error::Result;

/// A case whose files are written under temporary names. Saving gives them their real names.
pub struct NewCase {
    pub input: Draft,
    pub answer: Option<Draft>,
}

pub struct SavedCase {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl NewCase {
    /// Saves the case under a name. Gives `None` if a case already has that name.
    pub fn save_as(&self, folder: &Path, name: &str) -> Result<Option<SavedCase>> {
        let input = folder.join(format!("{name}.in"));
        if is_taken(folder, name)? || !self.input.publish(&input)? {
            return Ok(None);
        }
        let mut saved = SavedCase { name: name.to_string(), input, answer: None };
        if let Some(draft) = &self.answer {
            let answer = folder.join(format!("{name}.out"));
            if draft.publish(&answer)? {
                saved.answer = Some(answer);
            }
        }
        Ok(Some(saved))
    }

    /// Saves the case as `PREFIX_1`, or under the next number that is free.
    pub fn save_numbered(&self, folder: &Path, prefix: &str) -> Result<SavedCase> {
        let taken = taken_names(folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{prefix}_{number}");
            if taken.contains(&name) {
                continue;
            }
            // Another judge may have taken the name since the folder was listed.
            if let Some(case) = self.save_as(folder, &name)? {
                return Ok(case);
            }
        }
    }
}

/// The folder in which a problem's new cases go. A package has none, so `spare_folder` is then made
/// a problem that points at the package.
pub fn folder_for(about: &About, spare_folder: &Path) -> Result<PathBuf> {
    if let Some(folder) = &about.cases_folder {
        return Ok(folder.clone());
    }
    keys::point_at_package(spare_folder, &about.folder)?;
    Ok(spare_folder.to_path_buf())
}

/// Copies a case to the next free `PREFIX_N`, unless the folder has that very case already.
pub fn save_unless_present(
    input: &Path,
    answer: Option<&Path>,
    folder: &Path,
    prefix: &str,
) -> Result<SavedCase> {
    if let Some(case) = find_same_case(input, answer, folder)? {
        return Ok(case);
    }
    let mut new_case = NewCase { input: draft_copy(input, folder)?, answer: None };
    if let Some(answer) = answer {
        new_case.answer = Some(draft_copy(answer, folder)?);
    }
    new_case.save_numbered(folder, prefix)
}

fn find_same_case(
    new_input: &Path,
    new_answer: Option<&Path>,
    folder: &Path,
) -> Result<Option<SavedCase>> {
    if !folder.is_dir() {
        return Ok(None);
    }
    let are_same = |a: &Path, b: &Path| text::are_same(a, b).unwrap_or(false);
    for case in stored_cases(folder)? {
        let Some(input) = case.input_file() else { continue };
        if !are_same(input, new_input) {
            continue;
        }
        let has_same_answer = match (new_answer, &case.answer) {
            (None, _) => true,
            (Some(new), Some(stored)) => are_same(new, stored),
            (Some(_), None) => false,
        };
        if has_same_answer {
            return Ok(Some(SavedCase {
                input: input.to_path_buf(),
                name: case.name,
                answer: case.answer,
            }));
        }
    }
    Ok(None)
}

/// Whether a folder has a case of this name, in any letter case.
pub fn is_taken(folder: &Path, name: &str) -> Result<bool> {
    Ok(taken_names(folder)?.contains(&name.to_lowercase()))
}

/// The stems of the inputs and answers in a folder, in lower case.
pub fn taken_names(folder: &Path) -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    for path in files::list(folder)? {
        let path = compressed::plain_path(&path);
        if matches!(files::extension(&path).as_str(), "in" | "out" | "ans") {
            names.insert(files::stem(&path).to_lowercase());
        }
    }
    Ok(names)
}

/// Copies a text file to a temporary name in `folder`, and normalises its line ends.
pub fn draft_copy(source: &Path, folder: &Path) -> Result<Draft> {
    let destination = folder.join(files::name(source));
    Draft::write(&destination, |file| {
        write::copy(&mut text::open(source)?, source, file, &destination)?;
        Ok(())
    })
}
