//! Loads a Polygon package as some contests publish it: `tests/` and a few programs, with no
//! `problem.xml`.
//!
//! The way to judge it is guessed from the names of its files. So the package's own solution must
//! pass before any other solution is judged.

use std::path::{Path, PathBuf};

use super::HELPER_TIME;
use crate::engine::package::bounds::Bounds;
use crate::engine::package::{bare, Outline};
use crate::engine::problem::{Case, CaseInput, Comparison, Mode, Source, Standard, Validator};
use crate::support::disk::files;
use crate::support::error::Result;
use crate::support::limits::Size;

/// Such packages call their main correct solution `mcs`.
const MAIN_SOLUTION: &str = "mcs";
const ASSUMED_MEMORY: Size = Size::from_mib(1024);

/// Whether the folder that holds these paths is such a package.
pub fn has_layout(paths: &[PathBuf]) -> bool {
    let Some(program) = paths.iter().find(|path| has_usual_program_name(path)) else {
        return false;
    };
    let tests = program.with_file_name("tests");
    ["1", "01", "001"].iter().any(|first| tests.join(first).is_file())
}

fn has_usual_program_name(path: &Path) -> bool {
    let stem = files::stem(path);
    path.extension().is_some() && [MAIN_SOLUTION, "val", "chk", "check"].contains(&stem.as_str())
}

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let mut outline = Outline::of_package(folder);
    add_programs(folder, extensions, &mut outline)?;
    add_cases(folder, &mut outline)?;
    outline.policy.has_inferred_rules = true;
    outline.limits.memory = ASSUMED_MEMORY;
    outline.limits.helper_time = HELPER_TIME;
    outline.flow.comparison = Comparison::by(Mode::Tokens);
    outline.policy.states_comparison = false;
    Ok(outline)
}

fn add_programs(folder: &Path, extensions: &[&str], outline: &mut Outline) -> Result<()> {
    let mut paths = files::list(folder)?;
    paths.extend(files::list(&folder.join("files"))?);
    let program = |stems: &[&str]| {
        Some(Source {
            // `testlib.h` may lie in `files/`, or once beside all the packages of a contest.
            search: vec![folder.join("files"), folder.join("..")],
            standard: Standard::NewestThatBuilds,
            ..Source::file(&find_program(&paths, stems, extensions)?)
        })
    };

    outline.flow.checker = program(&["chk", "check", "checker"]);
    outline.flow.interactor = program(&["interactor"]);
    if let Some(source) = program(&["val", "validator"]) {
        outline.validators.push(Validator::new(source, &[0]));
    }
    if let Some(source) = program(&[MAIN_SOLUTION]) {
        outline.add_official_solution(source, "main");
    }

    // Polygon keeps a copy of the checker beside `files/`, so a second checker is no surprise.
    let mut unused = bare::judging_programs(&paths);
    unused.retain(|program| !program.role.is_filled_in(&outline.flow));
    outline.warnings.extend(unused.iter().map(bare::JudgingProgram::unused_warning));
    Ok(())
}

/// A program in an unknown language is found too, so that building it gives an error. Ignoring a
/// checker would give wrong verdicts.
fn find_program(paths: &[PathBuf], stems: &[&str], extensions: &[&str]) -> Option<PathBuf> {
    for stem in stems {
        if let Some(path) = files::sources_named(paths, stem, extensions).pop() {
            return Some(path);
        }
    }
    let has_stem = |path: &&PathBuf| stems.contains(&files::stem(path).as_str()) && path.is_file();
    paths.iter().find(has_stem).cloned()
}

/// An input is `tests/01`, and its answer is `tests/01.a`.
fn add_cases(folder: &Path, outline: &mut Outline) -> Result<()> {
    let bounds = Bounds::of(folder)?;
    let mut incomplete_names = Vec::new();
    for path in files::list(&folder.join("tests"))? {
        let number = files::stem(&path);
        if number.parse::<u32>().is_err() {
            continue;
        }
        let name = format!("tests/{number}");
        let input = bounds.file(path.with_extension(""))?;
        let answer = bounds.file(path.with_extension("a"))?;
        let has_answer = answer.is_some() || !outline.references.is_empty();
        match (files::extension(&path).as_str(), input) {
            ("", Some(input)) if has_answer => {
                outline.cases.push(Case::new(name, CaseInput::File(input), answer));
            }
            // An input with no answer, or an answer with no input.
            ("", _) | ("a", None) => incomplete_names.push(name),
            _ => {}
        }
    }
    outline.set_incomplete_cases(&incomplete_names);
    Ok(())
}
