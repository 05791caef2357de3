//! Loads the problem that a [`Subject`] stands for.

use std::path::PathBuf;

use super::context::Context;
use super::subject::Subject;
use crate::engine::package::{self, LoadRequest};
use crate::engine::problem::Problem;
use crate::support::disk::files;
use crate::support::error::{shown, Result};

/// The problem with its cases. Whatever its loader passed over is reported.
pub fn with_cases(context: &Context, subject: &Subject) -> Result<Problem> {
    let problem = quietly(context, subject)?;
    for warning in &problem.warnings {
        context.reporter.warn(warning);
    }
    Ok(problem)
}

/// The problem with its cases, and no word on what its loader passed over.
pub fn quietly(context: &Context, subject: &Subject) -> Result<Problem> {
    load(context, subject, true)
}

/// The problem's rules alone, for a command that a broken case should not hold up.
pub fn without_cases(context: &Context, subject: &Subject) -> Result<Problem> {
    load(context, subject, false)
}

fn load(context: &Context, subject: &Subject, wants_cases: bool) -> Result<Problem> {
    let target = subject.target;
    let extensions = context.languages.extensions();
    let folder = match (&subject.name, &target.data) {
        (Some(name), _) => context.workspace()?.home_of(name)?.problem_folder(name),
        (None, Some(data)) => data.clone(),
        (None, None) => spare_cases_folder(context, subject),
    };
    let name = match (&subject.name, &target.data, subject.source()) {
        (Some(name), ..) => name.clone(),
        (None, None, Some(source)) => files::stem(source),
        _ => shown(&folder),
    };
    let mut request = LoadRequest {
        name: &name,
        folder: &folder,
        cases_folder: None,
        added_cases: None,
        options: &target.settings,
        wants_cases,
        extensions: &extensions,
        trusted: None,
        beside: None,
    };
    if subject.name.is_some() {
        request.cases_folder = target.data.as_deref();
        request.added_cases = context.workspace()?.added_cases(&name);
        request.trusted = context.solutions()?.trusted(&name, subject.source())?;
    } else if target.data.is_none() {
        // A source file's cases may lie beside it. A ready program has only the spare folder, which
        // need not exist yet.
        request.beside = subject.source();
        request.wants_cases &= request.beside.is_some() || folder.exists();
    }
    package::load(&request)
}

/// The folder for the cases of a solution whose problem has no folder for them: `a-cases` for
/// `a.cpp`. It is in the current folder, unless there is one beside the solution already.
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
