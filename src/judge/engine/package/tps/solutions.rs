//! Reads `solutions.json`, which gives each solution a verdict, and other verdicts for some subtasks.

use std::path::PathBuf;

use super::json_file::JsonObject;
use super::Task;
use crate::engine::package::lookup::file_at;
use crate::engine::package::olympiad::{path_in, program, Subtask};
use crate::engine::package::Outline;
use crate::engine::problem::{CaseScope, Expectation, Reference, Submission};
use crate::engine::verdict::Verdict::{self, *};
use crate::support::error::{shown, Result};

const FILE_NAME: &str = "solutions.json";
pub const MODEL_SOLUTION: &str = "model_solution";

/// What the worst case of a subtask may get, for each verdict of TPS. TPS cannot tell a solution
/// that runs out of memory from one that crashes.
const VERDICTS: [(&str, &[Verdict]); 9] = [
    (MODEL_SOLUTION, &[Accepted]),
    ("correct", &[Accepted]),
    ("partially_correct", &[PartlyCorrect]),
    ("incorrect", &[WrongAnswer, PresentationError]),
    ("time_limit", &[TimeLimit]),
    ("memory_limit", &[MemoryLimit, RuntimeError]),
    ("runtime_error", &[RuntimeError, MemoryLimit]),
    ("time_limit_and_runtime_error", &[TimeLimit, RuntimeError, MemoryLimit]),
    (
        "failed",
        &[
            WrongAnswer,
            PresentationError,
            PartlyCorrect,
            TimeLimit,
            MemoryLimit,
            OutputLimit,
            RuntimeError,
        ],
    ),
];

/// The model solution gives the answers that are not stored.
pub fn add_model(task: &Task, outline: &mut Outline) -> Result<()> {
    let Some(solutions) = read(task)? else { return Ok(()) };
    for name in solutions.keys() {
        if solutions.get(name).get("verdict").text() != Some(MODEL_SOLUTION) {
            continue;
        }
        if let Some(path) = path_of(task, name) {
            outline.references.push(Reference::official(program(&path)));
        }
    }
    Ok(())
}

/// The model solution comes first.
pub fn add_submissions(task: &Task, subtasks: &[Subtask], outline: &mut Outline) -> Result<()> {
    let Some(solutions) = read(task)? else { return Ok(()) };
    for name in solutions.keys() {
        let Some(path) = path_of(task, name) else {
            outline.about.unusable.push(format!("{} lacks solution/{name}", shown(task.folder)));
            continue;
        };
        let declared = solutions.object(name)?;
        let Some(verdict) = declared.get("verdict").text() else {
            outline.about.unusable.push(format!("solution/{name} declares no verdict"));
            continue;
        };
        let mut submission = Submission::new(name.to_string(), program(&path), verdict, &[], &[]);
        match expectations(verdict, &declared.object("except")?, subtasks) {
            Ok(expectations) => submission.expectations = expectations,
            Err(mistake) => {
                outline.about.unusable.push(format!("solution/{name} {mistake}"));
                continue;
            }
        }
        submission.is_accepted = submission.expectations.iter().all(|expectation| {
            matches!(expectation, Expectation::WorstCase { permitted, .. } if permitted == &[Accepted])
        });
        outline.submissions.push(submission);
    }
    outline.submissions.sort_by_key(|submission| submission.filed_as != MODEL_SOLUTION);
    Ok(())
}

fn read(task: &Task) -> Result<Option<JsonObject>> {
    let path = path_in(task.folder, FILE_NAME);
    if !path.exists() {
        return Ok(None);
    }
    JsonObject::read(&path).map(Some)
}

fn path_of(task: &Task, name: &str) -> Option<PathBuf> {
    file_at(&task.folder.join("solution"), name)
}

/// One expectation for each subtask. The error is the rest of a sentence about the solution.
fn expectations(
    usual_verdict: &str,
    exceptions: &JsonObject,
    subtasks: &[Subtask],
) -> std::result::Result<Vec<Expectation>, String> {
    for name in exceptions.keys() {
        if !subtasks.iter().any(|subtask| subtask.name == name) {
            return Err(format!("declares a verdict for {name}, which is no subtask"));
        }
    }
    let mut expectations = Vec::new();
    for subtask in subtasks.iter().filter(|subtask| !subtask.cases.is_empty()) {
        let verdict = exceptions.get(&subtask.name).text().unwrap_or(usual_verdict);
        let Some((_, permitted)) = VERDICTS.iter().find(|(name, _)| *name == verdict) else {
            return Err(format!("declares the verdict {verdict}, which is not known"));
        };
        let scope = CaseScope { name: subtask.name.clone(), cases: subtask.cases.clone() };
        expectations.push(Expectation::WorstCase { scope, permitted: permitted.to_vec() });
    }
    Ok(expectations)
}
