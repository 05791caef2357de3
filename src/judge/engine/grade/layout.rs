//! Lays out a case for a run that the judge does not start itself, such as a debugger's.

use std::path::{Path, PathBuf};

use super::pass::Pass;
use super::BuiltSolution;
use crate::engine::problem::{Case, Problem};
use crate::support::error::Result;
use crate::support::process::Worker;

/// The files last as long as the worker that made them.
pub struct CaseLayout {
    /// The working folder, with the files that the solution expects there.
    pub folder: PathBuf,
    /// The input as a judged run gets it, without CRs or a byte order mark.
    pub input: PathBuf,
    /// The arguments that the case gives to the solution.
    pub arguments: Vec<String>,
}

impl CaseLayout {
    pub fn make(
        worker: &mut Worker,
        problem: &Problem,
        solution: &BuiltSolution,
        case: &Case,
        input: &Path,
    ) -> Result<CaseLayout> {
        let pass = Pass::first(case, input, solution, problem.flow.streams());
        let input = pass.open_input(worker)?.path;
        let folder = pass.fresh_folder(&mut worker.runner, &input)?;
        Ok(CaseLayout { folder, input, arguments: case.arguments.solution.clone() })
    }
}
