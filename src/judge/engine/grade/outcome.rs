//! The result of judging one solution on a whole problem.

use super::{CaseResult, Halt, Hint, Score};
use crate::engine::verdict::{Status, Verdict};
use crate::support::limits::Usage;

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub problem: String,
    /// The solution's path or command.
    pub solution: String,
    pub cases: Vec<CaseResult>,
    /// The failures that are worth showing in full, with their detail.
    pub notable: Vec<CaseResult>,
    pub halt: Option<Halt>,
    /// A likely cause of a compile error, which the compiler's own message may not show.
    pub hint: Option<Hint>,
    pub score: Option<Score>,
    /// Says which cases the problem should have and lacks.
    pub missing_cases: Option<String>,
    /// Reasons to doubt a verdict.
    pub warnings: Vec<String>,
}

impl Outcome {
    pub fn new(problem: &str, solution: String) -> Outcome {
        Outcome { problem: problem.to_string(), solution, ..Outcome::default() }
    }

    pub fn halted(problem: &str, solution: String, halt: Halt) -> Outcome {
        Outcome { halt: Some(halt), ..Outcome::new(problem, solution) }
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict.is_failure())
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.cases.iter().filter(|case| case.verdict == verdict).count()
    }

    /// The verdict of the first failing case. With no failure it is AC, or RAN if no case was
    /// compared. Passing a problem whose cases are not all there earns no verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Some(halt) = &self.halt {
            halt.verdict()
        } else if let Some(failure) = self.first_failure() {
            Some(failure.verdict)
        } else if self.missing_cases.is_some() {
            None
        } else if self.count(Verdict::Accepted) > 0 {
            Some(Verdict::Accepted)
        } else {
            Some(Verdict::Ran)
        }
    }

    /// The worst status among the whole outcome and its cases. It decides the exit status.
    pub fn status(&self) -> Status {
        let overall = match (&self.halt, self.verdict()) {
            (Some(halt), _) => halt.status(),
            // Nothing was judged.
            (None, None | Some(Verdict::Ran)) => Status::Fault,
            (None, Some(verdict)) => verdict.status(),
        };
        self.cases.iter().map(|case| case.verdict.status()).fold(overall, Status::max)
    }

    /// The most that any case used, figure by figure.
    pub fn peak(&self) -> Usage {
        self.cases.iter().map(|case| case.usage).fold(Usage::default(), Usage::peak)
    }
}
