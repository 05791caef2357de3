//! Scoring in the legacy version. Every folder is a group, and its `grader_flags` say how its
//! members' scores become its own.

use super::LARGEST_SCORE;
use crate::engine::package::kattis::data_folder::{DataFolder, DataMember};
use crate::engine::package::kattis::{metadata, KattisPackage};
use crate::engine::package::yaml_file::{words_of, Field};
use crate::engine::problem::{Aggregation, Group, Member, PassRule, Source};
use crate::support::error::{fault, Result};

const DEFAULT_ACCEPT_SCORE: f64 = 1.0;
const DEFAULT_REJECT_SCORE: f64 = 0.0;

pub fn group(package: &KattisPackage, folder: &DataFolder) -> Result<Group> {
    let rules = GroupRules { package, folder };
    let accept_score = rules.score("accept_score", DEFAULT_ACCEPT_SCORE)?;
    let mut scored = Group {
        name: folder.name.clone(),
        points: rules.top_of_range()?,
        stops_early: rules.stops_early()?,
        failure_score: rules.score("reject_score", DEFAULT_REJECT_SCORE)?,
        // In this version a score may be negative.
        least_accepted_score: f64::NEG_INFINITY,
        // An empty group that is worth nothing cannot change the score.
        is_ignored: folder.members.is_empty() && accept_score == 0.0,
        ..Group::default()
    };

    let flags_field = folder.settings.get("grader_flags");
    let flags = words_of(flags_field)?;
    let mut ignores_sample = false;
    if rules.has_custom_grader()? {
        scored.aggregation = Aggregation::Program(Box::new(custom_grader(package)?), flags);
    } else if let Some(field) = flags_field {
        apply_default_grader_flags(field, &mut scored)?;
        ignores_sample = flags.iter().any(|flag| flag == "ignore_sample");
    }

    for member in &folder.members {
        match member {
            DataMember::Case(id) => scored.members.push(Member::Case(*id, Some(accept_score))),
            DataMember::Folder(inner_folder) => {
                let mut inner = group(package, inner_folder)?;
                inner.is_ignored |= ignores_sample && inner.name == "sample";
                scored.members.push(Member::Group(inner));
            }
        }
    }
    Ok(scored)
}

/// Reads the settings that apply to one folder.
struct GroupRules<'a> {
    package: &'a KattisPackage<'a>,
    folder: &'a DataFolder,
}

impl GroupRules<'_> {
    /// The oldest packages have their scores under `grading` in `problem.yaml`. As in problemtools,
    /// a value there holds for every group, whatever the group's own file says.
    fn score_setting(&self, key: &str) -> Option<Field<'_>> {
        metadata::grading(self.package.metadata, key).or(self.folder.settings.get(key))
    }

    fn score(&self, key: &str, default: f64) -> Result<f64> {
        match self.score_setting(key) {
            Some(field) => field.number_within(-LARGEST_SCORE, LARGEST_SCORE),
            None => Ok(default),
        }
    }

    /// The second number of `range: 0 100`. `None` if the score has no upper bound.
    fn top_of_range(&self) -> Result<Option<f64>> {
        let Some(field) = self.score_setting("range") else {
            return Ok(None);
        };
        let bounds: Vec<_> = field.words()?.iter().map(|word| word.parse::<f64>()).collect();
        match bounds[..] {
            [Ok(_), Ok(most)] if most == f64::INFINITY => Ok(None),
            [Ok(least), Ok(most)] if least <= most => Ok(Some(most)),
            _ => Err(field.invalid("must be two numbers, the smaller first")),
        }
    }

    fn stops_early(&self) -> Result<bool> {
        // In `problem.yaml` the same key has other words.
        if let Some(field) = metadata::grading(self.package.metadata, "on_reject") {
            match field.text()? {
                "first_error" => return Ok(true),
                "grade" => return Ok(false),
                "worst_error" => {}
                _ => return Err(field.invalid("must be first_error, worst_error or grade")),
            }
        }
        let Some(field) = self.folder.settings.get("on_reject") else {
            return Ok(true);
        };
        match field.text()? {
            "break" => Ok(true),
            "continue" => Ok(false),
            _ => Err(field.invalid("must be break or continue")),
        }
    }

    fn has_custom_grader(&self) -> Result<bool> {
        let Some(field) = self.folder.settings.get("grading") else {
            return Ok(false);
        };
        match field.text()? {
            "default" => Ok(false),
            "custom" => Ok(true),
            _ => Err(field.invalid("must be default or custom")),
        }
    }
}

fn custom_grader(package: &KattisPackage) -> Result<Source> {
    let mut graders = package.programs_in("graders")?;
    if graders.len() != 1 {
        let error = fault!(Invalid, "has `grading: custom`, which needs one program in graders/");
        return Err(error.about(package.folder));
    }
    Ok(graders.remove(0))
}

fn apply_default_grader_flags(field: Field, group: &mut Group) -> Result<()> {
    for flag in field.words()? {
        match flag.as_str() {
            "sum" => group.aggregation = Aggregation::Sum,
            "avg" => group.aggregation = Aggregation::Average,
            "min" => group.aggregation = Aggregation::Min,
            "max" => group.aggregation = Aggregation::Max,
            "always_accept" => group.pass_rule = PassRule::None,
            "accept_if_any_accepted" if group.pass_rule == PassRule::All => {
                group.pass_rule = PassRule::Any;
            }
            // After `always_accept`, this flag changes nothing.
            "accept_if_any_accepted" => {}
            // These choose which failure names the verdict. Here the first one always does.
            "worst_error" | "no_errors" | "first_error" => {}
            // The caller applies this one to the group of samples.
            "ignore_sample" => {}
            // The default grader passes over a `name=value`, which is meant for a custom one.
            _ if flag.contains('=') => {}
            _ => return Err(field.invalid(&format!("has the unknown flag {flag}"))),
        }
    }
    Ok(())
}
