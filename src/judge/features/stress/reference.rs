//! Checks, before a stress test starts, that the reference's answers are worth comparing with.

use super::{StressRefusal, StressTester};
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::Halt;
use crate::engine::problem::{Case, Problem, Streams};
use crate::engine::verdict::Verdict;
use crate::support::process::Worker;

/// How many samples a reference is tried on.
const SAMPLES_TRIED: usize = 3;

impl StressTester<'_> {
    /// Refuses a reference that gets every sample wrong, since its answers would be saved as right.
    /// One that only crashes or is slow on the samples may still be a sound brute force.
    pub fn check_reference(&self, worker: &mut Worker) -> Result<(), StressRefusal> {
        let Some(reference) = self.reference() else { return Ok(()) };
        // A reference need not use the problem's named files, so it cannot be judged as a solution.
        if *self.problem().flow.streams() != Streams::default() {
            return Ok(());
        }
        let mut tester = self.tester.clone();
        tester.solution = reference.into();
        tester.solution.limits = self.tester.solution.limits;

        let mut first_mistake = None;
        for (case, files) in stored_samples(self.problem()).into_iter().take(SAMPLES_TRIED) {
            let result = tester.grade(worker, case, &files).map_err(Halt::Error)?;
            if !matches!(result.verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
                return Ok(());
            }
            first_mistake.get_or_insert(result);
        }
        match first_mistake {
            Some(result) => Err(StressRefusal::WrongReference {
                reference: reference.name(),
                result: Box::new(result),
            }),
            None => Ok(()),
        }
    }
}

/// The samples whose input and answer are both files.
fn stored_samples(problem: &Problem) -> Vec<(&Case, CaseFiles)> {
    let mut samples = Vec::new();
    for case in problem.cases.iter().filter(|case| case.is_sample) {
        if let (Some(input), Some(answer)) = (case.input_file(), &case.answer) {
            let answer = Answer::Stored(answer.clone());
            samples.push((case, CaseFiles { input: input.to_path_buf(), answer }));
        }
    }
    samples
}
