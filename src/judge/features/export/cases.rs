//! The folder `data/`: which case goes where, its files, and the settings that score the groups.

use std::collections::BTreeSet;

use super::contents::Content;
use super::subtasks::{self, Scoring, Subtask};
use super::{names, refusal, Caveat, Exporter};
use crate::engine::data::Answer;
use crate::engine::grade::{no_cases, FilesByCase, Halt, Judge, Plan, Solution};
use crate::engine::problem::{CaseId, Check, Flow, Problem};
use crate::support::error::Result;

pub struct Layout {
    pub samples: Vec<CaseId>,
    /// A problem with no score has one of these, which is `data/secret/` itself.
    pub secret: Vec<SecretFolder>,
    /// Whether the secret cases are only the samples again.
    repeats_samples: bool,
}

pub struct SecretFolder {
    pub place: String,
    pub cases: Vec<CaseId>,
    pub scoring: Option<Scoring>,
}

impl Layout {
    pub fn of(plan: &Plan) -> Result<Layout> {
        let problem = plan.problem;
        if plan.cases.is_empty() {
            return Err(no_cases(problem));
        }
        // A judge publishes its samples, and an interactor's input is a secret.
        let is_public =
            |id: &CaseId| problem.cases[*id].is_sample && !problem.flow.is_interactive();
        let (samples, mut hidden): (Vec<CaseId>, Vec<CaseId>) =
            plan.cases.iter().copied().partition(is_public);
        hidden.sort_by_key(|id| !problem.cases[*id].is_sample);
        if problem.groups.is_some() {
            let secret = scored_folders(plan, &samples, &hidden)?;
            return Ok(Layout { samples, secret, repeats_samples: false });
        }
        let repeats_samples = hidden.is_empty();
        let cases = if repeats_samples { samples.clone() } else { hidden };
        let secret = vec![SecretFolder { place: "data/secret".to_string(), cases, scoring: None }];
        Ok(Layout { samples, secret, repeats_samples })
    }

    pub fn is_scored(&self) -> bool {
        self.secret.iter().any(|folder| folder.scoring.is_some())
    }
}

fn scored_folders(plan: &Plan, samples: &[CaseId], hidden: &[CaseId]) -> Result<Vec<SecretFolder>> {
    let problem = plan.problem;
    let Some(top) = &plan.groups else {
        return Err(refusal(problem, "only some of its cases are named, so it has no score"));
    };
    let mut subtasks = subtasks::of(top).map_err(|cause| refusal(problem, &cause))?;
    // The samples are run anyway.
    subtasks.retain(|subtask| {
        subtask.points() > 0.0 || !subtask.cases.iter().all(|id| samples.contains(id))
    });
    let mut ungrouped: BTreeSet<CaseId> = hidden.iter().copied().collect();
    ungrouped.retain(|id| !subtasks.iter().any(|subtask| subtask.cases.contains(id)));
    if !ungrouped.is_empty() {
        let scoring = Scoring::AllOrNothing(0.0);
        subtasks.push(Subtask { name: "unscored".to_string(), cases: ungrouped, scoring });
    }
    if subtasks.is_empty() {
        return Err(refusal(problem, "it has no secret case and no points"));
    }

    let mut folders = Vec::new();
    for (index, subtask) in subtasks.iter().enumerate() {
        let name = if subtask.name.is_empty() { "cases" } else { short_name(&subtask.name) };
        let mut cases = [samples, hidden].concat();
        cases.retain(|id| subtask.cases.contains(id));
        folders.push(SecretFolder {
            place: format!("data/secret/{}", names::numbered(index, subtasks.len(), name)),
            cases,
            scoring: Some(subtask.scoring),
        });
    }
    Ok(folders)
}

/// Finds or makes each case's input and answer.
pub fn make_files(judge: &Judge, plan: &Plan) -> Result<FilesByCase> {
    let problem = plan.problem;
    let files = match problem.reference_for(None) {
        Some(reference) if plan.lacks_answers() && problem.flow.needs_answers() => {
            // A tester needs a solution, so the reference stands in for one.
            let tester = judge.prepare(plan, &Solution::from(reference.clone()));
            judge.files_with_answers(&tester.map_err(Halt::into_error)?)
        }
        _ => judge.files(plan),
    };
    let files = files.map_err(Halt::into_error)?;
    for (id, case) in plan.each_case() {
        if let Some(cause) = reason_for_no_answer(problem, &files[&id].answer) {
            let cause = format!("the case {} has no answer, {cause}", case.name);
            return Err(refusal(problem, &cause).next_step("give it one, or remove it"));
        }
    }
    Ok(files)
}

/// `None` if the case has an answer, or is judged without one.
fn reason_for_no_answer(problem: &Problem, answer: &Answer) -> Option<String> {
    match answer {
        Answer::Failed(run) => Some(format!("as the reference failed: {}", run.describe_failure())),
        Answer::ReferenceTooSlow => Some("as the reference is too slow".to_string()),
        Answer::None if matches!(problem.flow, Flow::Batch(_, Check::Compare(_))) => {
            Some("and there is no reference".to_string())
        }
        Answer::None | Answer::Stored(_) | Answer::FromReference(_) => None,
    }
}

pub fn add(exporter: &mut Exporter, files: &FilesByCase) {
    let layout = exporter.layout;
    add_folder(exporter, "data/sample", &layout.samples, files);
    for folder in &layout.secret {
        add_folder(exporter, &folder.place, &folder.cases, files);
    }
    if layout.repeats_samples {
        exporter.caveats.push(Caveat::SamplesRepeated);
    }
}

fn add_folder(exporter: &mut Exporter, place: &str, ids: &[CaseId], files: &FilesByCase) {
    for (index, id) in ids.iter().enumerate() {
        let case = &exporter.problem.cases[*id];
        let stem = format!("{place}/{}", names::numbered(index, ids.len(), short_name(&case.name)));
        let may_be_binary = case.may_be_binary;
        let input = Content::CaseFile { path: files[id].input.clone(), may_be_binary };
        let answer = match files[id].answer.path() {
            Some(path) => Content::CaseFile { path: path.to_path_buf(), may_be_binary },
            None => Content::Bytes(Vec::new()),
        };
        exporter.contents.add(format!("{stem}.in"), input);
        exporter.contents.add(format!("{stem}.ans"), answer);
    }
}

/// The name without the folders that its new place has too.
fn short_name(mut name: &str) -> &str {
    for prefix in ["data/", "sample/", "secret/"] {
        name = name.strip_prefix(prefix).unwrap_or(name);
    }
    name
}
