//! Checks, before a stress test starts, that the reference's answers are worth comparing with.

use std::path::{Path, PathBuf};

use super::{StressRefusal, Trials};
use crate::engine::data::{Answer, CaseFiles};
use crate::engine::grade::CaseResult;
use crate::engine::problem::{Case, Problem, Streams};
use crate::engine::verdict::Verdict;
use crate::features::describe::{is_found_by_search, smallest_cases};
use crate::support::disk::compressed;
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

struct StoredSample<'p> {
    case: &'p Case,
    input: &'p Path,
    answer: &'p Path,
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
        for sample in &samples {
            let input = plain_file(sample.input, worker.file("sample.in"))?;
            let answer = plain_file(sample.answer, worker.file("sample.ans"))?;
            let files = CaseFiles { input, answer: Answer::Stored(answer) };
            mistakes.extend(self.mistake_of_reference(worker, sample.case, &files)?);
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
        if !matches!(result.verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
            return Ok(None);
        }
        Ok(Some(Box::new(WrongReference { reference: reference.name(), result })))
    }
}

/// The first samples whose input and answer are both files.
fn stored_samples(problem: &Problem) -> Vec<StoredSample<'_>> {
    let mut cases: Vec<&Case> = problem.cases.iter().filter(|case| case.is_sample).collect();
    if cases.is_empty() {
        cases = smallest_cases(problem, LIKE_SAMPLES);
        // The answers that a search has saved are only those of an earlier reference.
        cases.retain(|case| !is_found_by_search(case));
    }
    let mut samples = Vec::new();
    for case in cases {
        if let (Some(input), Some(answer)) = (case.input_file(), &case.answer) {
            samples.push(StoredSample { case, input, answer });
        }
    }
    samples.truncate(SAMPLES_TRIED);
    samples
}

/// A stored file itself or, if it is compressed, its text at `scratch`.
fn plain_file(stored: &Path, scratch: PathBuf) -> Result<PathBuf> {
    if !compressed::is_compressed(stored) {
        return Ok(stored.to_path_buf());
    }
    compressed::decompress(stored, &scratch)?;
    Ok(scratch)
}
