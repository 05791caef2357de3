//! From the tree of cases to groups, by the rules of either version.

use super::cases::{Folder, Item};
use super::Package;
use crate::engine::package::described::Field;
use crate::engine::problem::{Aggregation, Case, CaseId, Group, Member, PassRule};
use crate::support::error::{fault, shown, Result};

const LEGACY_KEYS: [&str; 6] =
    ["on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range"];
const CURRENT_KEYS: [&str; 4] = ["max_score", "score_aggregation", "require_pass", "scoring"];

pub fn groups(package: &Package, data: &Folder, cases: &mut [Case]) -> Result<Group> {
    match (first_use(data, &LEGACY_KEYS), first_use(data, &CURRENT_KEYS)) {
        (Some(old), Some(new)) => {
            Err(new.mistake(&format!("and {} are rules of two different versions", old.key)))
        }
        (Some(_), None) => legacy(package, data, false),
        (None, None) if package.is_legacy => legacy(package, data, false),
        (None, _) => current(package, data, cases),
    }
}

fn first_use<'a>(folder: &'a Folder, keys: &[&str]) -> Option<Field<'a>> {
    let own = keys.iter().find_map(|key| folder.own(key));
    own.or_else(|| subfolders(folder).find_map(|inner| first_use(inner, keys)))
}

fn subfolders(folder: &Folder) -> impl Iterator<Item = &Folder> {
    folder.members.iter().filter_map(|item| match item {
        Item::Folder(inner) => Some(inner),
        Item::Case(_) => None,
    })
}

/// Every folder is a group, and folds its members as its `grader_flags` say.
fn legacy(package: &Package, folder: &Folder, is_ignored: bool) -> Result<Group> {
    let setting = |key| folder.settings.get(key);
    let is_second = |key, [usual, other]: [&str; 2]| match setting(key) {
        Some(field) if field.text()? == other => Ok(true),
        Some(field) if field.text()? != usual => {
            Err(field.mistake(&format!("must be {usual} or {other}")))
        }
        _ => Ok(false),
    };
    let score = |key, usual| setting(key).map_or(Ok(usual), |it| it.within(-1e18, 1e18));
    let mut group = Group {
        name: folder.name.clone(),
        points: setting("range").map(top_of_range).transpose()?.flatten(),
        stops_early: !is_second("on_reject", ["break", "continue"])?,
        failure_score: score("reject_score", 0.0)?,
        is_ignored,
        ..Group::default()
    };
    let flags = setting("grader_flags").map_or(Ok(Vec::new()), Field::words)?;
    if is_second("grading", ["default", "custom"])? {
        let Ok([grader]) = <[_; 1]>::try_from(package.programs_in("graders")?) else {
            return Err(fault!(
                "{} has `grading: custom`, which needs one program in graders/",
                shown(package.folder)
            ));
        };
        group.aggregation = Aggregation::Program(grader.into(), flags.clone());
    } else if let Some(field) = setting("grader_flags") {
        for flag in &flags {
            match flag.as_str() {
                "sum" => group.aggregation = Aggregation::Sum,
                "avg" => group.aggregation = Aggregation::Average,
                "min" => group.aggregation = Aggregation::Min,
                "max" => group.aggregation = Aggregation::Max,
                "always_accept" => group.pass_rule = PassRule::None,
                "accept_if_any_accepted" if group.pass_rule == PassRule::All => {
                    group.pass_rule = PassRule::Any
                }
                "accept_if_any_accepted"
                | "worst_error"
                | "no_errors"
                | "first_error"
                | "ignore_sample" => {}
                // The default grader passes over a `name=value`, which is meant for a custom one.
                _ if flag.contains('=') => {}
                _ => return Err(field.mistake(&format!("has the unknown flag {flag}"))),
            }
        }
    }
    let ignores_sample = flags.iter().any(|it| it == "ignore_sample")
        && !matches!(group.aggregation, Aggregation::Program(..));
    for item in &folder.members {
        group.members.push(match item {
            Item::Case(id) => Member::Case(*id, Some(score("accept_score", 1.0)?)),
            Item::Folder(inner) => {
                Member::Group(legacy(package, inner, ignores_sample && inner.name == "sample")?)
            }
        });
    }
    Ok(group)
}

fn top_of_range(range: Field) -> Result<Option<f64>> {
    match range.words()?.iter().map(|it| it.parse::<f64>()).collect::<Vec<_>>()[..] {
        [Ok(least), Ok(most)] if least <= most => Ok(most.is_finite().then_some(most)),
        _ => Err(range.mistake("must be two numbers, the smaller first")),
    }
}

/// The score is that of `secret`. The samples are run, and score nothing.
fn current(package: &Package, data: &Folder, cases: &mut [Case]) -> Result<Group> {
    let mut top = Group::default();
    for folder in subfolders(data) {
        let group = if folder.name == "sample" {
            let members = cases_under(folder).into_iter().map(|id| Member::Case(id, Some(0.0)));
            let (name, fold) = (folder.name.clone(), Aggregation::AllOrNothing);
            Group {
                name,
                aggregation: fold,
                points: Some(0.0),
                members: members.collect(),
                is_ignored: true,
                ..Group::default()
            }
        } else {
            current_group(package, folder, cases)?
        };
        top.points = group.points;
        top.members.push(Member::Group(group));
    }
    let names: Vec<&String> = top.tree().into_iter().map(|group| &group.name).collect();
    let mut needs = top.tree().into_iter().flat_map(|group| &group.needs);
    match needs.find(|name| !names.contains(name) && *name != "sample") {
        Some(name) => {
            Err(fault!("{}: require_pass names {name}, which is no group", shown(package.folder)))
        }
        None => Ok(top),
    }
}

fn current_group(package: &Package, folder: &Folder, cases: &mut [Case]) -> Result<Group> {
    let is_secret = folder.name == "secret";
    // The draft had the same under `scoring`.
    let setting = |key, draft| folder.own(key).or(folder.own(&format!("scoring/{draft}")));
    folder.own("scoring").map_or(Ok(()), |it| it.allow_only("score aggregation require_pass"))?;
    let points = match setting("max_score", "score") {
        Some(field) if field.text()? == "unbounded" => None,
        Some(field) => Some(field.within(0.0, 1e18)?),
        None => is_secret.then_some(100.0),
    };
    let fold = match setting("score_aggregation", "aggregation") {
        None if is_secret => Aggregation::Sum,
        None => Aggregation::AllOrNothing,
        Some(field) => match field.text()? {
            "pass-fail" => Aggregation::AllOrNothing,
            "sum" => Aggregation::Sum,
            "min" => Aggregation::Min,
            _ => return Err(field.mistake("must be pass-fail, sum or min")),
        },
    };
    let flaw = |flaw: &str| fault!("{}: data/{} {flaw}", shown(package.folder), folder.name);
    let mut members = Vec::new();
    if subfolders(folder).any(|inner| inner.has_settings) {
        for item in &folder.members {
            let Item::Folder(inner @ Folder { has_settings: true, .. }) = item else {
                return Err(flaw("has both groups and other cases, so its score is not defined"));
            };
            members.push(Member::Group(current_group(package, inner, cases)?));
        }
    } else {
        let ids = cases_under(folder);
        let worth = match fold {
            Aggregation::AllOrNothing if points.is_none() => return Err(flaw("needs a max_score")),
            Aggregation::Sum => points.map(|points| points / ids.len() as f64),
            _ => points,
        };
        ids.iter().for_each(|&id| cases[id].points = worth);
        members.extend(ids.into_iter().map(|id| Member::Case(id, worth)));
    }
    Ok(Group {
        name: folder.name.clone(),
        points,
        members,
        pass_rule: if is_secret { PassRule::None } else { PassRule::All },
        aggregation: fold,
        needs: setting("require_pass", "require_pass").map_or(Ok(Vec::new()), Field::words)?,
        waits_for_needs: true,
        ..Group::default()
    })
}

fn cases_under(folder: &Folder) -> Vec<CaseId> {
    let of = |item: &Item| match item {
        Item::Case(id) => vec![*id],
        Item::Folder(inner) => cases_under(inner),
    };
    folder.members.iter().flat_map(of).collect()
}
