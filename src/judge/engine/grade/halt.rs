//! Why the judging of a solution ended before its cases were all run.

use crate::engine::verdict::{Status, Verdict};
use crate::support::error::{fault, Error};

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
    pub fn into_error(self) -> Error {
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
