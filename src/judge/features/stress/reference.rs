//! Checks, before a stress test starts, that the reference's answers are worth comparing with.

use super::{StressRefusal, Trials};
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::problem::{Case, Problem, Streams};
use crate::engine::verdict::Verdict;
use crate::support::process::Worker;

/// How many samples a reference is tried on.
const SAMPLES_TRIED: usize = 3;

impl Trials<'_> {
    /// Refuses a reference that gets every sample wrong, or the case that is to be shrunk, since its
    /// answers would be saved as right. One that only crashes or is slow there may still be a sound
    /// brute force.
    pub fn check_reference(
        &self,
        worker: &mut Worker,
        to_shrink: Option<(&Case, &CaseFiles)>,
    ) -> Result<(), StressRefusal> {
        let mut samples = stored_samples(self.problem());
        samples.truncate(SAMPLES_TRIED);
        self.refuse_if_wrong_on_all(worker, &samples)?;
        match to_shrink {
            Some((case, files @ CaseFiles { answer: Answer::Stored(_), .. })) => {
                self.refuse_if_wrong_on_all(worker, &[(case, files.clone())])
            }
            _ => Ok(()),
        }
    }

    fn refuse_if_wrong_on_all(
        &self,
        worker: &mut Worker,
        cases: &[(&Case, CaseFiles)],
    ) -> Result<(), StressRefusal> {
        let Some(reference) = self.reference() else { return Ok(()) };
        // A reference need not use the problem's named files, so it cannot be judged as a solution.
        if *self.problem().flow.streams() != Streams::default() {
            return Ok(());
        }
        let mut tester = self.tester.clone();
        tester.solution = reference.into();
        tester.solution.limits = self.tester.solution.limits;

        let mut first_mistake = None;
        for (case, files) in cases {
            let result = tester.grade(worker, case, files)?;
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
