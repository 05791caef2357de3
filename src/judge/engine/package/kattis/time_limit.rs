//! Finds the time limit. It may be stated in `problem.yaml`, `.timelimit`, `domjudge-problem.ini`
//! or the contest's list of problems, and the first of these wins. If none states it, it is derived
//! from the running times of the submissions.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::domjudge::{self, ProblemIni};
use super::limits::{StatedLimit, SECONDS};
use super::metadata::Version;
use super::KattisPackage;
use crate::engine::package::contest_files::{problem_list_in, NAME_KEYS, PROBLEM_LISTS};
use crate::engine::package::yaml_file::{Field, Yaml};
use crate::engine::package::Outline;
use crate::engine::problem::TimeLimit;
use crate::support::disk::files;
use crate::support::error::{shown, Result};
use crate::support::words::seconds;

const MULTIPLIERS: RangeInclusive<f64> = 1.0..=1000.0;
const DEFAULT_RESOLUTION: Duration = Duration::from_secs(1);

/// Sets the time limit, and warns of each file that states a different one.
pub fn set(package: &KattisPackage, ini: &ProblemIni, outline: &mut Outline) -> Result<()> {
    let mut stated = Vec::new();
    if let Some(time) = package.duration_limit("time_limit")? {
        stated.push(StatedLimit { time, file: package.folder.join("problem.yaml") });
    }
    stated.extend(domjudge::read_timelimit_file(package)?);
    stated.extend(ini.time_limit()?);
    match contest_limit(package.folder) {
        Ok(limit) => stated.extend(limit),
        // The list is not part of the package, so a mistake in it does not refuse the package.
        Err(error) => {
            outline.warn_instead_of_failing(&error, "no time limit is taken from that file")
        }
    }

    let derived = derived_limit(package)?;
    let Some((winner, others)) = stated.split_first() else {
        outline.limits.time = derived;
        return Ok(());
    };
    outline.limits.time = TimeLimit::Stated(winner.time);
    for loser in others.iter().filter(|other| other.time != winner.time) {
        outline.warnings.push(format!(
            "the time limit of {} in {} is not used, since {} says {}",
            seconds(loser.time),
            shown(&loser.file),
            files::name(&winner.file),
            seconds(winner.time)
        ));
    }
    Ok(())
}

fn derived_limit(package: &KattisPackage) -> Result<TimeLimit> {
    let legacy_multiplier = package.limit("time_multiplier", MULTIPLIERS)?;
    let current_multiplier = package.limit("time_multipliers/ac_to_time_limit", MULTIPLIERS)?;
    let default_multiplier = match package.version {
        Version::Legacy => 5.0,
        Version::Current => 2.0,
    };
    Ok(TimeLimit::Derived {
        multiplier: legacy_multiplier.or(current_multiplier).unwrap_or(default_multiplier),
        resolution: package.duration_limit("time_resolution")?.unwrap_or(DEFAULT_RESOLUTION),
    })
}

/// The limit that the contest's list of problems gives to a package.
fn contest_limit(package: &Path) -> Result<Option<StatedLimit>> {
    for file in problem_lists(package) {
        let yaml = Yaml::read(&file)?;
        let entries = problem_list_in(&yaml).items().unwrap_or_default();
        let Some(entry) = entry_named(&entries, &files::name(package)) else { continue };
        if let Some(field) = entry.get_any(&["time_limit", "timelimit"]) {
            let time =
                Duration::from_secs_f64(field.number_within(*SECONDS.start(), *SECONDS.end())?);
            return Ok(Some(StatedLimit { time, file }));
        }
    }
    Ok(None)
}

/// A contest keeps its packages beside its list, or in a folder `problems` beside its list.
fn problem_lists(package: &Path) -> Vec<PathBuf> {
    let Some(parent) = package.parent() else {
        return Vec::new();
    };
    let mut lists = Vec::from(PROBLEM_LISTS.map(|name| parent.join(name)));
    if parent.ends_with("problems") {
        lists.extend(PROBLEM_LISTS.map(|name| parent.with_file_name(name)));
    }
    lists.retain(|path| path.is_file());
    lists
}

fn entry_named<'a>(entries: &[Field<'a>], name: &str) -> Option<Field<'a>> {
    for key in NAME_KEYS {
        for entry in entries {
            let Some(field) = entry.get(key) else { continue };
            if field.text().is_ok_and(|text| text.eq_ignore_ascii_case(name)) {
                return Some(*entry);
            }
        }
    }
    None
}
