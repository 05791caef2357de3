//! Loads a problem in Dojang's own format: a folder with cases, programs such as `checker.cpp` that
//! are recognised by their names, and an optional `problem.toml`. If that file has the key
//! `package`, the package is loaded first and the folder adds to it.

mod generated;
mod groups;
mod programs;
mod submissions;
mod transcripts;
mod unused;

use std::path::Path;

use super::bare::{self, InnerPackages, JudgingProgram};
use super::problem_file::ProblemFile;
use super::published::{self, Referral};
use super::{neighbours, translation, LoadRequest, Outline, Settings};
use crate::engine::problem::Source;
use crate::support::disk::files;
use crate::support::error::{fault, Result};
use crate::support::formats::document::FormulasInCode;

pub fn load(request: &LoadRequest) -> Result<Outline> {
    load_referred(request, Referral::default())
}

/// Like [`load`], for a folder that another problem's key `package` may have led to.
pub fn load_referred(request: &LoadRequest, referral: Referral) -> Result<Outline> {
    let folder = request.folder;
    let paths = files::list(folder)?;
    let file = ProblemFile::among(&paths)?.unwrap_or_default();
    let mut outline = match &file.settings.package {
        Some(path) => load_package(&folder.join(path), &file, request, referral)?,
        None => Outline::new(folder),
    };
    outline.about.cases_folder = Some(request.cases_folder.unwrap_or(folder).to_path_buf());
    if let Some(readme) = files::named(&paths, "README.md") {
        outline.about.statement = Some(readme.clone());
        outline.about.formulas_in_code = FormulasInCode::Nowhere;
        outline.about.korean = None;
    }
    if let Some(readme) = files::named(&paths, "README.ko.md") {
        outline.about.korean = Some(translation::untitled(readme.clone()));
        // Any reader is better served by that than by no statement.
        if outline.about.statement.is_none() {
            translation::prefer_korean(&mut outline.about);
        }
    }

    programs::add_by_name(&paths, request, &mut outline);
    if let Some(path) = &file.settings.manager {
        outline.flow.manager = Some(Source::file(&folder.join(path)));
    }
    submissions::add(&folder.join("submissions"), request.extensions, &mut outline)?;
    programs::add_graders(&file, request, &mut outline)?;
    programs::add_references(&file, request, &mut outline);
    if request.wants_cases {
        let mut judging_programs = add_cases(&file, request, &mut outline)?;
        judging_programs.extend(bare::judging_programs(&paths));
        judging_programs.extend(unused::beside_cases(request, &outline));
        unused::warn(judging_programs, request.options, &mut outline);
        // Another tool's limits and comparison come first, so that `problem.toml` overrides them.
        if let Some(source) = request.beside {
            neighbours::add(source, request.extensions, &mut outline)?;
        }
    }

    outline.limits.time_factors.extend(file.time_factors);
    outline.apply(&file.settings);
    Ok(outline)
}

/// Keeps the rules of a loaded package, and replaces its cases with those in `folder`.
pub fn with_cases_of(folder: &Path, options: &Settings, mut outline: Outline) -> Result<Outline> {
    let judging_programs = replace_cases(folder, &mut outline)?;
    unused::warn(judging_programs, options, &mut outline);
    Ok(outline)
}

/// Loads the package that the key `package` points at.
fn load_package(
    path: &Path,
    file: &ProblemFile,
    request: &LoadRequest,
    referral: Referral,
) -> Result<Outline> {
    let path = &files::without_dots(path);
    if !request.unpacker.open(path)?.exists() {
        return Err(fault!(Invalid, "there is no package at {}", path.display())
            .in_file(&file.path)
            .next_step("if it has moved, import it again or correct `package`"));
    }
    let referral = Referral {
        pointers: referral.pointers + 1,
        states_protocol: referral.states_protocol || file.settings.protocol.is_some(),
    };
    let mut outline = published::load(path, request, referral)?;
    outline.drop_checker_if_comparing(&file.settings);
    Ok(outline)
}

/// Adds the stored and the generated cases, and their groups. Returns the checkers and interactors
/// that were found among the cases.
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
    if let Some(cases_folder) = request.cases_folder {
        if cases_folder != folder {
            return replace_cases(cases_folder, outline);
        }
    }

    let packages =
        if file.exists() { InnerPackages::ReadAsPlainFolders } else { InnerPackages::Refuse };
    let mut contents = bare::scan(folder, packages, &mut outline.warnings)?;
    let mut transcripts = Vec::new();
    if outline.flow.interactor.is_some() || request.options.interactor.is_some() {
        transcripts = transcripts::take(folder, &mut contents.cases)?;
    }
    outline.warnings.extend(contents.warning_of_zips());
    outline.add_cases(contents.cases);
    generated::add(folder, file, outline)?;
    groups::add(file, &transcripts, outline)?;
    transcripts::show(transcripts, outline);
    Ok(contents.judging_programs)
}

/// Lists only the cases of `folder`, and returns the checkers and interactors that lie among them.
/// The problem's own cases are kept unlisted, since a derived time limit comes from them.
fn replace_cases(folder: &Path, outline: &mut Outline) -> Result<Vec<JudgingProgram>> {
    let contents = bare::scan(folder, InnerPackages::Refuse, &mut outline.warnings)?;
    outline.warnings.extend(contents.warning_of_zips());
    let first = outline.cases.len();
    outline.add_cases(contents.cases);
    outline.listed = Some((first..outline.cases.len()).collect());
    outline.groups = None;
    outline.about.missing_cases = None;
    outline.about.cases_folder = Some(folder.to_path_buf());
    Ok(contents.judging_programs)
}
