//! The section `limits` of `problem.yaml`. `time_limit.rs` chooses among the time limits.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::KattisPackage;
use crate::engine::package::Outline;
use crate::engine::problem::Case;
use crate::support::disk::compressed;
use crate::support::error::Result;
use crate::support::limits::Size;

pub const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
const MEBIBYTES: RangeInclusive<f64> = 1.0..=65_536.0;
const PASSES: RangeInclusive<f64> = 1.0..=100.0;

// The format calls these three the typical defaults of a judge.
const DEFAULT_MEMORY: Size = Size::from_mib(2048);
const DEFAULT_OUTPUT: Size = Size::from_mib(8);
const DEFAULT_VALIDATION_TIME: Duration = Duration::from_secs(60);

const DEFAULT_PASSES: f64 = 2.0;

/// A time limit, with the file that states it.
pub struct StatedLimit {
    pub time: Duration,
    pub file: PathBuf,
}

/// Call this after the cases have been added, since the default output limit depends on their
/// answers.
pub fn set(package: &KattisPackage, outline: &mut Outline) -> Result<()> {
    let default_output = default_output_limit(package, &outline.cases);
    let limits = &mut outline.limits;
    limits.memory = package.size_limit("memory")?.unwrap_or(DEFAULT_MEMORY);
    limits.output = package.size_limit("output")?.or(default_output);
    limits.helper_time =
        package.duration_limit("validation_time")?.unwrap_or(DEFAULT_VALIDATION_TIME);

    let passes = package.limit("validation_passes", PASSES)?.unwrap_or(DEFAULT_PASSES);
    outline.flow.passes =
        Some(if package.problem_type.is_multi_pass { passes as usize } else { 1 });
    Ok(())
}

/// The output limit of a package that states none. This is `None` if a right output might not fit
/// the format's default. The judge then allows twice the size of the answer.
fn default_output_limit(package: &KattisPackage, cases: &[Case]) -> Option<Size> {
    // The missing `problem.yaml` may have raised the limit.
    if !package.has_problem_yaml {
        return None;
    }
    for answer in cases.iter().filter_map(|case| case.answer.as_ref()) {
        let is_large = answer.metadata().is_ok_and(|file| 2 * file.len() > DEFAULT_OUTPUT.0);
        // The size of a compressed answer is not sure until it has been read.
        if is_large || compressed::is_compressed(answer) {
            return None;
        }
    }
    Some(DEFAULT_OUTPUT)
}

impl KattisPackage<'_> {
    /// The number under `limits/KEY` in `problem.yaml`. It is an error if the number is outside the
    /// range.
    pub fn limit(&self, key: &str, range: RangeInclusive<f64>) -> Result<Option<f64>> {
        match self.metadata.get(&format!("limits/{key}")) {
            Some(field) => Ok(Some(field.number_within(*range.start(), *range.end())?)),
            None => Ok(None),
        }
    }

    pub fn duration_limit(&self, key: &str) -> Result<Option<Duration>> {
        Ok(self.limit(key, SECONDS)?.map(Duration::from_secs_f64))
    }

    fn size_limit(&self, key: &str) -> Result<Option<Size>> {
        Ok(self.limit(key, MEBIBYTES)?.map(|mebibytes| Size::from_mib(mebibytes as u64)))
    }
}
