//! A package's input validators, and its output validator, which is its checker or its interactor.

use std::path::Path;

use super::layout::has_legal_name;
use super::metadata::{Validation, Version};
use super::{inferred, languages, KattisPackage};
use crate::engine::package::{bare, Outline};
use crate::engine::problem::{Protocol, Source, Validator};
use crate::support::disk::files;
use crate::support::error::{fault, shown, Result};

/// The exit status by which an input validator says that an input is legal.
const LEGAL: i32 = 42;
/// A file with one of these extensions is never an output validator. BAPCtools has kept checks of
/// the answers' syntax in `output_validators/`, as `.ctd` and `.viva` files.
const NON_VALIDATOR_EXTENSIONS: [&str; 6] = ["ctd", "viva", "template", "pyc", "bak", "orig"];

pub fn add(package: &KattisPackage, outline: &mut Outline) -> Result<()> {
    for folder in ["input_validators", "input_format_validators"] {
        for source in package.programs_in(folder)? {
            if !is_set_aside(&source, package) {
                outline.validators.push(Validator::new(source, &[LEGAL]));
            }
        }
    }
    outline.flow.protocol = Some(Protocol::Kattis);
    match output_validator(package, &mut outline.warnings)? {
        Some(source) if package.problem_type.is_interactive => {
            outline.flow.interactor = Some(source)
        }
        Some(source) => outline.flow.checker = Some(source),
        None if !package.has_problem_yaml => inferred::add_plain_programs(package, outline),
        None => {}
    }
    if !outline.flow.is_judged_by_program() {
        warn_of_unused_programs(package, outline);
    }
    Ok(())
}

/// Whether a program has been switched off by a second extension, as `validate.py.bak` has.
fn is_set_aside(source: &Source, package: &KattisPackage) -> bool {
    let name = files::stem(&source.origin);
    let inner_extension = files::extension(Path::new(&name));
    let was_validator =
        inner_extension == "ctd" || languages::is_source(Path::new(&name), package.extensions);
    was_validator
        && source.origin.is_file()
        && !languages::is_source(&source.origin, package.extensions)
}

/// Warns of a file such as `checker.cpp`, which the format does not use.
fn warn_of_unused_programs(package: &KattisPackage, outline: &mut Outline) {
    let mut paths = package.paths.clone();
    // If these two folders are unused, `output_validator()` has already warned of that.
    paths.retain(|path| !path.ends_with("output_validator"));
    paths.retain(|path| !path.ends_with("output_validators"));
    for program in bare::judging_programs(&paths) {
        outline.warnings.push(program.unused_warning());
    }
}

/// `None` if the default validator is to be used.
fn output_validator(package: &KattisPackage, warnings: &mut Vec<String>) -> Result<Option<Source>> {
    let mut candidates = output_validator_candidates(package)?;
    let validation = package.problem_type.validation;
    let Some(validator) = candidates.pop() else {
        if validation == Validation::Custom {
            let cause = "declares an output validator, and has none in output_validator/ or \
                         output_validators/";
            return Err(fault!(Invalid, "{cause}").about(package.folder));
        }
        return Ok(None);
    };

    // In the legacy version, a program in `output_validators/` needs `validation: custom`.
    let must_be_asked_for = package.has_problem_yaml
        && package.version == Version::Legacy
        && validator.origin.starts_with(package.folder.join("output_validators"));
    let is_used = match validation {
        Validation::Custom => true,
        Validation::Default => false,
        Validation::Unstated => !must_be_asked_for,
    };
    if !is_used {
        warnings.push(format!(
            "the output validator is unused, as problem.yaml has no `validation: custom` for {}",
            shown(&validator.origin)
        ));
        return Ok(None);
    }
    if !candidates.is_empty() {
        let error = fault!(Unsupported, "has several output validators, and only one can be run");
        return Err(error.about(package.folder));
    }
    Ok(Some(validator))
}

/// The programs that may be the output validator. Files that lie beside the real one are left out:
/// a template, a compiled copy, a backup.
fn output_validator_candidates(package: &KattisPackage) -> Result<Vec<Source>> {
    let current_folder = package.folder.join("output_validator");
    let mut candidates = Vec::new();
    candidates.extend(package.program(&current_folder, None)?);
    candidates.extend(package.programs_in("output_validators")?);

    let is_source = |source: &Source| {
        source.has_scripts || languages::is_source(&source.main, package.extensions)
    };
    candidates.retain(|source| {
        !NON_VALIDATOR_EXTENSIONS.contains(&files::extension(&source.main).as_str())
    });
    prefer(&mut candidates, is_source);
    prefer(&mut candidates, |source| has_legal_name(&source.origin));
    prefer(&mut candidates, |source| source.origin.starts_with(&current_folder));
    Ok(candidates)
}

/// If some candidates pass a test, drops the others.
fn prefer(candidates: &mut Vec<Source>, test: impl Fn(&Source) -> bool) {
    if candidates.iter().any(&test) {
        candidates.retain(test);
    }
}
