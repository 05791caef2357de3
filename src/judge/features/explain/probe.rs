//! Further runs, on inputs of our own, until a deadline.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::{CaseResult, Tester};
use crate::engine::problem::Case;
use crate::support::limits::{Limits, Size};
use crate::support::process::Worker;

pub struct Probe<'a, 's> {
    pub tester: &'a Tester<'a>,
    pub worker: &'a mut Worker<'s>,
    pub case: &'a Case,
    pub files: &'a CaseFiles,
    pub deadline: Instant,
}

impl Probe<'_, '_> {
    /// The solution's result, with its texts. `None` once the time is up.
    pub fn run(&mut self, input: &str, answer: Answer, stack: Option<Size>) -> Option<CaseResult> {
        let limits = self.hurried(Limits {
            stack: stack.unwrap_or(self.tester.limits.stack),
            ..self.tester.limits
        })?;
        let tester = Tester { limits, keeps_details: true, ..self.tester.clone() };
        let files = CaseFiles { input: self.write(input)?, answer };
        tester.grade(self.worker, self.case, &files).ok().filter(|_| Instant::now() < self.deadline)
    }

    /// The reference's answer, and the file that holds it until the next is asked for.
    pub fn ask_reference(&mut self, input: &str) -> Option<(String, Answer)> {
        let mut tester = self.tester.clone();
        let reference = tester.reference.as_mut()?;
        reference.limits = self.hurried(reference.limits)?;
        let (input, path) = (self.write(input)?, self.worker.file("probe.out"));
        tester
            .ask_reference(self.worker, self.case, &input, &path)
            .ok()
            .filter(|run| run.succeeded())?;
        Some((fs::read_to_string(&path).ok()?, Answer::FromReference(path)))
    }

    fn write(&self, input: &str) -> Option<PathBuf> {
        let path = self.worker.file("probe.in");
        fs::write(&path, input).ok().map(|()| path)
    }

    fn hurried(&self, limits: Limits) -> Option<Limits> {
        let left = self.deadline.checked_duration_since(Instant::now())?;
        Some(Limits { cpu: limits.cpu.min(left), wall: limits.wall.min(left), ..limits })
    }
}
