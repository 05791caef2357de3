//! Some packages are published without their `problem.yaml`. This module infers from the other
//! files how such a package is judged, and records what it has assumed.

use std::fs;
use std::path::Path;

use super::metadata::ProblemType;
use super::KattisPackage;
use crate::engine::package::lookup::newest_source;
use crate::engine::package::Outline;
use crate::engine::problem::{Protocol, Source};
use crate::support::disk::files;
use crate::support::error::{fault, Result};

/// The line that separates two passes in a sample's `.interaction` file.
const PASS_SEPARATOR: &str = "---";

/// A problem is taken for interactive if a sample has an `.interaction` file. `data` is the folder
/// that holds `sample`.
pub fn infer_type(data: &Path) -> Result<ProblemType> {
    let transcripts = files::under(&data.join("sample"), &["interaction"]);
    // A multi-pass problem has such files too, and they do not show whether it is interactive.
    if let Some(transcript) = transcripts.iter().find(|path| has_several_passes(path)) {
        return Err(fault!(
            Unsupported,
            "shows several passes, and no problem.yaml describes them"
        )
        .about(transcript)
        .next_step("add one with `type: multi-pass` or `type: [interactive, multi-pass]`"));
    }
    Ok(ProblemType { is_interactive: !transcripts.is_empty(), ..ProblemType::default() })
}

fn has_several_passes(transcript: &Path) -> bool {
    let text = fs::read_to_string(transcript).unwrap_or_default();
    text.lines().any(|line| line.trim() == PASS_SEPARATOR)
}

/// With no output validator, `checker.*` and `interactor.*` count as they do in any folder of cases.
pub fn add_plain_programs(package: &KattisPackage, outline: &mut Outline) {
    let program = |stem: &str| {
        let path = newest_source(&package.paths, stem, package.extensions)?;
        Some(Source::file(&path))
    };
    outline.flow.checker = program("checker");
    outline.flow.interactor = program("interactor");
    if outline.flow.is_judged_by_program() {
        outline.flow.protocol = Some(Protocol::Testlib);
    }
}

/// Completes the outline, and says what was assumed.
pub fn add_assumptions(package: &KattisPackage, outline: &mut Outline) {
    let judging = if outline.flow.interactor.is_some() || package.problem_type.is_interactive {
        "to be interactive"
    } else if outline.flow.checker.is_some() {
        "to use the package's checker"
    } else {
        "to use the default validator"
    };
    let scoring = if outline.groups.is_some() { "scored" } else { "pass-fail" };
    let assumption = format!("no problem.yaml, so assumed {judging} and to be {scoring}");
    outline.about.assumptions.push(assumption);

    outline.flow.is_interactive = package.problem_type.is_interactive;
    outline.policy.states_comparison = false;
    outline.assume_time_limit_if_underivable();
    if outline.flow.is_judged_by_program() {
        require_own_solution_to_pass(outline);
    }
}

/// The output validator may really be an interactor, or may need flags. So the package's most
/// trusted submission must pass before any other solution is judged.
fn require_own_solution_to_pass(outline: &mut Outline) {
    let Some(reference) = outline.references.first() else { return };
    let mut sources = outline.submissions.iter().map(|submission| &submission.source);
    if let Some(index) = sources.position(|source| *source == reference.source) {
        let trusted = outline.submissions.remove(index);
        outline.submissions.insert(0, trusted);
        // This has the judge run the first submission, and refuse the package if that fails.
        outline.policy.has_inferred_rules = true;
    }
}
