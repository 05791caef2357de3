//! Saves a failing input as one of the problem's cases.

use std::path::Path;

use super::{Counterexample, StressTester};
use crate::engine::data::CaseFiles;
use crate::engine::workspace::new_case::{self, SavedCase};
use crate::features::explain::Explainer;
use crate::support::error::Result;
use crate::support::process::Worker;

pub struct SavedFailure {
    pub case: SavedCase,
    /// If the input holds many tests, the one that fails, saved as a case of its own.
    pub failing_test: Option<SavedCase>,
}

/// Saves the input in the problem's folder of cases, and adds a hint to its result if one is found.
/// See [`new_case::folder_for`] for `spare_folder`.
pub fn save(
    tester: &StressTester,
    explainer: &Explainer,
    worker: &mut Worker,
    counterexample: &mut Counterexample,
    spare_folder: &Path,
) -> Result<SavedFailure> {
    let folder = &new_case::folder_for(&tester.problem().about, spare_folder)?;
    // The input is saved first, so that it is kept even if Ctrl-C cuts the explaining short.
    let case = save_case(&counterexample.files, folder)?;
    let failing_test = match tester.explain(explainer, worker, counterexample) {
        Ok(Some(files)) => Some(save_case(&files, folder)?),
        Ok(None) | Err(_) => None,
    };
    Ok(SavedFailure { case, failing_test })
}

fn save_case(files: &CaseFiles, folder: &Path) -> Result<SavedCase> {
    new_case::save_unless_present(&files.input, files.answer.path(), folder, "stress")
}
