//! The result of judging one case, and the detail that a report shows of it.

use std::borrow::Cow;
use std::mem::discriminant;
use std::path::PathBuf;

use super::crash::Crash;
use super::protocol::Credit;
use super::{CrashLine, Excerpt, Hint, SpokenLine, Text};
use crate::engine::problem::{Case, CaseId};
use crate::engine::verdict::Verdict;
use crate::support::limits::Usage;

#[derive(Clone, Debug)]
pub struct CaseResult {
    /// The case's place in its problem. It is 0 until the queue of cases records the result.
    pub id: CaseId,
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    /// One line on why the case got its verdict. It may be empty.
    pub message: String,
    /// All that a checker, an interactor or the reference said, if one line cannot hold it.
    pub feedback: Vec<u8>,
    /// The points or the share that the checker gave, if it gave any.
    pub(super) credit: Option<Credit>,
    /// How the solution died, for RE.
    pub(super) crash: Option<Crash>,
    /// Whether this is the result of an earlier case that is the same as this one.
    pub is_repeat: bool,
    pub is_sample: bool,
    /// In bytes. It is measured only for a result that gets a detail, and is otherwise 0.
    pub input_size: u64,
    pub wrote_to_stderr: bool,
    /// Whether the case went unchecked because the reference ran out of time on it.
    pub reference_was_too_slow: bool,
    /// See [`Case::is_only_probed`].
    pub is_only_probed: bool,
    pub hint: Option<Hint>,
    /// An accepted case has a detail only if the plan reveals every case.
    pub detail: Option<Box<Detail>>,
}

/// What a report needs in order to show a case in full.
#[derive(Clone, Debug, Default)]
pub struct Detail {
    pub texts: Texts,
    /// Set if a comparison, and not a checker, rejected the output.
    pub difference: Option<Difference>,
    pub failing_test: Option<FailingTest>,
    /// The names of the files that the solution wrote into its folder.
    pub left_files: Vec<String>,
    /// Whether the solution was stopped because it had waited too long.
    pub was_waiting: bool,
    /// The reference's source file, if the answer came from the reference.
    pub answered_by: Option<PathBuf>,
    pub stderr: Vec<u8>,
    /// The last lines of an interactive run. A second run records them.
    pub conversation: Vec<SpokenLine>,
    /// The verdict of that second run, if it differed. The conversation is then empty.
    pub rerun_gave: Option<Verdict>,
    /// The number of the pass that the texts belong to, if it is not the first pass.
    pub pass: Option<usize>,
}

/// A case's input, answer and output. An interactive case has only the input.
#[derive(Clone, Debug, Default)]
pub struct Texts {
    pub input: Text,
    pub answer: Option<Text>,
    pub output: Option<Text>,
}

/// The answer and the output, each around the first place where they differ.
#[derive(Clone, Debug)]
pub struct Difference {
    pub answer: Excerpt,
    pub output: Excerpt,
}

/// The one test that fails, in an input that holds many tests.
#[derive(Clone, Debug)]
pub struct FailingTest {
    /// Counted from 1.
    pub number: usize,
    /// How many tests the whole input has.
    pub count: usize,
    /// The test as an input of its own, with a count of 1 before it.
    pub input: String,
    pub answer: String,
    pub output: String,
    /// Whether the test fails when run alone. If not, it fails only after the tests before it.
    pub fails_alone: bool,
    pub files: KeptCase,
}

/// An input and its answer, kept in the cache so that the user can add them as a case.
#[derive(Clone, Debug)]
pub struct KeptCase {
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl CaseResult {
    pub(super) fn new(case: &Case, verdict: Verdict, message: String) -> CaseResult {
        CaseResult {
            id: 0,
            name: case.name.clone(),
            verdict,
            usage: Usage::default(),
            message,
            feedback: Vec::new(),
            credit: None,
            crash: None,
            is_repeat: false,
            is_sample: case.is_sample,
            input_size: 0,
            wrote_to_stderr: false,
            reference_was_too_slow: false,
            is_only_probed: case.is_only_probed(),
            hint: None,
            detail: None,
        }
    }

    pub fn renamed(&self, name: &str) -> CaseResult {
        CaseResult { name: name.to_string(), ..self.clone() }
    }

    /// What the solution wrote to stderr. It is empty if the result has no detail.
    pub fn stderr(&self) -> Cow<'_, str> {
        match &self.detail {
            Some(detail) => String::from_utf8_lossy(&detail.stderr),
            None => Cow::Borrowed(""),
        }
    }

    /// Whether an RE came from an exit status, and not from a signal or an exception of the system's.
    pub fn exited_by_itself(&self) -> bool {
        self.crash.as_ref().is_some_and(|crash| crash.is_own_exit)
    }

    pub fn crash_line(&self) -> Option<&CrashLine> {
        match &self.hint {
            Some(Hint::Crashed { at, .. }) => Some(at),
            _ => None,
        }
    }

    /// The hint without its crash line.
    pub fn advice(&self) -> Option<&Hint> {
        match &self.hint {
            Some(Hint::Crashed { advice, .. }) => advice.as_deref(),
            other => other.as_ref(),
        }
    }

    /// Whether two failures look like the same bug: they have the same verdict, and the same kind
    /// of advice or, with no advice, the same kind of crash. Crashes at different lines never do.
    pub fn is_like(&self, other: &CaseResult) -> bool {
        if self.verdict != other.verdict {
            return false;
        }
        if let (Some(crash), Some(other_crash)) = (self.crash_line(), other.crash_line()) {
            if crash.innermost() != other_crash.innermost() {
                return false;
            }
        }
        match (self.advice(), other.advice()) {
            (Some(hint), Some(other_hint)) => discriminant(hint) == discriminant(other_hint),
            (None, None) => match (&self.crash, &other.crash) {
                (Some(crash), Some(other_crash)) => crash.is_like(other_crash),
                _ => true,
            },
            _ => false,
        }
    }

    /// A key that sorts failures by how easy they are to learn from: the samples in their order,
    /// and then the other cases from the smallest input to the largest.
    pub fn difficulty(&self) -> impl Ord {
        // `None` sorts before any size.
        let size = if self.is_sample { None } else { Some(self.input_size) };
        (size, self.id)
    }
}

impl Texts {
    /// The texts that the case has, each with its title.
    pub fn titled(&self) -> Vec<(&'static str, &Text)> {
        let mut titled = vec![("input", &self.input)];
        if let Some(answer) = &self.answer {
            titled.push(("answer", answer));
        }
        if let Some(output) = &self.output {
            titled.push(("output", output));
        }
        titled
    }
}
