//! Points, which may stand on the tests, on their group, or on both.

use super::Package;
use crate::engine::problem::{Aggregation, Case, CaseId, Group, Member};
use crate::support::error::Result;
use crate::support::formats::xml::Element;

/// `tests` has an element for each case. With no points anywhere, the problem is not scored.
pub fn of(
    package: &Package,
    testset: &Element,
    tests: &[&Element],
    cases: &mut [Case],
) -> Result<Option<Group>> {
    let points_of =
        |it: &Element| it.attribute("points").map_or(Ok(0.0), |text| package.number(it, text));
    let group_of = |id: CaseId| tests[id].attribute("group").unwrap_or("tests");
    let (declared, plain) = (testset.all("groups/group"), Element::default());
    let mut names: Vec<&str> = Vec::new();
    for name in (0..tests.len()).map(group_of) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    let (mut total, mut members) = (0.0, Vec::new());
    for &name in &names {
        let element =
            declared.iter().find(|it| it.attribute("name") == Some(name)).map_or(&plain, |it| it);
        let is_complete = match element.attribute("points-policy") {
            Some("complete-group") => true,
            Some("each-test") | None => false,
            Some(other) => {
                return Err(package.mistake(element, &format!("has the unknown policy {other}")))
            }
        };
        let ids: Vec<CaseId> = (0..tests.len()).filter(|&id| group_of(id) == name).collect();
        let own = ids.iter().map(|&id| points_of(tests[id])).collect::<Result<Vec<f64>>>()?;
        let (on_tests, on_group) = (own.iter().sum::<f64>(), points_of(element)?);
        let points =
            if on_tests == 0.0 || (is_complete && on_group > 0.0) { on_group } else { on_tests };
        let worth = |own: f64| match is_complete {
            true if own == 0.0 => points,
            false if on_tests == 0.0 => points / ids.len() as f64,
            _ => own,
        };
        ids.iter().zip(&own).for_each(|(&id, &own)| cases[id].points = Some(worth(own)));
        let needs = element
            .all("dependencies/dependency")
            .into_iter()
            .filter_map(|it| it.attribute("group"));
        if let Some(unknown) = needs
            .clone()
            .find(|it| !names.contains(it) && tests.len() == testset.all("tests/test").len())
        {
            return Err(
                package.mistake(element, &format!("depends on {unknown}, which has no tests"))
            );
        }
        total += points;
        members.push(Member::Group(Group {
            name: name.to_string(),
            points: Some(points),
            members: ids.iter().map(|&id| Member::Case(id, cases[id].points)).collect(),
            aggregation: if is_complete { Aggregation::AllOrNothing } else { Aggregation::Sum },
            needs: needs.map(String::from).collect(),
            waits_for_needs: true,
            stops_early: is_complete && element.attribute("feedback-policy") != Some("complete"),
            ..Group::default()
        }));
    }
    if total == 0.0 {
        cases.iter_mut().for_each(|case| case.points = None);
    }
    Ok((total > 0.0).then(|| Group { points: Some(total), members, ..Group::default() }))
}
