//! The commands that a report suggests after a failure.

use crate::engine::grade::{FailingTest, KeptCase};
use crate::features::explain::kept;
use crate::support::error::shown;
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
}

impl FollowUp {
    /// The command that runs one case again.
    pub(super) fn repeat(&self, case: &str) -> String {
        // After a space, a name that starts with `-` would be taken for an option.
        let separator = if case.starts_with('-') { "=" } else { " " };
        format!("{} --case{separator}{}", self.test, quote(case))
    }

    /// The command that adds the one failing test of many as a case.
    pub(super) fn save_test(&self, test: &FailingTest) -> Option<String> {
        Some(format!("{} --failed {}", self.add.as_ref()?, kept::id_of(&test.files)))
    }

    /// The command that adds an input and its answer as a case.
    pub(super) fn save(&self, files: &KeptCase) -> Option<String> {
        let input = quote(&shown(&files.input));
        let answer = quote(&shown(&files.answer));
        Some(format!("{} --input {input} --answer {answer}", self.add.as_ref()?))
    }
}
