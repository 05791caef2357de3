//! Our own format: a folder of cases, programs that are known by their names, and `problem.toml`.

mod groups;
mod programs;
mod submissions;
mod transcripts;
mod unused;

use std::path::Path;

use super::bare::{self, JudgingProgram};
use super::problem_file::ProblemFile;
use super::{format, LoadRequest, Outline, Settings};
use crate::engine::problem::{Case, CaseInput, Source};
use crate::support::disk::files;
use crate::support::error::{fault, Result};

pub fn load(request: &LoadRequest) -> Result<Outline> {
    let folder = request.folder;
    let paths = files::list(folder)?;
    let file = ProblemFile::among(&paths)?.unwrap_or_default();
    let mut outline = match &file.settings.package {
        Some(path) => load_package(&folder.join(path), &file, request.extensions)?,
        None => Outline::new(folder),
    };
    outline.about.cases_folder = Some(request.cases_folder.unwrap_or(folder).to_path_buf());
    if let Some(readme) = files::named(&paths, "README.md") {
        outline.about.statement = Some(readme.clone());
    }

    programs::add_by_name(&paths, request, &mut outline);
    submissions::add(&folder.join("submissions"), request.extensions, &mut outline)?;
    programs::add_graders(&file, request, &mut outline)?;
    programs::add_references(&file, request, &mut outline);
    if request.wants_cases {
        let mut found = add_cases(&file, request, &mut outline)?;
        found.extend(bare::judging_programs(&paths));
        found.extend(unused::beside_cases(request, &outline));
        unused::warn(found, request.options, &mut outline);
    }

    outline.limits.time_factors.extend(file.time_factors);
    outline.apply(&file.settings);
    Ok(outline)
}

/// A problem's rules, with the cases of another folder in place of its own.
pub fn with_cases_of(folder: &Path, options: &Settings, mut outline: Outline) -> Result<Outline> {
    let found = replace_cases(folder, &mut outline)?;
    unused::warn(found, options, &mut outline);
    Ok(outline)
}

/// Loads the package that the key `package` points at.
fn load_package(folder: &Path, file: &ProblemFile, extensions: &[&str]) -> Result<Outline> {
    let folder = &files::without_dots(folder);
    let Some(format) = format::format_of(folder)? else {
        return Err(fault!(Invalid, "there is no package at {}", folder.display())
            .in_file(&file.path)
            .next_step("if it has moved, import it again or correct `package`"));
    };
    format.load(folder, extensions)
}

/// Also returns the checkers and interactors that lie among the cases.
fn add_cases(
    file: &ProblemFile,
    request: &LoadRequest,
    outline: &mut Outline,
) -> Result<Vec<JudgingProgram>> {
    let folder = request.folder;
    // A lone source file has no folder until a case is saved for it.
    if request.beside.is_some() && !folder.exists() {
        return Ok(Vec::new());
    }
    if let Some(other) = request.cases_folder.filter(|other| *other != folder) {
        return replace_cases(other, outline);
    }

    let mut contents = bare::scan(folder, file.exists(), &mut outline.warnings)?;
    let mut transcripts = Vec::new();
    if outline.interactor.is_some() || request.options.interactor.is_some() {
        transcripts = transcripts::take(folder, &mut contents.cases)?;
    }
    outline.add_cases(contents.cases);
    add_generated_cases(folder, file, outline)?;
    groups::add(file, &transcripts, outline)?;
    transcripts::show(transcripts, outline);
    Ok(contents.judging_programs)
}

/// Lists only the cases of `folder`, and returns the checkers and interactors that lie among them.
/// The problem's own cases are kept unlisted, since a derived time limit comes from them.
fn replace_cases(folder: &Path, outline: &mut Outline) -> Result<Vec<JudgingProgram>> {
    let contents = bare::scan(folder, false, &mut outline.warnings)?;
    let first = outline.cases.len();
    outline.add_cases(contents.cases);
    outline.listed = Some((first..outline.cases.len()).collect());
    outline.groups = None;
    outline.about.missing_cases = None;
    outline.about.cases_folder = Some(folder.to_path_buf());
    Ok(contents.judging_programs)
}

/// Adds a case for each `[[generated]]` table.
fn add_generated_cases(folder: &Path, file: &ProblemFile, outline: &mut Outline) -> Result<()> {
    for table in &file.generated {
        let name = &table.name;
        if name.is_empty() || table.command.is_empty() {
            let error = fault!(Invalid, "a generated case needs a name and a command");
            return Err(error.at_line(&file.path, table.line));
        }
        let program = &table.command[0];
        let generator = folder.join(program);
        if !generator.is_file() {
            let error = fault!(Invalid, "there is no generator {program} in the problem's folder");
            return Err(error.at_line(&file.path, table.line));
        }
        if outline.cases.iter().any(|case| case.name == *name) {
            let error = fault!(Invalid, "there is already a case {name}").next_step("rename one");
            return Err(error.at_line(&file.path, table.line));
        }
        let arguments = table.command[1..].to_vec();
        let input = CaseInput::Generated(Box::new(Source::file(&generator)), arguments);
        outline.cases.push(Case::new(name.clone(), input, None));
    }
    Ok(())
}
