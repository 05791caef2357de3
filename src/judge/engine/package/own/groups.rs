//! Turns the `[[groups]]` tables of `problem.toml` into scored groups of cases.

use crate::engine::package::problem_file::{GroupTable, ProblemFile, Scoring};
use crate::engine::package::Outline;
use crate::engine::problem::{Aggregation, Case, CaseId, Group, Member};
use crate::support::error::{fault, Error, Result};
use crate::support::formats::glob;
use crate::support::words::{self, suggest};

/// A group's pattern may also match `transcripts`, which are no cases and so join no group.
pub fn add(file: &ProblemFile, transcripts: &[Case], outline: &mut Outline) -> Result<()> {
    if file.groups.is_empty() {
        return Ok(());
    }
    let names: Vec<&str> = file.groups.iter().map(|table| table.name.as_str()).collect();
    let mut total = 0.0;
    let mut members = Vec::new();
    for (index, table) in file.groups.iter().enumerate() {
        let at_table = |error: Error| error.at_line(&file.path, table.line);
        check_names(table, &names, index).map_err(at_table)?;
        let group = make_group(table, transcripts, &mut outline.cases).map_err(at_table)?;
        total += group.points.unwrap_or(0.0);
        members.push(Member::Group(group));
    }
    outline.groups = Some(Group { points: Some(total), members, ..Group::default() });
    Ok(())
}

/// `names` are those of all groups, and `index` is this group's place among them.
fn check_names(table: &GroupTable, names: &[&str], index: usize) -> Result<()> {
    for needed in &table.needs {
        if !names.contains(&needed.as_str()) {
            let error = fault!(Invalid, "there is no group \"{needed}\"");
            return Err(error.next_step(suggest(needed, names)));
        }
    }
    let name = table.name.as_str();
    if name.is_empty() {
        return Err(fault!(Invalid, "a group needs a name, points and cases"));
    }
    if names[..index].contains(&name) {
        return Err(fault!(Invalid, "there is already a group {name}").next_step("rename one"));
    }
    Ok(())
}

/// Makes the group of one table, and sets the points of each of its cases.
fn make_group(table: &GroupTable, transcripts: &[Case], cases: &mut [Case]) -> Result<Group> {
    let name = &table.name;
    let points = match table.points {
        Some(points) if !table.cases.is_empty() => points,
        _ => return Err(fault!(Invalid, "the group {name} needs points and cases")),
    };
    let ids = matching_cases(table, transcripts, cases)?;
    if ids.is_empty() && points > 0.0 {
        let points = words::points(points);
        return Err(fault!(Invalid, "the group {name} is worth {points} points, and has no case")
            .next_step("add one, since an imported transcript is not run"));
    }

    let (aggregation, worth) = match table.scoring {
        Scoring::WorstCase => (Aggregation::Min, points),
        Scoring::EachCase => (Aggregation::Sum, points / ids.len() as f64),
    };
    let mut members = Vec::new();
    for id in ids {
        // A case may be in several groups. Its checker's points are then out of its highest worth.
        let earlier_worth = cases[id].points.unwrap_or(0.0);
        cases[id].points = Some(earlier_worth.max(worth));
        members.push(Member::Case(id, Some(worth)));
    }
    Ok(Group {
        name: name.clone(),
        points: Some(points),
        members,
        aggregation,
        needs: table.needs.clone(),
        ..Group::default()
    })
}

/// A pattern that matches nothing is an error, since it is most likely a typing mistake.
fn matching_cases(table: &GroupTable, transcripts: &[Case], cases: &[Case]) -> Result<Vec<CaseId>> {
    for pattern in &table.cases {
        if !cases.iter().chain(transcripts).any(|case| glob::covers(pattern, &case.name)) {
            let error =
                fault!(Invalid, "no case matches \"{pattern}\" in the group {}", table.name);
            return Err(error.next_step("a case's name has no .in"));
        }
    }
    let mut ids = Vec::new();
    for (id, case) in cases.iter().enumerate() {
        if table.cases.iter().any(|pattern| glob::covers(pattern, &case.name)) {
            ids.push(id);
        }
    }
    Ok(ids)
}
