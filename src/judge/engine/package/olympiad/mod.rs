//! What the olympiad formats, CMS and TPS, have in common. A TPS task is written to be judged by CMS,
//! so the two share their rules for comparing, checking, building and scoring.

mod lines;
mod programs;
mod subtasks;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use lines::{for_each_line, LineResult};
pub use programs::{files_at, grader_mentions, graders, program, Programs};
pub use subtasks::{top_group, top_group_by_worst_cases, Subtask};

use super::Outline;
use crate::engine::problem::{Comparison, Mode, Protocol};
use crate::support::disk::files;
use crate::support::error::{fault, Error};

/// A task that states more cases is refused.
pub const MOST_CASES: usize = 10_000;
pub const MOST_POINTS: f64 = 1e9;

/// The least time that generators and references get. Many generators are slow scripts.
const HELPER_TIME: Duration = Duration::from_secs(120);

/// An outline with the rules that hold for every task.
pub fn outline(folder: &Path) -> Outline {
    let mut outline = Outline::of_package(folder);
    // CMS calls this comparison "white-diff".
    outline.flow.comparison =
        Comparison { layout_is_wrong: true, ..Comparison::by(Mode::TokensByLine) };
    outline.flow.protocol = Some(Protocol::Cms);
    outline.solution_macros = vec!["EVAL".to_string()];
    outline.limits.helper_time = HELPER_TIME;
    outline.policy.states_stop_rules = false;
    outline.about.java_class = None;
    outline
}

/// The path of a place such as `gen/GEN`, each part of which may be in another letter case.
pub fn path_in(folder: &Path, place: &str) -> PathBuf {
    let mut path = folder.to_path_buf();
    for name in place.split('/') {
        let as_written = path.join(name);
        if as_written.exists() {
            path = as_written;
            continue;
        }
        let siblings = files::list(&path).unwrap_or_default();
        path = files::named(&siblings, name).cloned().unwrap_or(as_written);
    }
    path
}

/// `kind` is a phrase such as `an output-only`.
pub fn unsupported_kind(folder: &Path, kind: &str) -> Error {
    fault!(Unsupported, "is {kind} task, and those cannot be judged").about(folder)
}
