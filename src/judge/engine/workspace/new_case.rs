//! Adds a case to a problem's folder, and never over a file that is there.

use std::path::{Path, PathBuf};

use crate::support::disk::write::{self, Draft};
use crate::support::disk::{files, text};
use crate::support::error::Result;

/// A case that is written but has no name yet.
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
    /// Saves it, unless any file of a case with that name is already there.
    pub fn save_as(&self, folder: &Path, name: &str) -> Result<Option<SavedCase>> {
        let [input, answer] = ["in", "out"].map(|it| folder.join(format!("{name}.{it}")));
        if is_taken(folder, name)? || !self.input.publish(&input)? {
            return Ok(None);
        }
        let answer = match &self.answer {
            Some(draft) if draft.publish(&answer)? => Some(answer),
            _ => None,
        };
        Ok(Some(SavedCase { name: name.to_string(), input, answer }))
    }

    /// Saves it as `PREFIX_1`, or under the next number that is free.
    pub fn save_numbered(&self, folder: &Path, prefix: &str) -> Result<SavedCase> {
        let taken = taken_names(folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{prefix}_{number}");
            if !taken.contains(&name) {
                if let Some(case) = self.save_as(folder, &name)? {
                    return Ok(case);
                }
            }
        }
    }
}

pub fn is_taken(folder: &Path, name: &str) -> Result<bool> {
    Ok(taken_names(folder)?.contains(&name.to_lowercase()))
}

/// The stems of the inputs and answers in a folder, in lower case.
pub fn taken_names(folder: &Path) -> Result<std::collections::HashSet<String>> {
    let is_case_file =
        |path: &&PathBuf| matches!(files::extension(path).as_str(), "in" | "out" | "ans");
    let paths = files::list(folder)?;
    Ok(paths.iter().filter(is_case_file).map(|path| files::stem(path).to_lowercase()).collect())
}

/// A clean copy of a text file, drafted in `folder`.
pub fn draft_copy(source: &Path, folder: &Path) -> Result<Draft> {
    let beside = folder.join(files::name(source));
    Draft::write(&beside, |file| {
        write::copy(&mut text::open(source)?, source, file, &beside).map(drop)
    })
}
