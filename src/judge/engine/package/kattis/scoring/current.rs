//! Scoring in version 2025-09. The score is that of `secret`, and only a folder with a settings file
//! is a group. The samples are run, and score nothing.

use super::LARGEST_SCORE;
use crate::engine::package::kattis::data_folder::{DataFolder, DataMember};
use crate::engine::package::kattis::KattisPackage;
use crate::engine::package::yaml_file::{words_of, Field};
use crate::engine::problem::{Aggregation, Case, Group, Member, PassRule};
use crate::support::error::{fault, Error, Result};

const DEFAULT_TOTAL: f64 = 100.0;

pub fn top_group(package: &KattisPackage, data: &DataFolder, cases: &mut [Case]) -> Result<Group> {
    let mut top = Group { points: Some(0.0), ..Group::default() };
    for folder in data.subfolders() {
        if folder.name == "sample" {
            top.members.push(Member::Group(sample_group(folder)));
        } else {
            let secret = scored_group(package, folder, cases)?;
            top.points = secret.points;
            top.members.push(Member::Group(secret));
        }
    }
    check_needs(&top).map_err(|error| error.in_file(package.folder))?;
    Ok(top)
}

fn sample_group(folder: &DataFolder) -> Group {
    Group {
        name: folder.name.clone(),
        aggregation: Aggregation::AllOrNothing,
        points: Some(0.0),
        members: folder.cases().into_iter().map(|id| Member::Case(id, Some(0.0))).collect(),
        is_ignored: true,
        // The format ignores a sample's score, so no score is the validator's fault.
        least_accepted_score: f64::NEG_INFINITY,
        ..Group::default()
    }
}

/// `secret`, or a group in it.
fn scored_group(package: &KattisPackage, folder: &DataFolder, cases: &mut [Case]) -> Result<Group> {
    let mut group = Group {
        name: folder.name.clone(),
        points: max_score(folder)?,
        aggregation: aggregation(folder)?,
        // The format gives a submission a score in place of a verdict, so `secret` never fails.
        pass_rule: if is_secret(folder) { PassRule::None } else { PassRule::All },
        needs: words_of(setting(folder, "require_pass", "scoring/require_pass"))?,
        waits_for_needs: true,
        ..Group::default()
    };
    // A pass-fail group would turn a partial score into full points.
    if matches!(group.aggregation, Aggregation::AllOrNothing) {
        group.least_accepted_score = group.points.unwrap_or(0.0);
    }
    let has_groups = folder.subfolders().any(|inner| inner.has_settings_file);
    group.members = if has_groups {
        inner_groups(package, folder, cases)?
    } else {
        scored_cases(package, folder, &group, cases)?
    };
    Ok(group)
}

fn inner_groups(
    package: &KattisPackage,
    folder: &DataFolder,
    cases: &mut [Case],
) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    for member in &folder.members {
        match member {
            DataMember::Folder(inner) if inner.has_settings_file => {
                members.push(Member::Group(scored_group(package, inner, cases)?));
            }
            _ => {
                let cause = "has both groups and other cases, so its score is not defined";
                return Err(folder_error(package, folder, cause));
            }
        }
    }
    Ok(members)
}

/// Gives each case in the folder its share of the group's points.
fn scored_cases(
    package: &KattisPackage,
    folder: &DataFolder,
    group: &Group,
    cases: &mut [Case],
) -> Result<Vec<Member>> {
    let ids = folder.cases();
    let worth = match group.aggregation {
        Aggregation::AllOrNothing if group.points.is_none() => {
            return Err(folder_error(package, folder, "needs a max_score"));
        }
        Aggregation::Sum => group.points.map(|points| points / ids.len() as f64),
        _ => group.points,
    };
    let mut members = Vec::new();
    for id in ids {
        cases[id].points = worth;
        members.push(Member::Case(id, worth));
    }
    Ok(members)
}

/// `None` if the score has no upper bound.
fn max_score(folder: &DataFolder) -> Result<Option<f64>> {
    match setting(folder, "max_score", "scoring/score") {
        Some(field) if field.text()? == "unbounded" => Ok(None),
        Some(field) => Ok(Some(field.number_within(0.0, LARGEST_SCORE)?)),
        None if is_secret(folder) => Ok(Some(DEFAULT_TOTAL)),
        None => Ok(None),
    }
}

fn aggregation(folder: &DataFolder) -> Result<Aggregation> {
    let Some(field) = setting(folder, "score_aggregation", "scoring/aggregation") else {
        return Ok(if is_secret(folder) { Aggregation::Sum } else { Aggregation::AllOrNothing });
    };
    match field.text()? {
        "pass-fail" => Ok(Aggregation::AllOrNothing),
        "sum" => Ok(Aggregation::Sum),
        "min" => Ok(Aggregation::Min),
        _ => Err(field.invalid("must be pass-fail, sum or min")),
    }
}

/// A setting of the folder's own, under its key or under the key that the draft had for it.
fn setting<'a>(folder: &'a DataFolder, key: &str, draft_key: &str) -> Option<Field<'a>> {
    folder.own_setting(key).or(folder.own_setting(draft_key))
}

fn is_secret(folder: &DataFolder) -> bool {
    folder.name == "secret"
}

/// Checks that `require_pass` names only groups. It may name `sample` although there are no samples.
fn check_needs(top: &Group) -> Result<()> {
    let groups = top.tree();
    for name in groups.iter().flat_map(|group| &group.needs) {
        if name != "sample" && !groups.iter().any(|group| group.name == *name) {
            return Err(fault!(Invalid, "require_pass names {name}, which is no group"));
        }
    }
    Ok(())
}

fn folder_error(package: &KattisPackage, folder: &DataFolder, cause: &str) -> Error {
    fault!(Invalid, "{} {cause}", package.full_name(&folder.name)).in_file(package.folder)
}
