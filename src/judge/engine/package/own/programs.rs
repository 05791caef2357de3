//! A problem's own programs: its checker, interactor, generator, validator, graders and references.

use std::path::{Path, PathBuf};

use crate::engine::package::lookup::{generator_among, newest_source};
use crate::engine::package::problem_file::ProblemFile;
use crate::engine::package::{bare, LoadRequest, Outline};
use crate::engine::problem::{Grader, Part, Reference, Source, Validator};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};

/// A validator exits with 0 for a legal input if it uses testlib, and with 42 if it was written for
/// Kattis.
const VALID_INPUT_STATUSES: &[i32] = &[0, 42];

/// Adds the programs among `paths` that are known by their names. They replace a package's.
pub fn add_by_name(paths: &[PathBuf], request: &LoadRequest, outline: &mut Outline) {
    let extensions = request.extensions;
    // A checker in an unknown language is taken too, so that building it gives an error. Ignoring
    // it would give wrong verdicts.
    let in_any_language =
        |stem| newest_source(paths, stem, extensions).or_else(|| program_named(paths, stem));

    let checker = in_any_language("checker");
    if checker.is_some() || request.options.checker.is_some() {
        outline.drop_testlib_arguments();
    }
    if let Some(path) = checker {
        outline.flow.checker = Some(Source::file(&path));
    }
    if let Some(path) = in_any_language("interactor") {
        outline.flow.interactor = Some(Source::file(&path));
    }
    if let Some(path) = generator_among(paths, extensions) {
        outline.generator = Some(Source::file(&path));
    }
    if let Some(path) = newest_source(paths, "validator", extensions) {
        let source = Source::file(&path);
        outline.validators.push(Validator::new(source, VALID_INPUT_STATUSES));
    }
}

fn program_named(paths: &[PathBuf], stem: &str) -> Option<PathBuf> {
    let has_stem = |path: &Path| files::stem(path).eq_ignore_ascii_case(stem);
    paths.iter().find(|path| has_stem(path) && bare::may_be_program(path)).cloned()
}

/// Adds the reference solutions, the most trusted first: the key `reference`, a package's own
/// references, the solution in `src/bin`, and then the accepted submissions.
pub fn add_references(file: &ProblemFile, request: &LoadRequest, outline: &mut Outline) {
    if let Some(path) = &file.settings.reference {
        let source = Source::file(&request.folder.join(path));
        let declared = Reference { source, is_declared: true, may_be_solution: false };
        outline.references.insert(0, declared);
    }
    if let Some(path) = &request.trusted {
        outline.references.push(Reference::undeclared(Source::file(path)));
    }
    for submission in &outline.submissions {
        if submission.is_accepted {
            outline.references.push(Reference::undeclared(submission.source.clone()));
        }
    }
}

/// Adds the files of the key `grader`, ahead of a package's graders. The first file of each
/// language supplies `main`. Files in no language, such as headers, go with every language.
pub fn add_graders(file: &ProblemFile, request: &LoadRequest, outline: &mut Outline) -> Result<()> {
    let names = &file.settings.grader;
    let paths: Vec<PathBuf> = names.iter().map(|name| request.folder.join(name)).collect();
    if let Some(missing) = paths.iter().find(|path| !path.is_file()) {
        let error = fault!(Invalid, "the grader {} is not there", shown(missing));
        return Err(error.in_file(&file.path));
    }
    let is_source = |path: &Path| request.extensions.contains(&files::extension(path).as_str());

    let mut graders = Vec::new();
    for entry in paths.iter().filter(|path| is_source(path)) {
        let language = files::extension(entry);
        let mut parts = Vec::new();
        for path in &paths {
            if !is_source(path) || files::extension(path) == language {
                parts.push(Part::file(path));
            }
        }
        graders.push(Grader {
            parts,
            language: Some(language),
            entry: Some(files::name(entry)),
            search: vec![entry.with_file_name("")],
            is_required: true,
            ..Grader::default()
        });
    }
    graders.append(&mut outline.graders);
    outline.graders = graders;
    Ok(())
}
