//! Loads a package made by Polygon, the system in which Codeforces and many contests prepare their
//! problems. The file `problem.xml` describes the package.

mod descriptor;
mod generators;
mod graders;
mod groups;
mod programs;
mod runs;
mod solutions;
mod statement;
pub mod stripped;
mod testlib;
mod testsets;

use std::path::Path;
use std::time::Duration;

use super::{Outline, Settings};
use crate::engine::problem::Protocol;
use crate::support::error::Result;
use crate::support::formats::toml::Value;
use crate::support::formats::xml::Element;
use crate::support::limits::BYTES_PER_MIB;
pub(super) use descriptor::read_xml;
use descriptor::Descriptor;
use testlib::CheckerAbilities;
use testsets::Testset;

/// The least time that a package's checker, generators and other programs get.
const HELPER_TIME: Duration = Duration::from_secs(30);
const MILLISECONDS_PER_SECOND: f64 = 1000.0;
const POINTS_AS_PERCENT: &str = "treat-points-from-checker-as-percent";

pub fn load(folder: &Path, extensions: &[&str]) -> Result<Outline> {
    let descriptor = &Descriptor::read(folder, extensions)?;
    let judging = descriptor.child(&descriptor.root, "judging")?;

    let mut outline = Outline::of_package(folder);
    outline.flow.second_run = runs::second_run(descriptor, judging)?;
    report_unknown_elements(descriptor, &mut outline);
    outline.limits.helper_time = HELPER_TIME;
    programs::add(descriptor, &mut outline)?;
    graders::add(descriptor, &mut outline)?;
    solutions::add_reference(descriptor, &mut outline);

    let checker = CheckerAbilities::of(&outline.flow);
    let mut testsets = testsets::to_judge(descriptor, judging, &checker, &mut outline.warnings)?;
    outline.apply(&settings(descriptor, judging, testsets[0].element)?);
    testsets::add_cases(descriptor, &mut testsets, &checker, &mut outline)?;
    add_scoring(descriptor, judging, &testsets, &checker, &mut outline)?;
    solutions::add_submissions(descriptor, &testsets, &mut outline);
    statement::add(descriptor, &mut outline)?;
    Ok(outline)
}

/// An unknown element in `<judging>` or `<assets>`, such as `<scorer>`, may change a verdict.
fn report_unknown_elements(descriptor: &Descriptor, outline: &mut Outline) {
    const IN_JUDGING: &[&str] = &["testset", "properties", POINTS_AS_PERCENT];
    const IN_ASSETS: &[&str] =
        &["checker", "interactor", "validator", "validators", "solutions", "programs"];

    for (parent, known) in [("judging", IN_JUDGING), ("assets", IN_ASSETS)] {
        let Some(parent) = descriptor.root.first(parent) else { continue };
        for child in &parent.children {
            if !known.contains(&child.name.as_str()) {
                outline.unknown_keys.push(descriptor.unsupported(child, "is not supported"));
            }
        }
    }
}

/// The limits and the names of the input and output files. They go through [`Settings`], so that
/// they are checked like the keys of `problem.toml`.
fn settings(descriptor: &Descriptor, judging: &Element, testset: &Element) -> Result<Settings> {
    let mut settings = Settings::default();
    let mut set = |element, key, value| {
        settings.set(key, &value).map_err(|cause| descriptor.invalid(element, &cause))
    };

    let time = descriptor.child(testset, "time-limit")?;
    let seconds = descriptor.number_in(time)? / MILLISECONDS_PER_SECOND;
    set(time, "time_limit", Value::Number(seconds))?;

    let memory = descriptor.child(testset, "memory-limit")?;
    let mib = descriptor.number_in(memory)? / BYTES_PER_MIB;
    set(memory, "memory_limit", Value::Number(mib))?;

    for (attribute, key) in [("input-file", "input_file"), ("output-file", "output_file")] {
        let file = judging.attribute(attribute).unwrap_or_default();
        if !matches!(file, "" | "stdin" | "stdout") {
            set(judging, key, Value::Text(file.to_string()))?;
        }
    }
    Ok(settings)
}

/// Sets the groups, and what the points of the checker's `quitp` mean.
fn add_scoring(
    descriptor: &Descriptor,
    judging: &Element,
    testsets: &[Testset],
    checker: &CheckerAbilities,
    outline: &mut Outline,
) -> Result<()> {
    outline.groups = groups::with_stated_points(descriptor, testsets, &mut outline.cases)?;

    let elements = [testsets[0].element, judging, &descriptor.root];
    if elements.into_iter().any(treats_points_as_percent) {
        outline.flow.protocol = Some(Protocol::TestlibPercent);
    } else if outline.groups.is_none() && checker.gives_points {
        outline.flow.protocol = Some(Protocol::TestlibPoints);
        outline.groups = Some(groups::with_checker_points(descriptor, testsets)?);
        outline.about.assumptions.push("the checker's points are the score".to_string());
    } else {
        outline.flow.protocol = Some(Protocol::Testlib);
    }
    Ok(())
}

/// Polygon has written this setting as an attribute, as an element and as a property.
fn treats_points_as_percent(element: &Element) -> bool {
    let is_set_by = |property: &Element| {
        property.attribute("name") == Some(POINTS_AS_PERCENT)
            && property.attribute("value") == Some("true")
    };
    element.attribute(POINTS_AS_PERCENT) == Some("true")
        || element.first(POINTS_AS_PERCENT).is_some_and(|child| child.text.trim() == "true")
        || element.all("properties/property").into_iter().any(is_set_by)
}
