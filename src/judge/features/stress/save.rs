//! Saves a failing input as one of the problem's cases.

use std::path::Path;

use super::{Counterexample, StressTester};
use crate::engine::data::CaseFiles;
use crate::engine::package::stored_cases;
use crate::engine::workspace::new_case::{draft_copy, NewCase, SavedCase};
use crate::engine::workspace::scaffold;
use crate::features::explain::Explainer;
use crate::support::disk::text;
use crate::support::error::Result;
use crate::support::process::Worker;

pub struct SavedFailure {
    pub case: SavedCase,
    /// If the input holds many tests, the one that fails, saved as a case of its own.
    pub failing_test: Option<SavedCase>,
}

/// Saves the input in the problem's folder of cases, and adds a hint to its result if one is found.
///
/// A package has no such folder. `spare_folder` is then made a problem that points at the package.
pub fn save(
    tester: &StressTester,
    explainer: &Explainer,
    worker: &mut Worker,
    counterexample: &mut Counterexample,
    spare_folder: &Path,
) -> Result<SavedFailure> {
    let about = &tester.problem().about;
    let folder = match &about.cases_folder {
        Some(folder) => folder,
        None => {
            scaffold::point_at_package(spare_folder, &about.folder)?;
            spare_folder
        }
    };
    // The input is saved first, so that it is kept even if Ctrl-C cuts the explaining short.
    let case = save_case(&counterexample.files, folder)?;
    let failing_test = match tester.explain(explainer, worker, counterexample) {
        Ok(Some(files)) => Some(save_case(&files, folder)?),
        Ok(None) | Err(_) => None,
    };
    Ok(SavedFailure { case, failing_test })
}

/// Saves a case as the next free `stress_N`, unless the folder has that very case already.
fn save_case(files: &CaseFiles, folder: &Path) -> Result<SavedCase> {
    if let Some(case) = find_same_case(files, folder)? {
        return Ok(case);
    }
    let input = draft_copy(&files.input, folder)?;
    let answer = match files.answer.path() {
        Some(answer) => Some(draft_copy(answer, folder)?),
        None => None,
    };
    NewCase { input, answer }.save_numbered(folder, "stress")
}

fn find_same_case(files: &CaseFiles, folder: &Path) -> Result<Option<SavedCase>> {
    if !folder.is_dir() {
        return Ok(None);
    }
    let are_same = |a: &Path, b: &Path| text::are_same(a, b).unwrap_or(false);
    for case in stored_cases(folder)? {
        let Some(input) = case.input_file() else { continue };
        if !are_same(input, &files.input) {
            continue;
        }
        let has_same_answer = match (files.answer.path(), &case.answer) {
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
