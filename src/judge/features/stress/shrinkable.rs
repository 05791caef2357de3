//! Decides whether shrinking a failed case is worth suggesting.

use super::edit::READABLE_LENGTH;
use crate::engine::grade::Solution;
use crate::engine::problem::Problem;
use crate::engine::verdict::Verdict;

/// Which of a problem's failures could be shrunk.
#[derive(Clone, Copy, Default)]
pub struct Shrinkable {
    crashes: bool,
    wrong_answers: bool,
}

impl Shrinkable {
    pub fn in_problem(problem: &Problem, solution: &Solution) -> Shrinkable {
        let is_interactive = problem.flow.is_interactive();
        let has_rules = problem.shape.is_some() || !problem.validators.is_empty();
        let crashes = has_rules || !is_interactive;
        let can_judge = is_interactive || problem.reference_for(solution.origin()).is_some();
        Shrinkable { crashes, wrong_answers: crashes && can_judge }
    }

    /// A TLE is left out, since it most often needs its large input.
    pub fn would_help(self, verdict: Verdict, input_size: u64) -> bool {
        let is_possible = match verdict {
            Verdict::RuntimeError => self.crashes,
            Verdict::WrongAnswer | Verdict::PresentationError => self.wrong_answers,
            _ => false,
        };
        is_possible && input_size >= READABLE_LENGTH
    }
}
