//! Loads the problem that a [`Subject`] refers to, by turning the subject into a [`LoadRequest`].
//!
//! Every command gets its problems from here. So this is where a problem of a running contest is
//! sealed, and where a path that leads to its cases is refused.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::subject::Subject;
use super::Target;
use crate::engine::contest::{ContestProblem, Sitting};
use crate::engine::package::{self, LoadRequest};
use crate::engine::problem::Problem;
use crate::engine::workspace::Scope;
use crate::features::contest::seal;
use crate::support::disk::{files, zips};
use crate::support::error::{fault, shown, Result};
use crate::support::words::suggest;

/// Loads the problem with its cases, and reports the loader's warnings.
pub fn with_cases(context: &Context, subject: &Subject) -> Result<Problem> {
    let problem = quietly(context, subject)?;
    for warning in &problem.warnings {
        context.reporter.warn(warning);
    }
    Ok(problem)
}

/// Loads the problem with its cases, and does not report the loader's warnings.
pub fn quietly(context: &Context, subject: &Subject) -> Result<Problem> {
    load(context, subject, Cases::Load)
}

/// Loads only the problem's settings. This is for a command that must work even if a case is
/// broken.
pub fn without_cases(context: &Context, subject: &Subject) -> Result<Problem> {
    load(context, subject, Cases::Skip)
}

/// Like [`without_cases`], for a problem of the workspace, with no option that changes it.
pub fn settings_of(context: &Context, name: &str) -> Result<Problem> {
    without_cases(context, &Subject::named(context, &Target::default(), name, Scope::Own)?)
}

/// Loads the problem for a command that saves the failures that it finds. Its folder of cases need
/// not exist, since it is made when the first failure is saved.
pub fn for_search(context: &Context, subject: &Subject) -> Result<Problem> {
    match &subject.target.data {
        Some(folder) if !folder.exists() && zips::zip_holding(folder).is_none() => {
            without_cases(context, subject)
        }
        _ => with_cases(context, subject),
    }
}

/// Loads a problem of a contest as it is while the clock runs, whether or not it does.
pub fn sealed(context: &Context, sitting: &Sitting, entry: &ContestProblem) -> Result<Problem> {
    let workspace = context.workspace()?;
    let name = &entry.name;
    if !workspace.problem_folder(name).is_dir() && !workspace.borrows(name) {
        return Err(fault!(Usage, "there is no problem \"{name}\"")
            .next_step(suggest(name, &workspace.problem_names()?)));
    }
    let subject = Subject { target: &Target::default(), name: Some(name.clone()), solution: None };
    load_and_seal(context, &subject, Cases::Load, Some((sitting, entry)))
}

#[derive(PartialEq)]
enum Cases {
    Load,
    Skip,
}

fn load(context: &Context, subject: &Subject, cases: Cases) -> Result<Problem> {
    // A file that belongs to no problem is judged on the cases beside it.
    let beside = if subject.name.is_none() { subject.source() } else { None };
    if let Some(cases) = subject.target.data.as_deref().or(beside) {
        if let Some(sitting) = context.running_sitting()? {
            seal::refuse_way_in(context.workspace()?, sitting, cases)?;
        }
    }
    load_and_seal(context, subject, cases, context.contest_of(subject.name.as_deref())?)
}

fn load_and_seal(
    context: &Context,
    subject: &Subject,
    cases: Cases,
    contest: Option<(&Sitting, &ContestProblem)>,
) -> Result<Problem> {
    let target = subject.target;
    let extensions = context.languages.extensions();
    let folder = problem_folder(context, subject)?;
    let name = problem_name(subject, &folder);
    let mut request = LoadRequest {
        name: &name,
        folder: &folder,
        cases_folder: None,
        added_cases: None,
        options: &target.settings,
        locale: context.locale,
        wants_cases: cases == Cases::Load,
        extensions: &extensions,
        trusted: None,
        beside: None,
        unpacker: &context.unpacker,
    };
    if subject.name.is_some() {
        request.cases_folder = target.data.as_deref();
        request.added_cases = context.workspace()?.added_cases_folder(&name);
        request.trusted = context.solutions()?.trusted(&name, subject.source())?;
    } else if target.data.is_none() {
        // A source file may have its cases next to it. A `--command` has only the spare folder, and
        // has no cases until that folder is created.
        request.beside = subject.source();
        if subject.source().is_none() && !folder.exists() {
            request.wants_cases = false;
        }
    }
    match (contest, &context.workspace, subject.source()) {
        (Some((sitting, entry)), Some(workspace), _) => {
            seal::load(&request, workspace, sitting, entry)
        }
        (None, Some(workspace), Some(source)) => seal::load_opened(&request, workspace, source),
        _ => package::load(&request),
    }
}

fn problem_folder(context: &Context, subject: &Subject) -> Result<PathBuf> {
    if let Some(name) = &subject.name {
        return Ok(context.workspace()?.workspace_holding(name)?.problem_folder(name));
    }
    match &subject.target.data {
        Some(data) => Ok(data.clone()),
        None => Ok(spare_cases_folder(context, subject)),
    }
}

/// A problem outside the workspace is named after its `--data` folder, or else after its solution.
fn problem_name(subject: &Subject, folder: &Path) -> String {
    if let Some(name) = &subject.name {
        return name.clone();
    }
    match subject.source() {
        Some(source) if subject.target.data.is_none() => files::stem(source),
        _ => shown(folder),
    }
}

/// The folder for new cases when the problem has no folder for them: `a-cases` for `a.cpp`. If such
/// a folder already exists next to the solution, it is used. Otherwise the folder is in the current
/// folder.
pub fn spare_cases_folder(context: &Context, subject: &Subject) -> PathBuf {
    let Some(source) = subject.source() else { return context.here.join("stress-cases") };
    let name = format!("{}-cases", files::stem(source));
    let beside_source = source.with_file_name(&name);
    if beside_source.is_dir() {
        beside_source
    } else {
        context.here.join(name)
    }
}
