//! Adds a case to a problem's folder. No existing file is ever overwritten.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::support::disk::write::{self, Draft};
use crate::support::disk::{files, text};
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

/// Whether a folder has a case of this name, in any letter case.
pub fn is_taken(folder: &Path, name: &str) -> Result<bool> {
    Ok(taken_names(folder)?.contains(&name.to_lowercase()))
}

/// The stems of the inputs and answers in a folder, in lower case.
pub fn taken_names(folder: &Path) -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    for path in files::list(folder)? {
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
