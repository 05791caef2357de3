//! The result of judging one solution on a whole problem.

use super::{CaseResult, Hint, Score};
use crate::engine::verdict::{Status, Verdict};
use crate::support::error::{fault, Error};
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

/// Why the cases were not all run.
#[derive(Clone, Debug)]
pub enum Halt {
    /// The solution does not compile. This holds the compiler's output.
    DidNotCompile(String),
    /// One of the problem's own programs does not build, or gave no score.
    JudgeFailed(Error),
    /// The problem has no case, or no interactor.
    NotJudged(Error),
    /// The solution is one of many, and was left out. This is no failure.
    Skipped(SkipReason),
    Error(Error),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SkipReason {
    NoSolution,
    /// The solution is still its template.
    Untouched,
    /// This machine cannot run the solution, for the reason given.
    Unrunnable(String),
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

impl Halt {
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Halt::DidNotCompile(_) => Some(Verdict::CompileError),
            Halt::JudgeFailed(_) => Some(Verdict::JudgeError),
            Halt::NotJudged(_) | Halt::Skipped(_) | Halt::Error(_) => None,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Halt::Skipped(_) => Status::Passed,
            Halt::DidNotCompile(_) => Status::Failed,
            Halt::JudgeFailed(_) | Halt::NotJudged(_) | Halt::Error(_) => Status::Fault,
        }
    }

    /// Turns the halt of one of the problem's own solutions into an error about the problem.
    pub(super) fn into_error(self) -> Error {
        match self {
            Halt::JudgeFailed(error) | Halt::NotJudged(error) | Halt::Error(error) => error,
            Halt::DidNotCompile(output) => fault!(
                Program,
                "the package cannot be judged, as its own solution does not compile"
            )
            .with_output(output),
            Halt::Skipped(_) => fault!(Program, "the package's own solution was not run"),
        }
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Error(error)
    }
}
