//! What judging gives: for one case, and for one solution on a whole problem.

use std::path::PathBuf;

use super::verdict::{decide, Conduct, Finding};
use super::{Excerpt, Speaker};
use crate::error::Error;
use crate::model::{Status, Usage, Verdict};

#[derive(Clone, Debug)]
pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// One line on why, or nothing.
    pub message: String,
    /// Only for a case that was not accepted.
    pub detail: Option<Box<Detail>>,
}

#[derive(Clone, Debug, Default)]
pub struct Detail {
    pub input: Excerpt,
    pub answer: Option<Excerpt>,
    pub output: Option<Excerpt>,
    /// Whether the answer and the output are placed at their first difference.
    pub at_difference: bool,
    /// The reference, if the answer came from it.
    pub answered_by: Option<PathBuf>,
    /// The last lines of an interactive run.
    pub conversation: Vec<(Speaker, Vec<u8>)>,
    pub stderr: Vec<u8>,
    /// What a checker, an interactor or the reference said, when one line cannot hold it.
    pub helper_said: Vec<u8>,
}

/// Why the cases were not all run.
#[derive(Clone, Debug)]
pub enum Halt {
    /// With what the compiler said.
    DidNotCompile(String),
    /// A checker, an interactor or the reference did not.
    HelperDidNotCompile(String),
    /// There was nothing to judge, or no way to.
    NotJudged(String),
    /// One of many problems, which has no solution yet.
    Skipped(String),
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Error(error)
    }
}

impl Halt {
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Halt::DidNotCompile(_) => Some(decide(Conduct::DidNotCompile, Finding::Unchecked)),
            Halt::HelperDidNotCompile(_) => Some(decide(Conduct::NeverRan, Finding::JudgeFailed)),
            Halt::NotJudged(_) | Halt::Skipped(_) | Halt::Error(_) => None,
        }
    }

    pub fn message(&self) -> String {
        match self {
            Halt::DidNotCompile(text)
            | Halt::HelperDidNotCompile(text)
            | Halt::NotJudged(text)
            | Halt::Skipped(text) => text.clone(),
            Halt::Error(error) => error.to_string(),
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Halt::Skipped(_) => Status::Passed,
            _ => self.verdict().map_or(Status::Fault, Verdict::status),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub problem: String,
    /// The solution's path or command.
    pub solution: String,
    pub cases: Vec<CaseResult>,
    pub halt: Option<Halt>,
}

impl Outcome {
    pub fn halted(problem: &str, halt: Halt) -> Outcome {
        Outcome { problem: problem.to_string(), halt: Some(halt), ..Outcome::default() }
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict.is_failure())
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.cases.iter().filter(|case| case.verdict == verdict).count()
    }

    /// That of the first failing case; with none AC, or RAN if no case was compared.
    pub fn verdict(&self) -> Option<Verdict> {
        let passing =
            if self.count(Verdict::Accepted) > 0 { Verdict::Accepted } else { Verdict::Ran };
        match &self.halt {
            Some(halt) => halt.verdict(),
            None => Some(self.first_failure().map_or(passing, |case| case.verdict)),
        }
    }

    pub fn status(&self) -> Status {
        let judged_nothing = (self.verdict() == Some(Verdict::Ran)).then_some(Status::Fault);
        let statuses = self.cases.iter().map(|case| case.verdict.status());
        statuses
            .chain(self.halt.as_ref().map(Halt::status))
            .chain(judged_nothing)
            .max()
            .unwrap_or(Status::Passed)
    }

    /// The most that any case used, figure by figure.
    pub fn peak(&self) -> Usage {
        self.cases.iter().fold(Usage::default(), |peak, case| peak.peak(case.usage))
    }
}
