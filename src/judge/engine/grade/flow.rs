//! A problem's [`Flow`](crate::engine::problem::Flow), with its programs built.

use crate::engine::build::Tool;
use crate::engine::problem::{Comparison, Protocol};

#[derive(Clone)]
#[allow(clippy::large_enum_variant)] // A tester has only one.
pub enum PreparedFlow {
    /// The solution's output is compared with the answer.
    Compare(Comparison),
    /// A checker judges the solution's output.
    Check(PreparedHelper),
    /// The solution talks with an interactor. A checker may then judge the file that the
    /// interactor wrote.
    Interact { interactor: PreparedHelper, checker: Option<PreparedHelper> },
}

/// A checker or an interactor.
#[derive(Clone)]
pub struct PreparedHelper {
    pub tool: Tool,
    pub protocol: Protocol,
    /// How many runs of the solution it may ask for on one case.
    pub most_passes: usize,
    /// Whether the problem has groups. Otherwise the program's score files are not read.
    pub is_scored: bool,
}

impl PreparedFlow {
    pub fn interactor(&self) -> Option<&Tool> {
        match self {
            PreparedFlow::Interact { interactor, .. } => Some(&interactor.tool),
            PreparedFlow::Compare(_) | PreparedFlow::Check(_) => None,
        }
    }

    pub fn checker(&self) -> Option<&Tool> {
        match self {
            PreparedFlow::Check(checker) => Some(&checker.tool),
            PreparedFlow::Interact { checker, .. } => checker.as_ref().map(|checker| &checker.tool),
            PreparedFlow::Compare(_) => None,
        }
    }
}
