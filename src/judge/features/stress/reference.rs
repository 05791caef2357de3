//! Checks, before a stress test starts, that the reference's answers are worth comparing with.

use super::{StressRefusal, Trials};
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::CaseResult;
use crate::engine::problem::{Case, Problem, Streams};
use crate::engine::verdict::Verdict;
use crate::features::describe::{is_found_by_search, smallest_cases};
use crate::support::error::Result;
use crate::support::limits::Size;
use crate::support::process::Worker;

/// How many samples a reference is tried on.
const SAMPLES_TRIED: usize = 3;
/// With no samples, the smallest cases take their place, up to this size in all.
const LIKE_SAMPLES: Size = Size(1 << 10);

/// A case on which the reference gives a wrong answer.
pub struct WrongReference {
    pub reference: String,
    pub result: CaseResult,
}

impl Trials<'_> {
    /// Refuses a reference that gets every sample wrong, since its answers would be saved as right.
    /// One that is wrong on only some may be meant for small inputs, and its first mistake is given.
    /// One that crashes or is slow on the samples may still be a sound brute force.
    pub fn check_reference(
        &self,
        worker: &mut Worker,
    ) -> std::result::Result<Option<Box<WrongReference>>, StressRefusal> {
        let samples = stored_samples(self.problem());
        let mut mistakes = Vec::new();
        for (case, files) in &samples {
            mistakes.extend(self.mistake_of_reference(worker, case, files)?);
        }
        let is_wrong_on_all = mistakes.len() == samples.len();
        match mistakes.into_iter().next() {
            Some(first) if is_wrong_on_all => Err(StressRefusal::WrongReference(first)),
            first => Ok(first),
        }
    }

    pub(super) fn mistake_of_reference(
        &self,
        worker: &mut Worker,
        case: &Case,
        files: &CaseFiles,
    ) -> Result<Option<Box<WrongReference>>> {
        let Some(reference) = self.reference() else { return Ok(None) };
        // A reference need not use the problem's named files, so it cannot be judged as a solution.
        if *self.problem().flow.streams() != Streams::default() {
            return Ok(None);
        }
        let mut tester = self.tester.clone();
        tester.solution = reference.into();
        tester.solution.limits = self.tester.solution.limits;
        let result = tester.grade(worker, case, files)?;
        let is_wrong = matches!(result.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        Ok(is_wrong.then(|| Box::new(WrongReference { reference: reference.name(), result })))
    }
}

/// The first samples whose input and answer are both files.
fn stored_samples(problem: &Problem) -> Vec<(&Case, CaseFiles)> {
    let mut cases: Vec<&Case> = problem.cases.iter().filter(|case| case.is_sample).collect();
    if cases.is_empty() {
        cases = smallest_cases(problem, LIKE_SAMPLES);
        // The answers that a search has saved are only those of an earlier reference.
        cases.retain(|case| !is_found_by_search(case));
    }
    let mut samples = Vec::new();
    for case in cases {
        if let (Some(input), Some(answer)) = (case.input_file(), &case.answer) {
            let answer = Answer::Stored(answer.clone());
            samples.push((case, CaseFiles { input: input.to_path_buf(), answer }));
        }
    }
    samples.truncate(SAMPLES_TRIED);
    samples
}
