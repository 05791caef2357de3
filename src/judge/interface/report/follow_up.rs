//! The commands that a report suggests after a failure.

use crate::engine::grade::{CaseResult, KeptCase};
use crate::features::explain::kept;
use crate::features::stress::Shrinkable;
use crate::support::formats::shell::quote;

/// The beginnings of the suggested commands, already quoted for a shell. The report adds the
/// options that name a particular case.
#[derive(Default)]
pub struct FollowUp {
    /// For example `dojang test boj1000 --debug`.
    pub test: String,
    /// For example `dojang add boj1000`. It is `None` if the report should not suggest adding a
    /// case.
    pub add: Option<String>,
    /// For example `dojang stress boj1000`.
    pub stress: String,
    /// The failures for which the report suggests that command. By default there are none.
    pub shrinkable: Shrinkable,
}

impl FollowUp {
    /// The command that runs one case again.
    pub(super) fn repeat(&self, case: &str) -> String {
        on_case(&self.test, case)
    }

    /// The command that looks for a smaller input that fails as this case does, if that would help.
    pub(super) fn shrink(&self, case: &CaseResult) -> Option<String> {
        if !self.shrinkable.would_help(case.verdict, case.input_size) {
            return None;
        }
        Some(on_case(&self.stress, &case.name))
    }

    /// The command that adds a kept input and its answer as a case.
    pub(super) fn save(&self, files: &KeptCase) -> Option<String> {
        Some(format!("{} --failed {}", self.add.as_ref()?, kept::id_of(files)))
    }
}

fn on_case(command: &str, case: &str) -> String {
    // After a space, a name that starts with `-` would be taken for an option.
    let separator = if case.starts_with('-') { "=" } else { " " };
    format!("{command} --case{separator}{}", quote(case))
}
