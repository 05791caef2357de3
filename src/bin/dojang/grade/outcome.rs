//! What judging gives: for one case, and for one solution on a whole problem.

use std::path::PathBuf;

use super::protocol::Credit;
use super::{Excerpt, Score, Speaker};
use crate::error::Error;
use crate::model::{Status, Usage, Verdict};
use crate::problem::{Case, CaseId};

#[derive(Clone, Debug)]
pub struct CaseResult {
    pub id: CaseId,
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// One line on why, or nothing.
    pub message: String,
    /// What a checker, an interactor or the reference said, when one line cannot hold it.
    pub said: Vec<u8>,
    pub(super) credit: Option<Credit>,
    /// Whether it is the result of an earlier case that is the same.
    pub is_repeat: bool,
    /// Only for a case that was not accepted, and only on its way to an observer.
    pub detail: Option<Box<Detail>>,
}

impl CaseResult {
    pub fn renamed(&self, name: &str) -> CaseResult {
        CaseResult { name: name.to_string(), ..self.clone() }
    }

    pub(super) fn new(case: &Case, verdict: Verdict, message: String) -> CaseResult {
        let (id, usage, said, credit, is_repeat, detail) = Default::default();
        CaseResult {
            id,
            name: case.name.clone(),
            verdict,
            usage,
            message,
            said,
            credit,
            is_repeat,
            detail,
        }
    }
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
    pub stderr: Vec<u8>,
    /// The last lines of an interactive run.
    pub conversation: Vec<(Speaker, Vec<u8>)>,
    /// The verdict of the run that should have recorded those, if it ended otherwise.
    pub rerun_gave: Option<Verdict>,
    /// Which pass failed, if not the first.
    pub pass: Option<usize>,
}

/// Why the cases were not all run.
#[derive(Clone, Debug)]
pub enum Halt {
    /// With what the compiler said.
    DidNotCompile(String),
    /// One of the problem's own programs does not build, or gave no score.
    JudgeFailed(String),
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
            Halt::DidNotCompile(_) => Some(Verdict::CompileError),
            Halt::JudgeFailed(_) => Some(Verdict::JudgeError),
            Halt::NotJudged(_) | Halt::Skipped(_) | Halt::Error(_) => None,
        }
    }

    pub fn message(&self) -> String {
        match self {
            Halt::DidNotCompile(text)
            | Halt::JudgeFailed(text)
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
    pub score: Option<Score>,
    /// The cases that the problem should have and lacks, in words.
    pub lacks: Option<String>,
    /// Reasons to doubt a verdict.
    pub warnings: Vec<String>,
}

impl Outcome {
    pub fn new(problem: &str, solution: String) -> Outcome {
        Outcome { problem: problem.to_string(), solution, ..Outcome::default() }
    }

    pub fn halted(problem: &str, halt: Halt) -> Outcome {
        Outcome { problem: problem.to_string(), halt: Some(halt), ..Outcome::default() }
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.verdict.is_failure())
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.cases.iter().filter(|case| case.verdict == verdict).count()
    }

    /// That of the first failing case; with none AC, or RAN if no case was compared. Passing
    /// only a part of the cases earns no verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        let passing =
            if self.count(Verdict::Accepted) > 0 { Verdict::Accepted } else { Verdict::Ran };
        match &self.halt {
            Some(halt) => halt.verdict(),
            None => self
                .first_failure()
                .map(|it| it.verdict)
                .or(self.lacks.is_none().then_some(passing)),
        }
    }

    pub fn status(&self) -> Status {
        let judged_nothing = (self.halt.is_none()
            && matches!(self.verdict(), Some(Verdict::Ran) | None))
        .then_some(Status::Fault);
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
