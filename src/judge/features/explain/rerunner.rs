//! Runs the solution again, on a changed input or with changed limits, until a deadline.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::{CaseResult, Tester};
use crate::engine::problem::Case;
use crate::support::limits::{Limits, Size};
use crate::support::process::Worker;

/// Each method gives `None` once the deadline has passed, or if the run could not be made.
pub struct Rerunner<'a, 's> {
    pub tester: &'a Tester<'a>,
    pub worker: &'a mut Worker<'s>,
    /// The case that failed, and its files.
    pub case: &'a Case,
    pub files: &'a CaseFiles,
    pub deadline: Instant,
}

impl Rerunner<'_, '_> {
    /// The solution's result on an input. The result includes the output, even if that is accepted.
    pub fn run(&mut self, input: &str, answer: Answer) -> Option<CaseResult> {
        let files = CaseFiles { input: self.write_input(input)?, answer };
        self.grade(&files, self.tester.solution.limits.stack)
    }

    /// The solution's result on the case itself, with another size of stack.
    pub fn run_with_stack(&mut self, stack: Size) -> Option<CaseResult> {
        self.grade(self.files, stack)
    }

    fn grade(&mut self, files: &CaseFiles, stack: Size) -> Option<CaseResult> {
        let mut tester = self.tester.clone();
        tester.keeps_details = true;
        tester.solution.limits =
            self.within_deadline(Limits { stack, ..tester.solution.limits })?;
        let result = tester.grade(self.worker, self.case, files).ok()?;
        // A run that the deadline has cut short says nothing.
        if Instant::now() >= self.deadline {
            return None;
        }
        Some(result)
    }

    /// The file with the reference's answer to an input. The next call writes over it.
    pub fn ask_reference(&mut self, input: &str) -> Option<PathBuf> {
        let mut tester = self.tester.clone();
        let reference = tester.reference.as_mut()?;
        reference.limits = self.within_deadline(reference.limits)?;
        let input = self.write_input(input)?;
        let answer = self.worker.file("rerun.out");
        let run = tester.ask_reference(self.worker, self.case, &input, &answer).ok()?;
        if !run.succeeded() {
            return None;
        }
        Some(answer)
    }

    fn write_input(&self, input: &str) -> Option<PathBuf> {
        let path = self.worker.file("rerun.in");
        fs::write(&path, input).ok()?;
        Some(path)
    }

    /// The limits, with their times shortened so that a run ends by the deadline.
    fn within_deadline(&self, limits: Limits) -> Option<Limits> {
        let left = self.deadline.checked_duration_since(Instant::now())?;
        Some(Limits { cpu: limits.cpu.min(left), wall: limits.wall.min(left), ..limits })
    }
}
