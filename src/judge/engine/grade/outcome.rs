//! What judging gives: for one case, and for one solution on a whole problem.

use std::path::PathBuf;

use super::protocol::Credit;
use super::{Excerpt, Score, Speaker, Text};
use crate::engine::problem::{Case, CaseId};
use crate::engine::verdict::{Status, Verdict};
use crate::support::error::Error;
use crate::support::limits::Usage;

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
    pub is_sample: bool,
    /// In bytes. Like the detail, it is known only for some cases.
    pub input_size: u64,
    pub wrote_to_stderr: bool,
    /// The likely cause of a failure, and the next step.
    pub hint: Option<String>,
    /// Only for a case that was not accepted, or on request.
    pub detail: Option<Box<Detail>>,
}

impl CaseResult {
    pub fn renamed(&self, name: &str) -> CaseResult {
        CaseResult { name: name.to_string(), ..self.clone() }
    }

    pub(super) fn new(case: &Case, verdict: Verdict, message: String) -> CaseResult {
        let (id, usage, said, credit, is_repeat, detail, input_size, wrote_to_stderr, hint) =
            Default::default();
        let (name, is_sample) = (case.name.clone(), case.is_sample);
        CaseResult {
            id,
            name,
            verdict,
            usage,
            message,
            said,
            credit,
            is_repeat,
            is_sample,
            input_size,
            wrote_to_stderr,
            hint,
            detail,
        }
    }

    /// Whether two failures look like one fault. A number or a quotation in a message may differ.
    pub fn is_like(&self, other: &CaseResult) -> bool {
        let gist = |it: &CaseResult| {
            let says =
                it.hint.as_ref().or((it.verdict == Verdict::RuntimeError).then_some(&it.message));
            says.map(|text| {
                text.split(['"', '\'']).next().unwrap_or_default().replace(char::is_numeric, "")
            })
        };
        self.verdict == other.verdict && gist(self) == gist(other)
    }

    /// The lower, the easier it is to learn from.
    pub fn rank(&self) -> (bool, u64, CaseId) {
        (!self.is_sample, if self.is_sample { 0 } else { self.input_size }, self.id)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Texts {
    pub input: Text,
    pub answer: Option<Text>,
    pub output: Option<Text>,
}

impl Texts {
    pub fn titled(&self) -> impl Iterator<Item = (&'static str, &Text)> {
        let all = [
            ("input", Some(&self.input)),
            ("answer", self.answer.as_ref()),
            ("output", self.output.as_ref()),
        ];
        all.into_iter().filter_map(|(title, text)| Some((title, text?)))
    }
}

/// The one test that fails, in an input of many.
#[derive(Clone, Debug)]
pub struct LoneTest {
    /// From 1.
    pub number: usize,
    pub count: usize,
    /// With a count of 1 before it.
    pub input: String,
    pub answer: String,
    pub output: String,
    pub fails_alone: bool,
    /// They hold its input and its answer.
    pub files: [PathBuf; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Detail {
    pub texts: Texts,
    /// The answer and the output at their first difference.
    pub difference: Option<(Excerpt, Excerpt)>,
    pub lone_test: Option<LoneTest>,
    /// What the solution wrote into its folder.
    pub left_files: Vec<String>,
    /// Whether it was stopped for waiting.
    pub was_waiting: bool,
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
    /// The failures that are worth showing in full, with their detail.
    pub notable: Vec<CaseResult>,
    pub halt: Option<Halt>,
    /// For a solution that does not compile.
    pub hint: Option<String>,
    pub score: Option<Score>,
    /// The cases that the problem should have and lacks, in words.
    pub missing_cases: Option<String>,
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

    /// That of the first failing case; with none AC, or RAN if no case was compared. PassRule
    /// only a part of the cases earns no verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        let passing =
            if self.count(Verdict::Accepted) > 0 { Verdict::Accepted } else { Verdict::Ran };
        match &self.halt {
            Some(halt) => halt.verdict(),
            None => self
                .first_failure()
                .map(|it| it.verdict)
                .or(self.missing_cases.is_none().then_some(passing)),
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
