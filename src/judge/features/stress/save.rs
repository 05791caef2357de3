//! Keeps what was found.

use std::path::Path;

use crate::engine::data::CaseFiles;
use crate::engine::package::stored_cases;
use crate::engine::workspace::new_case::{draft_copy, NewCase, SavedCase};
use crate::support::disk::text;
use crate::support::error::Result;

/// Saves a case as the next free `stress_N`, unless the folder has that very case already.
pub fn save(files: &CaseFiles, folder: &Path) -> Result<SavedCase> {
    let are_same = |a: &Path, b: &Path| text::are_same(a, b).unwrap_or(false);
    for case in if folder.is_dir() { stored_cases(folder)? } else { Vec::new() } {
        let input = case.input_file().filter(|input| are_same(input, &files.input));
        let answers = case.answer.as_deref().zip(files.answer.path());
        if let Some(input) =
            input.filter(|_| answers.map_or(files.answer.path().is_none(), |(a, b)| are_same(a, b)))
        {
            return Ok(SavedCase {
                input: input.to_path_buf(),
                name: case.name,
                answer: case.answer,
            });
        }
    }
    let answer = files.answer.path().map(|answer| draft_copy(answer, folder)).transpose()?;
    NewCase { input: draft_copy(&files.input, folder)?, answer }.save_numbered(folder, "stress")
}
