//! Saves a failing input as one of the problem's cases, and looks for the cause of its failure.

use std::path::Path;

use super::{Counterexample, Trials};
use crate::engine::data::{misfit, Answer, CaseFiles};
use crate::engine::problem::Case;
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
    trials: &Trials,
    explainer: &Explainer,
    worker: &mut Worker,
    counterexample: &mut Counterexample,
    spare_folder: &Path,
) -> Result<SavedFailure> {
    let folder = &new_case::folder_for(&trials.problem().about, spare_folder)?;
    // The input is saved first, so that it is kept even if Ctrl-C cuts the explaining short.
    let case = save_case(&counterexample.files, folder)?;
    explain(trials, explainer, worker, counterexample);
    let failing_test = match legal_failing_test(trials, worker, counterexample) {
        Ok(Some(files)) => Some(save_case(&files, folder)?),
        Ok(None) | Err(_) => None,
    };
    Ok(SavedFailure { case, failing_test })
}

/// Looks for the cause of a failure, and adds it to the counterexample's result.
pub fn explain(
    trials: &Trials,
    explainer: &Explainer,
    worker: &mut Worker,
    counterexample: &mut Counterexample,
) {
    let Counterexample { result, files, .. } = counterexample;
    explainer.add_quick_hint(&trials.tester, &trials.case, result);
    explainer.investigate(&trials.tester, worker, &trials.case, files, result);
}

/// The files of the one test among many that causes the failure, if it fails alone and is legal.
fn legal_failing_test(
    trials: &Trials,
    worker: &mut Worker,
    counterexample: &Counterexample,
) -> Result<Option<CaseFiles>> {
    let detail = counterexample.result.detail.as_ref();
    let test = match detail.and_then(|detail| detail.failing_test.as_ref()) {
        Some(test) if test.fails_alone => test.files.clone(),
        _ => return Ok(None),
    };
    if trials.reason_to_reject(worker, &test.input)?.is_some() {
        return Ok(None);
    }
    if let Some(shape) = &trials.problem().shape {
        if !trials.trusts_validators() && misfit(shape, &test.input)?.is_some() {
            return Ok(None);
        }
    }
    Ok(Some(CaseFiles { input: test.input, answer: Answer::FromReference(test.answer) }))
}

fn save_case(files: &CaseFiles, folder: &Path) -> Result<SavedCase> {
    new_case::save_unless_present(&files.input, files.answer.path(), folder, Case::STRESS_PREFIX)
}
