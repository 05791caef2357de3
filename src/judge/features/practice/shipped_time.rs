//! Times a problem's own solution, for a learner to compare with.

use std::path::Path;
use std::time::Duration;

use crate::engine::grade::{Judge, Plan, Solution, Unobserved};
use crate::engine::problem::Source;
use crate::engine::verdict::Verdict;
use crate::support::disk::files;
use crate::support::error::Result;

/// How fast the problem's own solution is, to set beside the learner's time.
pub struct ShippedTime {
    pub extension: String,
    /// The CPU time of its slowest case.
    pub cpu: Duration,
}

/// Times an accepted solution in the attempt's language, or else the problem's `trusted` solution.
pub fn time_shipped_solution(
    judge: &Judge,
    plan: &Plan,
    trusted: Option<&Path>,
    attempt: &Path,
) -> Result<Option<ShippedTime>> {
    let trusted = trusted.map(Source::file);
    let accepted = plan.problem.submissions.iter().filter(|submission| submission.is_accepted);
    let mut candidates = trusted.iter().chain(accepted.map(|submission| &submission.source));
    let in_same_language =
        candidates.find(|source| files::extension(&source.main) == files::extension(attempt));
    let Some(source) = in_same_language.or(trusted.as_ref()) else { return Ok(None) };

    let outcome = judge.test(plan, &Solution::from(source.clone()), &Unobserved)?;
    if outcome.verdict() != Some(Verdict::Accepted) {
        return Ok(None);
    }
    Ok(Some(ShippedTime { extension: files::extension(&source.main), cpu: outcome.peak().cpu }))
}
