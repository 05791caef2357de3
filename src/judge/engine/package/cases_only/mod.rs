//! Loads a download that holds only cases, as CSES, USACO and many university contests publish them.
//! It is read like any plain folder, but it is a package: somebody else made it, and it is never
//! written to. Its limits and its comparison are assumed.

mod contents;
mod programs;

use std::path::{Path, PathBuf};

use super::folder_names::is_part;
use super::{bare, format, own, LoadRequest, Outline};
use crate::engine::problem::Policy;
use crate::support::disk::{files, zips};
use crate::support::error::{fault, shown, Error, Result};
use crate::support::words::count;
use contents::Contents;

const STATEMENT_STEMS: [&str; 2] = ["statement", "problem"];
/// The best comes first. A whole TeX document may rest on a style of its own, and read badly.
const STATEMENT_EXTENSIONS: [&str; 4] = ["md", "html", "pdf", "tex"];

/// What the search for problems needs to know of a folder.
pub enum Holding {
    /// No input has an answer, and nothing shows the problem to be interactive.
    Nothing,
    OnlySamples,
    Problem,
}

/// `request.folder` is the opened folder. `states_protocol` is whether the user has given one.
pub fn load(request: &LoadRequest, states_protocol: bool) -> Result<Outline> {
    let contents = Contents::of(request.folder, request.unpacker)?;
    refuse_part_of_package(request.folder, &contents)?;
    if contents.cases.is_empty() {
        return Err(no_cases(request.folder, &contents.other_zips));
    }

    // This finds the submissions and a README. A stranger's generator has arguments of its own.
    let mut outline = own::load(&LoadRequest { wants_cases: false, ..request.clone() })?;
    outline.generator = None;
    programs::add(&contents, request.extensions, states_protocol, &mut outline.flow);
    outline.about.format = Some("cases-only");
    outline.about.statement = statement_among(&contents.paths).or(outline.about.statement);
    outline.set_incomplete_cases(&incomplete_names(&contents, request, &outline));
    outline.policy = Policy {
        doubts_checker: true,
        states_comparison: false,
        states_stop_rules: false,
        ..Policy::PACKAGE
    };
    if request.options.checker.is_none() && request.options.interactor.is_none() {
        outline.warnings.extend(warnings_of_programs_further_out(request, &contents));
    }
    if contents.cases.iter().all(|case| case.is_sample) {
        outline.about.assumptions.push("it has only samples".to_string());
    }
    outline.warnings.extend(bare::unopened_zips_warning(&contents.other_zips));
    outline.warnings.extend(contents.warnings);
    outline.cases = contents.cases;
    Ok(outline)
}

/// `path` may lead into a zip.
pub fn holding(path: &Path, unpacker: &zips::Unpacker) -> Result<Holding> {
    let contents = Contents::of(path, unpacker)?;
    let has_answers = contents.cases.iter().any(|case| case.answer.is_some());
    if contents.cases.is_empty() || !(has_answers || programs::is_interactive(&contents)) {
        Ok(Holding::Nothing)
    } else if contents.cases.iter().all(|case| case.is_sample) {
        Ok(Holding::OnlySamples)
    } else {
        Ok(Holding::Problem)
    }
}

/// A zip such as `hello/data/secret.zip` must not be judged without the rules of `hello`.
fn refuse_part_of_package(folder: &Path, contents: &Contents) -> Result<()> {
    for around in &contents.folders_around {
        if let Ok(Some(format)) = format::format_of(around) {
            let package = shown(&zips::origin_of(around));
            let error = fault!(Usage, "is part of the {} package {package}", format.name);
            return Err(error
                .about(folder)
                .next_step("unpack its zips there, and name the package"));
        }
    }
    Ok(())
}

fn no_cases(folder: &Path, zips: &[PathBuf]) -> Error {
    let Some(first) = zips.first() else { return fault!(Invalid, "holds no case").about(folder) };
    let example = shown(&zips::origin_of(first));
    fault!(Usage, "holds {} and no case", count(zips.len(), "zip"))
        .about(folder)
        .next_step(format!("name one, such as {example}, or use `dojang import`"))
}

/// The names of the cases that lack a file, which show that the download is incomplete.
fn incomplete_names(contents: &Contents, request: &LoadRequest, outline: &Outline) -> Vec<String> {
    let mut names: Vec<String> =
        contents.lone_answers.iter().map(|path| files::name(path)).collect();
    // An answer with no number in its name is more likely to be stray, as a compiler's `a.out` is.
    names.retain(|name| name.contains(char::is_numeric));

    let options = request.options;
    let has_users_program = [&options.checker, &options.interactor, &options.reference]
        .iter()
        .any(|program| program.is_some());
    let has_own_program = outline.flow.is_judged_by_program()
        || outline.flow.is_interactive
        || !outline.references.is_empty();
    if !has_users_program && !has_own_program {
        let unanswered = contents.cases.iter().filter(|case| case.answer.is_none());
        names.extend(unanswered.map(|case| case.name.clone()));
    }
    names
}

fn statement_among(paths: &[PathBuf]) -> Option<PathBuf> {
    for extension in STATEMENT_EXTENSIONS {
        for stem in STATEMENT_STEMS {
            let found = files::named(paths, &format!("{stem}.{extension}"));
            if let Some(path) = found.filter(|path| !path.is_symlink()) {
                return Some(path.clone());
            }
        }
    }
    None
}

/// A program further up may be the problem's, if its cases have an unusual name. It may as
/// well be a tool of the whole contest, so it only gets a warning.
fn warnings_of_programs_further_out(request: &LoadRequest, contents: &Contents) -> Vec<String> {
    let outermost = contents.folders_around.last().map_or(request.folder, PathBuf::as_path);
    let mut paths = Vec::new();
    for above in zips::origin_of(outermost).ancestors().skip(1) {
        let listed = request.unpacker.open(above).and_then(|folder| files::list(&folder));
        paths.extend(listed.unwrap_or_default());
        if !is_part(above) {
            break;
        }
    }
    bare::judging_programs(&paths).iter().map(bare::JudgingProgram::unused_warning).collect()
}
