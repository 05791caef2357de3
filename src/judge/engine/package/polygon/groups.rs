//! Makes the scored groups of a Polygon package. The points may be given on the tests, on their
//! group, or on both.

use super::testsets::{PolygonTest, Testset, MAIN_TESTSET};
use super::Descriptor;
use crate::engine::problem::{Aggregation, Case, Group, Member};
use crate::support::error::Result;
use crate::support::formats::xml::Element;
use crate::support::words;

/// Polygon keeps two decimals, so the points of each test may be this far from its exact share.
const ROUNDING_PER_TEST: f64 = 0.01;

/// The top group, scored by the points that the package states. This also sets the points of each
/// case. `None` if the package states no points.
pub fn with_stated_points(
    descriptor: &Descriptor,
    testsets: &[Testset],
    cases: &mut [Case],
) -> Result<Option<Group>> {
    let test_groups = read(descriptor, testsets)?;
    let counted = test_groups.iter().filter(|test_group| test_group.testset.counts_for_score());
    let total: f64 = counted.map(TestGroup::points).sum();
    if total == 0.0 {
        return Ok(None);
    }

    let mut top = Group { points: Some(total), ..Group::default() };
    for test_group in &test_groups {
        let mut group = test_group.without_members();
        group.points = Some(test_group.points());
        if test_group.policy == PointsPolicy::CompleteGroup {
            group.aggregation = Aggregation::AllOrNothing;
        }
        for test in &test_group.tests {
            let Some(id) = test.case else { continue };
            cases[id].points = Some(test_group.worth_of(test));
            group.members.push(Member::Case(id, cases[id].points));
        }
        top.members.push(Member::Group(group));
    }
    Ok(Some(top))
}

/// The groups of a package whose checker gives each case its score. There is no greatest score.
/// A complete group scores what its worst case does.
pub fn with_checker_points(descriptor: &Descriptor, testsets: &[Testset]) -> Result<Group> {
    let mut top = Group::default();
    for test_group in read(descriptor, testsets)? {
        let mut group = test_group.without_members();
        if test_group.policy == PointsPolicy::CompleteGroup {
            group.aggregation = Aggregation::Min;
        }
        for id in test_group.tests.iter().filter_map(|test| test.case) {
            // A checker that says `ok` has given no points.
            group.members.push(Member::Case(id, Some(0.0)));
        }
        top.members.push(Member::Group(group));
    }
    Ok(top)
}

/// The name of a group in reports. Tests with no group form one that is named after their testset.
pub fn full_name(testset: &str, group: Option<&str>) -> String {
    match group {
        None => testset.to_string(),
        Some(group) if testset == MAIN_TESTSET => group.to_string(),
        Some(group) => format!("{testset}/{group}"),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PointsPolicy {
    /// Each test that passes earns its own points.
    EachTest,
    /// The group earns its points only if all its tests pass.
    CompleteGroup,
}

/// The tests of one testset that name the same group, and what its `<group>` says.
struct TestGroup<'a> {
    testset: &'a Testset<'a>,
    name: Option<&'a str>,
    tests: Vec<&'a PolygonTest<'a>>,
    points_on_tests: f64,
    points_on_group: f64,
    policy: PointsPolicy,
    /// Whether every test is run, even once the group has failed.
    has_complete_feedback: bool,
    dependencies: Vec<&'a str>,
}

/// The groups of all testsets, in the order of their first tests.
fn read<'a>(descriptor: &Descriptor, testsets: &'a [Testset]) -> Result<Vec<TestGroup<'a>>> {
    let mut all = Vec::new();
    for testset in testsets {
        let mut groups = group_tests(testset);
        apply_declarations(descriptor, testset, &mut groups)?;
        all.append(&mut groups);
    }
    Ok(all)
}

fn group_tests<'a>(testset: &'a Testset) -> Vec<TestGroup<'a>> {
    let mut groups: Vec<TestGroup> = Vec::new();
    for test in &testset.tests {
        let index = match groups.iter().position(|group| group.name == test.group) {
            Some(index) => index,
            None => {
                groups.push(TestGroup::empty(testset, test.group));
                groups.len() - 1
            }
        };
        groups[index].tests.push(test);
        groups[index].points_on_tests += test.points;
    }
    groups
}

/// Reads each `<group>` of a testset into the group of that name.
fn apply_declarations<'a>(
    descriptor: &Descriptor,
    testset: &Testset<'a>,
    groups: &mut [TestGroup<'a>],
) -> Result<()> {
    let with_tests: Vec<&str> = groups.iter().filter_map(|group| group.name).collect();
    let mut declared = Vec::new();
    for element in testset.element.all("groups/group") {
        let name = element.attribute("name").unwrap_or_default();
        let refuse = |cause: String| Err(descriptor.invalid(element, &format!("{name} {cause}")));
        if declared.contains(&name) {
            return refuse("is declared twice".to_string());
        }
        declared.push(name);

        let Some(group) = groups.iter_mut().find(|group| group.name == Some(name)) else {
            let points = descriptor.points(element)?;
            if points > 0.0 {
                return refuse(format!(
                    "is worth {} points, and has no test",
                    words::points(points)
                ));
            }
            continue;
        };
        group.read_declaration(descriptor, element)?;
        if let Some(empty) = group.dependencies.iter().find(|other| !with_tests.contains(other)) {
            return refuse(format!("depends on {empty}, which has no tests"));
        }
        if !group.adds_up() {
            return refuse(format!(
                "is worth {} points, but its tests add up to {}",
                words::points(group.points_on_group),
                words::points(group.points_on_tests)
            ));
        }
    }
    Ok(())
}

impl<'a> TestGroup<'a> {
    fn empty(testset: &'a Testset, name: Option<&'a str>) -> TestGroup<'a> {
        TestGroup {
            testset,
            name,
            tests: Vec::new(),
            points_on_tests: 0.0,
            points_on_group: 0.0,
            policy: PointsPolicy::EachTest,
            has_complete_feedback: false,
            dependencies: Vec::new(),
        }
    }

    fn read_declaration(&mut self, descriptor: &Descriptor, element: &'a Element) -> Result<()> {
        self.points_on_group = descriptor.points(element)?;
        self.policy = match element.attribute("points-policy") {
            Some("complete-group") => PointsPolicy::CompleteGroup,
            Some("each-test") | None => PointsPolicy::EachTest,
            Some(other) => {
                let cause = format!("has the unknown policy {other}");
                return Err(descriptor.unsupported(element, &cause));
            }
        };
        self.has_complete_feedback = element.attribute("feedback-policy") == Some("complete");
        for dependency in element.all("dependencies/dependency") {
            self.dependencies.extend(dependency.attribute("group"));
        }
        Ok(())
    }

    /// Whether the points on the group agree with those on its tests, where both are given.
    fn adds_up(&self) -> bool {
        if self.points_on_group == 0.0 || self.points_on_tests == 0.0 {
            return true;
        }
        let slack = ROUNDING_PER_TEST * self.tests.len() as f64;
        if (self.points_on_group - self.points_on_tests).abs() <= slack {
            return true;
        }
        // Each test of a complete group may also carry the points of the whole group.
        let carries_all =
            |test: &&PolygonTest| test.points == 0.0 || test.points == self.points_on_group;
        self.policy == PointsPolicy::CompleteGroup && self.tests.iter().all(carries_all)
    }

    /// What the group is worth. If both the group and its tests have points, a complete group is
    /// worth its own points, and any other group is worth the sum of its tests.
    fn points(&self) -> f64 {
        let is_complete = self.policy == PointsPolicy::CompleteGroup;
        if self.points_on_tests == 0.0 || (is_complete && self.points_on_group > 0.0) {
            self.points_on_group
        } else {
            self.points_on_tests
        }
    }

    /// What one test is worth. A checker that gives partial credit gives a part of this.
    fn worth_of(&self, test: &PolygonTest) -> f64 {
        match self.policy {
            PointsPolicy::CompleteGroup if test.points == 0.0 => self.points(),
            PointsPolicy::EachTest if self.points_on_tests == 0.0 => {
                self.points_on_group / self.tests.len() as f64
            }
            _ => test.points,
        }
    }

    fn without_members(&self) -> Group {
        let needs = self.dependencies.iter().map(|name| full_name(self.testset.name, Some(name)));
        Group {
            name: full_name(self.testset.name, self.name),
            needs: needs.collect(),
            waits_for_needs: true,
            stops_early: self.policy == PointsPolicy::CompleteGroup && !self.has_complete_feedback,
            is_ignored: !self.testset.counts_for_score(),
            ..Group::default()
        }
    }
}
