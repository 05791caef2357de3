//! Turns the tree of cases into scored groups, by the rules of the version whose keys it uses.

mod current;
mod legacy;

use super::data_folder::DataFolder;
use super::metadata::Version;
use super::KattisPackage;
use crate::engine::package::yaml_file::Field;
use crate::engine::package::Outline;
use crate::support::error::Result;

const LARGEST_SCORE: f64 = 1e18;
const LEGACY_KEYS: [&str; 6] =
    ["on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range"];
const CURRENT_KEYS: [&str; 4] = ["max_score", "score_aggregation", "require_pass", "scoring"];
/// The keys that only a scored problem may have.
const POINTS_KEYS: [&str; 4] = ["accept_score", "range", "max_score", "scoring"];

pub fn add_groups(package: &KattisPackage, data: &DataFolder, outline: &mut Outline) -> Result<()> {
    let is_scored = if package.has_problem_yaml {
        package.problem_type.is_scored
    } else {
        first_setting(data, &POINTS_KEYS).is_some()
    };
    if !is_scored {
        warn_of_empty_groups(package, data, outline);
        return Ok(());
    }
    let top = match scoring_version(package, data)? {
        Version::Current => current::top_group(package, data, &mut outline.cases)?,
        Version::Legacy => {
            // Only a legacy `problem.yaml` says whether the validator gives scores.
            let is_stated = package.has_problem_yaml && package.version == Version::Legacy;
            outline.checker_gives_scores = outline.flow.is_judged_by_program()
                && (package.problem_type.validator_gives_scores || !is_stated);
            legacy::group(package, data)?
        }
    };
    outline.groups = Some(top);
    Ok(())
}

/// The version whose scoring keys the package uses, which may differ from the version that it
/// declares.
fn scoring_version(package: &KattisPackage, data: &DataFolder) -> Result<Version> {
    let legacy_setting = first_setting(data, &LEGACY_KEYS);
    let current_setting = first_setting(data, &CURRENT_KEYS);
    match (legacy_setting, current_setting) {
        (Some(legacy), Some(current)) => {
            Err(current.invalid(&format!("and {} are rules of two different versions", legacy.key)))
        }
        (Some(_), None) => Ok(Version::Legacy),
        (None, Some(_)) => Ok(Version::Current),
        (None, None) => Ok(package.version),
    }
}

/// The first setting with one of the keys, in the folder or below it.
fn first_setting<'a>(folder: &'a DataFolder, keys: &[&str]) -> Option<Field<'a>> {
    if let Some(field) = keys.iter().find_map(|key| folder.own_setting(key)) {
        return Some(field);
    }
    folder.subfolders().find_map(|inner| first_setting(inner, keys))
}

/// In a pass-fail problem an empty group changes no score, but its cases may have been lost.
fn warn_of_empty_groups(package: &KattisPackage, folder: &DataFolder, outline: &mut Outline) {
    for inner in folder.subfolders() {
        if inner.members.is_empty() && outline.about.missing_cases.is_none() {
            outline.warnings.push(format!("{} has no cases", package.full_name(&inner.name)));
        }
        warn_of_empty_groups(package, inner, outline);
    }
}
