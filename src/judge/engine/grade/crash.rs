//! Describes how a solution crashed, so that a report can group the crashes that look alike.

use crate::engine::build::last_words;
use crate::support::process::{Exit, Run};

/// How many characters of a runtime's message are kept.
const MAX_EXCEPTION_LENGTH: usize = 160;

#[derive(Clone, Debug)]
pub struct Crash {
    exit: Exit,
    /// Whether it chose to exit, and was not ended by a signal or by a bound of the sandbox.
    pub is_own_exit: bool,
    /// The line in which the language's runtime said why, if it did.
    pub exception: Option<String>,
}

impl Crash {
    pub fn of(run: &Run) -> Crash {
        let exception = last_words::exception(&String::from_utf8_lossy(&run.stderr));
        let exception = exception.map(|line| line.chars().take(MAX_EXCEPTION_LENGTH).collect());
        let is_own_exit = matches!(run.exit, Exit::Code(_)) && run.broken_limit().is_none();
        Crash { exit: run.exit, is_own_exit, exception }
    }

    /// Whether two runs died in the same way. A runtime puts the values at fault into its message,
    /// so `KeyError: 5` is like `KeyError: 'x'`.
    pub fn is_like(&self, other: &Crash) -> bool {
        self.exit == other.exit && self.wording() == other.wording()
    }

    /// The letters of the exception, up to the first quotation in it.
    fn wording(&self) -> String {
        let exception = self.exception.as_deref().unwrap_or_default();
        let unquoted = exception.split(['"', '\'']).next().unwrap_or_default();
        unquoted.chars().filter(|character| character.is_alphabetic()).collect()
    }
}
