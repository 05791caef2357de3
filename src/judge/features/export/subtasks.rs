//! Turns a problem's tree of groups into a list of subtasks whose scores add up to the total.
//!
//! A package's groups share no cases and need no other groups. So a subtask lists the cases of the
//! groups that it needs as its own, which gives the same score if one failure loses all its points.

use std::collections::BTreeSet;

use crate::engine::problem::{Aggregation, CaseId, Group, Member};

/// Why the scores cannot be stated in a package.
type Cause = String;

pub struct Subtask {
    pub name: String,
    pub cases: BTreeSet<CaseId>,
    pub scoring: Scoring,
}

#[derive(Clone, Copy)]
pub enum Scoring {
    /// These points if every case passes, and otherwise none.
    AllOrNothing(f64),
    /// These points for each case that passes.
    EachCase(f64),
}

impl Subtask {
    pub fn points(&self) -> f64 {
        match self.scoring {
            Scoring::AllOrNothing(points) => points,
            Scoring::EachCase(points) => points * self.cases.len() as f64,
        }
    }
}

pub fn of(top: &Group) -> Result<Vec<Subtask>, Cause> {
    let mut subtasks = Vec::new();
    add_group(top, top, &mut subtasks)?;
    Ok(subtasks)
}

fn add_group(top: &Group, group: &Group, subtasks: &mut Vec<Subtask>) -> Result<(), Cause> {
    if group.is_ignored || group.cases().next().is_none() {
        return Ok(());
    }
    let cause = |what: &str| match group.name.as_str() {
        "" => format!("its total {what}"),
        name => format!("the group {name} {what}"),
    };
    if group.failure_score != 0.0 {
        return Err(cause("gives points for a case that fails"));
    }
    if matches!(group.aggregation, Aggregation::Program(..)) {
        return Err(cause("is scored by a program"));
    }
    let worths = worths(group).map_err(cause)?;
    if let Some(points) = all_or_nothing_points(group, &worths) {
        let cases = with_needed_cases(top, group);
        let scoring = Scoring::AllOrNothing(points);
        subtasks.push(Subtask { name: group.name.clone(), cases, scoring });
        return Ok(());
    }

    let divisor = match group.aggregation {
        Aggregation::Sum => 1.0,
        Aggregation::Average if worths.len() == group.members.len() => worths.len() as f64,
        _ => return Err(cause("is neither a sum nor all or nothing")),
    };
    if !group.needs.is_empty() {
        return Err(cause("adds up its members, and also needs another group"));
    }
    if group.stops_early && group.members.len() > 1 {
        return Err(cause("adds up its members only until one fails"));
    }
    add_members(top, group, divisor, subtasks)
}

/// Each run of cases that are worth the same becomes one subtask.
fn add_members(
    top: &Group,
    group: &Group,
    divisor: f64,
    subtasks: &mut Vec<Subtask>,
) -> Result<(), Cause> {
    let mut previous_worth = None;
    for member in &group.members {
        match member {
            Member::Group(inner) => {
                add_group(top, inner, subtasks)?;
                previous_worth = None;
            }
            Member::Case(id, worth) => {
                if *worth != previous_worth {
                    let scoring = Scoring::EachCase(worth.unwrap_or(0.0) / divisor);
                    let name = group.name.clone();
                    subtasks.push(Subtask { name, cases: BTreeSet::new(), scoring });
                    previous_worth = *worth;
                }
                if let Some(subtask) = subtasks.last_mut() {
                    subtask.cases.insert(*id);
                }
            }
        }
    }
    Ok(())
}

/// What each of the group's own cases is worth.
fn worths(group: &Group) -> Result<Vec<f64>, &'static str> {
    let mut worths = Vec::new();
    for member in &group.members {
        match member {
            Member::Case(_, Some(worth)) if *worth >= 0.0 => worths.push(*worth),
            Member::Case(_, Some(_)) => return Err("has a case with negative points"),
            Member::Case(_, None) => return Err("gets its points from the checker"),
            Member::Group(_) => {}
        }
    }
    Ok(worths)
}

/// The group's points, if it holds only cases and any one failure loses all of them.
fn all_or_nothing_points(group: &Group, worths: &[f64]) -> Option<f64> {
    if worths.len() < group.members.len() {
        return None;
    }
    let points = group.points.unwrap_or(0.0);
    match group.aggregation {
        Aggregation::AllOrNothing => Some(points),
        Aggregation::Product => Some(points * worths.iter().product::<f64>()),
        Aggregation::Min => worths.iter().copied().reduce(f64::min),
        _ if worths.iter().all(|worth| *worth == 0.0) => Some(0.0),
        _ if worths.len() == 1 => Some(worths[0]),
        _ => None,
    }
}

/// The group's cases, with those of the groups that it needs, directly or through others.
fn with_needed_cases(top: &Group, group: &Group) -> BTreeSet<CaseId> {
    let all_groups = top.tree();
    let mut cases = BTreeSet::new();
    let mut seen = BTreeSet::new();
    let mut pending = vec![group];
    while let Some(next) = pending.pop() {
        cases.extend(next.cases());
        for name in &next.needs {
            if seen.insert(name) {
                pending.extend(all_groups.iter().filter(|other| other.name == *name));
            }
        }
    }
    cases
}
